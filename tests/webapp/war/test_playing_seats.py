"""The master plays a seat until it is claimed."""

import pytest

from tests.harness.results import BATTLE, BLUE, GREEN, RED, RED_WINS, answer, make_master_play
from tests.harness.seats import add_seat, seat_for
from tests.harness.war import force, rewrite


@pytest.fixture
async def war(new_war):
    war = await new_war(RED, BLUE, GREEN, battles=(BATTLE,))
    war.result = f"{war.map}/battles/{BATTLE.id}/result"
    await seat_for(war, "blue")
    return war


async def is_settled(war):
    return not (await war.stored()).on_map.position.battles


async def agenda(war):
    return [
        f"{i['title']} {i['detail']}" for i in (await war.master.get(f"{war.map}/agenda"))["items"]
    ]


async def test_a_report_reaches_the_master_who_answers_for_the_seat(war):
    await war.red.put(war.result, RED_WINS)
    [asked] = await war.told(war.master)
    assert "You answer for: Blue seat" in asked
    assert any("You answer for: Blue seat" in item for item in await agenda(war))
    assert (await war.master.get(war.result))["confirms"]
    await answer(war, war.master)
    assert await is_settled(war)


async def test_one_report_settles_a_battle_of_two_seats_and_tells_the_master_nothing(war):
    await seat_for(war, "red")
    await war.master.put(war.result, {"winners": ["blue"], "lost": {"red-foot-0": 3}})
    assert await is_settled(war)
    assert not await war.notices(war.master)


async def test_the_masters_report_for_a_seat_waits_for_the_other_player(war):
    await war.master.put(war.result, {"winners": ["blue"]})
    assert not await is_settled(war)
    assert len(await war.notices(war.red, "result_reported")) == 1


async def test_a_player_who_fights_beside_a_seat_is_asked_and_the_master_is_not(new_war):  # C31
    second = BLUE.but(id="blue-guns", units=(BLUE.units[0].but(id="gun"),))
    battle = BATTLE.but(forces=(*BATTLE.forces, second.id))
    war = await new_war(RED.but(came_from=None), BLUE, battles=(battle,))
    war.result = f"{war.map}/battles/{BATTLE.id}/result"
    second = second.but(player=(await add_seat(war, "Vanya", "blue"))["id"])
    await rewrite(war, lambda c: c.with_position(forces=(*c.on_map.position.forces, second)))
    await war.red.put(war.result, RED_WINS)
    await answer(war, war.blue)
    assert await war.notices(war.blue, "result_choice")
    assert not await war.notices(war.master)


async def test_a_master_who_plays_is_not_told_that_a_battle_holds_a_rivals_seat(war):  # C37
    await make_master_play(war, "green")
    await war.master.put(f"{war.map}/autopilot", {"publishes": True})
    await war.past_deadline()
    [held] = await war.told(war.master, "turn_held")
    assert "Seats of yours without orders: 1" in held


@pytest.mark.parametrize("master_plays", [False, True])
async def test_a_seats_silence_is_consent_only_if_the_master_was_asked(war, master_plays):  # C37
    if master_plays:
        await make_master_play(war, "green")
    await war.red.put(war.result, RED_WINS)
    assert bool(await war.notices(war.master, "result_reported")) != master_plays
    await war.past_deadline()
    assert await is_settled(war) != master_plays


async def test_a_master_who_plays_commands_a_teammates_seat_and_a_rivals_only_once_locked(new_war):
    war = await new_war(RED, BLUE.but(at="0802"), GREEN)
    for faction in ("blue", "green"):
        await seat_for(war, faction)
    await make_master_play(war, "green")
    assert (await war.master.get(war.map))["commands"] == [GREEN.id]
    await war.master.put(f"{war.map}/forces/{BLUE.id}/order", {}, status=404)
    await war.red.post(f"{war.map}/offers", {"to": "blue"})
    assert not await war.notices(war.master, "alliance")
    await war.master.post(f"{war.map}/unsealing", {})
    await war.master.put(f"{war.map}/forces/{BLUE.id}/order?eyes=all", {})
    await war.master.put(f"{war.map}/forces/{GREEN.id}/order?eyes=all", {}, status=409)


@pytest.mark.parametrize("proposer", ["red", "master"])
async def test_the_master_joins_battles_for_a_seat(new_war, proposer):  # C29
    wing = force("red-wing", "0304"), GREEN.but(at="0304")
    other = BATTLE.but(id="1-0304", at="0304", forces=(GREEN.id, "red-wing"), defenders=(GREEN.id,))
    war = await new_war(RED, BLUE, *wing, battles=(BATTLE, other))
    await rewrite(war, lambda c: c.with_war(rules=c.war.rules.but(joint_battles=True)))
    for faction in ("blue", "green", *(["red"] if proposer == "master" else [])):
        await seat_for(war, faction)
    battle = f"{war.map}/battles/{BATTLE.id}"
    await getattr(war, proposer).put(f"{battle}/joint", {"battle": other.id})
    if proposer == "red":
        assert await war.notices(war.master, "battle_joint")
        assert (await war.master.get(battle))["options"]["joints"][0]["state"] == "asked"
        await war.master.put(f"{battle}/joint", {"battle": other.id})
    assert (await war.master.get(battle))["hexes"] == ["0303", "0304"]


async def test_an_offer_to_a_seat_reaches_the_master(war):
    await war.red.post(f"{war.map}/offers", {"to": "blue"})
    [offer] = await war.told(war.master, "alliance")
    assert "You answer for: Blue seat" in offer


async def test_seats_without_orders_are_the_masters_job_and_hold_the_autopilot(new_war):
    war = await new_war(RED, BLUE.but(at="0802"), GREEN)
    for faction in ("blue", "green"):
        await seat_for(war, faction)
    assert "Give orders for: Blue seat, Green seat" in " ".join(await agenda(war))
    await war.past_deadline()
    [reminder] = await war.told(war.master, "seats_owe")
    assert "Blue seat, Green seat" in reminder
    await war.master.post(f"{war.url}/weeks")
    await war.master.put(f"{war.map}/autopilot", {"publishes": True, "closes_early": True})
    await war.red.put(f"{war.map}/ready", {"week": 2, "ready": True})
    [held] = await war.told(war.master, "turn_held")
    assert "Seats of yours without orders: 2" in held
