"""The master changes a turn before publishing it (C4)."""

from datetime import timedelta

import pytest

from club.campaigns.engine import logs
from club.campaigns.model.journal import JournalEntry
from rules.campaign.draft_edits import resolve_with_edits
from tests.harness.draft import BRIBE, WEEK, order, write
from tests.harness.war import force

SEARCH = {"path": ["0404", "0504"], "action": "search"}
CANCEL = {"kind": "cancel", "force": "red-bikes"}
FLAG = {"kind": "flag", "at": "0101", "faction": "blue"}


@pytest.fixture
async def war(new_war):
    war = await new_war(force("red-bikes", "0304", "bike"), force("blue-foot", "0802"))
    war.draft = f"{war.map}/draft"
    await order(war, war.red, "red-bikes", SEARCH)
    await order(war, war.blue, "blue-foot", BRIBE)
    await war.past_deadline()
    return war


async def edit(war, change, **expected):
    await war.master.post(f"{war.draft}/edits", WEEK | {"change": change}, **expected)
    return await war.master.get(war.draft)


async def journal(war):
    entries = await war.club.store.log(await war.stored(), "journal", JournalEntry, 0, None)
    return [entry.what.message.format(**entry.what.facts) for entry in entries]


def rolled(draft):
    return next(line for line in draft["lines"] if line["dice"])


async def test_a_die_is_changed_and_taking_that_back_brings_the_first_roll_again(war):  # C21
    first = await war.master.get(war.draft)
    roll = rolled(first)["roll"]
    won = await edit(war, {"kind": "success", "roll": roll, "success": True})
    lost = await edit(war, {"kind": "dice", "roll": roll, "faces": [1]})
    assert (rolled(won)["dice"], rolled(lost)["dice"]) == ([6], [1])
    assert rolled(won)["text"] != rolled(lost)["text"]
    (only,) = lost["edits"]
    await war.master.delete(f"{war.draft}/edits/{only['id']}")
    assert await war.master.get(war.draft) == first


async def test_an_edit_that_makes_no_sense_changes_nothing(war):
    first = await war.master.get(war.draft)
    dice = {"kind": "dice", "roll": rolled(first)["roll"]}
    for change, status in [
        (dice | {"faces": [7]}, 422),
        (dice | {"faces": [1, 2]}, 422),
        (dice | {"roll": "none", "faces": [1]}, 404),
        (CANCEL | {"force": "nobody"}, 404),
        ({"kind": "correction", "correction": FLAG | {"faction": "nobody"}}, 404),
    ]:
        assert await edit(war, change, status=status) == first
    await war.master.post(f"{war.draft}/edits", {"week": 2, "change": CANCEL}, status=409)
    await war.red.post(f"{war.draft}/edits", WEEK | {"change": CANCEL}, status=404)
    await war.red.get(f"{war.draft}/texts", status=404)
    await war.red.put(f"{war.draft}/texts", {"version": 0}, status=404)


async def test_a_cancelled_order_is_told_and_a_new_order_outlives_the_cancelling(war):
    draft = await edit(war, CANCEL)
    assert "0504" not in draft["known"]["flags"]
    assert any("The master cancelled it." in line["text"] for line in draft["lines"])
    await order(war, war.master, "red-bikes", {"path": ["0404"]})
    draft = await war.master.get(war.draft)
    assert draft["edits"][0]["lapsed"] == "The force’s order has changed since."
    assert {each["id"]: each["at"] for each in draft["known"]["forces"]}["red-bikes"] == "0404"


async def test_an_edited_turn_is_published_as_previewed_and_replays_alike(war, club):  # C4
    roll = rolled(await war.master.get(war.draft))["roll"]
    await edit(war, {"kind": "dice", "roll": roll, "faces": [6]})
    await write(war, answers={"blue-foot": "He takes it."})
    draft = await edit(war, {"kind": "correction", "correction": FLAG})
    assert draft["known"]["flags"]["0101"] == "blue"
    assert (await war.master.post(f"{war.map}/turns", WEEK))["known"] == draft["known"]
    assert await journal(war) == ["Changed outcomes in turn 1 before publishing it."]

    campaign = await war.stored()
    turn = await logs.played_turn(club, campaign, 1)
    again = resolve_with_edits(
        turn.before, turn.orders, turn.rules, campaign.war.seed, turn.revision
    )
    assert (again.after, again.events) == (turn.after, turn.events)
    assert (await war.master.get(war.draft))["edits"] == []


async def test_an_answer_and_a_rewritten_report_reach_only_their_faction(war):  # C28, C37
    (question,) = (await war.master.get(war.draft))["questions"]
    assert BRIBE["text"] in question["text"]
    reports = {"blue": "A <quiet> week."}
    await write(war, news="Rain.", reports=reports, answers={"blue-foot": "He takes it."})
    await war.master.post(f"{war.map}/turns", WEEK)
    blue, red = "".join(await war.told(war.blue)), "".join(await war.told(war.red))
    assert all(text in blue for text in ("A &lt;quiet&gt; week.", "He takes it.", "Rain."))
    red += str(await war.red.get(war.map))
    assert "Rain." in red
    assert not any(text in red for text in ("quiet", "He takes it.", "gatekeeper"))


async def test_nothing_is_published_that_the_master_has_not_seen(war):
    seen = WEEK | {"fingerprint": (await war.master.get(war.draft))["fingerprint"]}
    saved = await write(war, reports={"red": "The Gate is yours."})
    await war.master.put(f"{war.draft}/texts", {"version": saved["version"] - 1}, status=409)
    await war.master.post(f"{war.map}/turns", seen | {"version": saved["version"] - 1}, status=409)
    draft = await edit(war, CANCEL)
    assert draft["reports"]["red"]["outdated"]
    await war.master.post(f"{war.map}/turns", seen, status=409)
    seen |= {"fingerprint": draft["fingerprint"], "version": saved["version"]}
    await war.master.post(f"{war.map}/turns", seen)


async def test_a_late_players_orders_are_entered_with_one_notice_and_one_entry(war):  # C3
    await order(war, war.blue, "blue-foot", {}, status=409)
    for hex in ("0801", "0803"):
        await order(war, war.master, "blue-foot", {"path": [hex]})
    assert await journal(war) == ["Acted for “Blue”."]
    [first] = await war.told(war.blue, "stood_in")
    assert "Blue-Foot</b>: 0802 → 0801" in first
    await war.until(war.clock() + timedelta(hours=1))
    [_, rest] = await war.told(war.blue, "stood_in")
    assert "Blue-Foot</b>: 0802 → 0803" in rest
    assert not await war.told(war.red, "stood_in")
    assert (await war.blue.get(war.map))["orders"]["blue-foot"]["path"] == ["0803"]
