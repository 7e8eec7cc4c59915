"""C5: an order may be written from where a reported result would leave the force."""

import pytest

from rules.campaign.position import Battle
from tests.harness.war import force

BATTLE = Battle(id="0-0304", turn=0, at="0304", forces=("blue-a", "red-a"), defenders=("blue-a",))
FORCES = force("red-a", "0304").but(came_from="0303"), force("blue-a", "0304")
SOUTH = {"path": ["0306"]}


@pytest.fixture
async def war(new_war):
    """Red has reported a win, and Blue has ordered a move from the hex that it falls back to."""
    war = await new_war(*FORCES, battles=[BATTLE])
    war.result = f"{war.map}/battles/{BATTLE.id}/result"
    await war.blue.call("PUT", f"{war.map}/forces/blue-a/order", SOUTH, 422)
    await war.red.put(war.result, {"winners": ["red"]})
    await war.blue.put(f"{war.map}/forces/blue-a/order", SOUTH)
    return war


async def answer(war, verb):
    stamp = (await war.stored()).war.claims[BATTLE.id].stamp
    return await war.blue.post(f"{war.result}/{verb}", {"stamp": stamp})


async def after_the_turn(war):
    await war.past_deadline()
    await war.master.post(f"{war.map}/turns", {"week": 1})
    return (await war.blue.get(war.map))["known"]["forces"][0]["at"]


async def test_an_order_written_ahead_runs_once_the_result_counts(war):
    view = await war.blue.get(war.map)
    assert [(force["id"], force["at"]) for force in view["ahead"]] == [("blue-a", "0305")]
    assert "it starts at 0305. Moves 0305 → 0306." in view["receipt"][0]["text"]
    assert "0306" in (await war.blue.get(f"{war.map}/forces/blue-a/reach"))["routes"]
    assert (await war.blue.get(f"{war.map}/forces/blue-a/plot?via=0306"))["path"] == ["0306"]
    assert not (await war.red.get(war.map))["receipt"][0]["ordered"]
    assert (await answer(war, "confirmation"))["receipt"][0]["text"] == "Moves 0305 → 0306."
    assert await after_the_turn(war) == "0306"


async def test_another_result_voids_it_even_if_its_path_still_fits(war):  # C12
    await war.master.post(
        f"{war.result}/ruling", {"winners": ["red"], "retreats": {"blue-a": "0405"}}
    )
    assert not (await war.blue.get(war.map))["receipt"][0]["ordered"]
    assert "written from 0305, but the force starts at 0405" in "".join(await war.told(war.blue))
    assert await after_the_turn(war) == "0405"


async def test_a_dispute_locks_the_force_again(war):
    assert (await answer(war, "dispute"))["ahead"] == []
    assert "no longer fits" in "".join(await war.told(war.blue))
    assert await after_the_turn(war) == "0304"
    assert "Forces with" not in "".join(await war.told(war.master))


async def test_a_latecomer_is_told_why_it_waits_and_nothing_of_the_report(new_war):  # C37
    battle = BATTLE.but(waiting=("green-a",))
    war = await new_war(*FORCES, force("green-a", "0304"), battles=[battle])
    before = await war.green.get(war.map)
    assert "came late" in before["receipt"][0]["text"]
    await war.red.put(f"{war.map}/battles/{battle.id}/result", {"withdrawn": ["blue-a"]})
    assert await war.green.get(war.map) == before


async def test_an_amended_report_warns_only_the_one_whose_order_it_breaks(war):
    await war.red.put(war.result, {"winners": ["red"], "notes": "A close one."})
    assert "no longer fits" not in "".join(await war.told(war.blue))
    await war.red.put(war.result, {})
    assert "written from 0305, but the force starts at 0304" in "".join(await war.told(war.blue))
    assert "no longer fits" not in "".join(await war.told(war.red))


async def test_a_dispute_freezes_only_its_own_hex(new_war):
    other = Battle(id="0-0704", turn=0, at="0704", forces=("blue-b", "red-b"), defenders=("red-b",))
    others = force("red-b", "0704"), force("blue-b", "0704").but(came_from="0703")
    war = await new_war(*FORCES, *others, force("blue-c", "0802"), battles=[BATTLE, other])
    war.result = f"{war.map}/battles/{BATTLE.id}/result"
    for battle in BATTLE, other:
        await war.red.put(f"{war.map}/battles/{battle.id}/result", {"winners": ["red"]})
    assert [force["id"] for force in (await answer(war, "dispute"))["ahead"]] == ["blue-b"]
    await war.blue.put(f"{war.map}/forces/blue-b/order", {"path": ["0702"]})
    await war.master.post(f"{war.map}/battles/{other.id}/result/ruling", {"winners": ["red"]})
    await after_the_turn(war)
    assert "Blue: 1 of 2" in "".join(await war.told(war.master))
    position = (await war.stored()).war.position
    assert (position.force("blue-b").at, position.locked()) == ("0702", set(BATTLE.forces))
