"""What needs the master, and what happens without them (C4)."""

import pytest

from tests.harness.dates import agree, battle
from tests.harness.draft import BRIBE, WEEK, order, write
from tests.harness.results import BATTLE, BLUE, GREEN, RED, RED_WINS, answer, make_master_play
from tests.harness.war import force


@pytest.fixture
async def war(new_war):
    war = await new_war(force("red-bikes", "0304", "bike"), force("blue-foot", "0802"))
    war.draft = f"{war.map}/draft"
    return war


@pytest.fixture
async def fight(new_war):
    war = await new_war(RED, BLUE, GREEN, battles=(BATTLE,))
    war.result = f"{war.map}/battles/{BATTLE.id}/result"
    return war


async def agenda(war):
    return {item["topic"]: item for item in (await war.master.get(f"{war.map}/agenda"))["items"]}


async def allow(war, **switches):
    await war.master.put(f"{war.map}/autopilot", switches)


async def ready(war, *players, **expected):
    for player in players:
        await player.put(f"{war.map}/ready", WEEK | {"ready": True}, **expected)


async def week(war):
    seen = await war.red.get(war.map)
    return seen["week"], seen["closed"]


async def test_each_matter_leaves_the_agenda_once_it_is_dealt_with(war):  # C3, C28
    await order(war, war.blue, "blue-foot", BRIBE)
    await war.green.put(f"{war.url}/move", {"text": "May I have a force?"})
    await war.past_deadline()
    items = await agenda(war)
    assert items.keys() == {"action", "note", "missing"}
    assert items["missing"]["title"] == "Orders are missing: Red"
    await war.red.get(f"{war.map}/agenda", status=404)

    await order(war, war.master, "red-bikes", {})
    await write(war, answers={"blue-foot": "No."})
    await war.master.post(f"{war.url}/players/{war.green.id}/answers", {"text": "Soon."})
    assert await agenda(war) == {}


async def test_a_dispute_leads_to_its_battle(fight):  # C5
    await fight.red.put(fight.result, RED_WINS)
    assert "battle" not in await agenda(fight)
    await answer(fight, fight.blue, "dispute")
    item = (await agenda(fight))["battle"]
    assert (item["detail"], item["screen"]) == ("The result is disputed.", "/battles/1-0303")


async def test_a_side_that_has_not_picked_and_a_clash_of_dates_are_listed(new_war):  # C29, C37
    war = await new_war(
        force("red-a", "0303", *["infantry"] * 3, points=900),
        force("blue-a", "0303"),
        force("red-b", "0606"),
        force("green-a", "0606"),
        battles=[battle("0303", "red-a", "blue-a"), battle("0606", "red-b", "green-a")],
    )
    await agree(f"{war.map}/battles/0-0303", war.red, war.blue)
    await agree(f"{war.map}/battles/0-0606", war.red, war.green)
    items = await agenda(war)
    assert items["choice"]["detail"] == "Yet to pick who fights: “Red”."
    assert items["clash"]["title"] == "Red has two battles at once"

    await make_master_play(war, "green")
    items = await agenda(war)
    assert items.keys() == {"clash"}
    assert "0303" not in str(items)
    await war.master.post(f"{war.map}/unsealing")
    assert (await agenda(war))["choice"]["screen"] == "/battles/0-0303/all"


async def test_the_agenda_of_a_master_who_plays_holds_no_secrets(war):  # C37
    await make_master_play(war, "green")
    await allow(war, closes_early=True)
    before = await war.master.get(f"{war.map}/agenda")
    await order(war, war.blue, "blue-foot", BRIBE)
    await ready(war, war.blue)
    assert await war.master.get(f"{war.map}/agenda") == before
    await war.master.post(f"{war.map}/unsealing")
    assert "action" in await agenda(war)
    await ready(war, war.red, war.green)
    assert await week(war) == (1, True)


async def test_a_turn_publishes_itself_unless_something_needs_a_ruling(war):  # C4, C28
    await war.red.put(f"{war.map}/autopilot", {"publishes": True}, status=404)
    await allow(war, publishes=True)
    await war.past_deadline()
    assert await week(war) == (2, False)
    [told] = await war.told(war.master, "published_itself")
    assert "week 1\nNothing needed your ruling" in told
    assert "Turn 1 is over." in told
    assert not await war.notices(war.master, "week_closed")

    await order(war, war.blue, "blue-foot", BRIBE)
    await war.past_deadline()
    assert await week(war) == (2, True)
    assert "Actions to judge: 1" in (await war.told(war.master, "turn_held"))[0]


async def test_the_week_closes_once_everyone_is_ready_with_their_latest_orders(war):
    await ready(war, war.red, status=409)
    await allow(war, closes_early=True, publishes=True)
    await ready(war, war.red, war.blue)
    assert (await order(war, war.red, "red-bikes", {"path": ["0404"]}))["ready"] is False
    await ready(war, war.green)
    assert await week(war) == (1, False)
    await ready(war, war.red)
    assert await week(war) == (2, False)
    assert len(await war.told(war.blue, "all_ready")) == 1
    await ready(war, war.red, status=409)


async def test_an_unsettled_battle_holds_the_week_and_the_turn(fight):  # C5
    await allow(fight, closes_early=True, publishes=True)
    await ready(fight, fight.red, fight.blue, fight.green)
    assert (await fight.master.get(f"{fight.map}/agenda"))["held_open"]
    assert await week(fight) == (1, False)
    await fight.past_deadline()
    assert await week(fight) == (1, True)


async def test_a_week_that_was_rolled_back_waits_for_the_master(war):
    await allow(war, closes_early=True, publishes=True)
    await ready(war, war.red, war.blue, war.green)
    await war.master.post(f"{war.map}/rollback", {"turn": 1})
    await war.past_deadline()
    assert await week(war) == (1, True)
