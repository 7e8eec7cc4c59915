"""When and how a battle is fought."""

import asyncio
from datetime import datetime, timedelta

import pytest
from icalendar import Calendar

from club import account, delivery
from club.campaigns.model import dates
from club.campaigns.usecases.battles import battle_matches
from club.context import Actor
from club.matches.match import Match
from rules.campaign.brief import Arrangement
from store.records import Change
from tests.harness.campaign import moscow
from tests.harness.dates import SATURDAY, agree, battle
from tests.harness.war import force, rewrite

LIST = {"armlist": {"mechs": [{"weapon": "laser"}] * 3}}


@pytest.fixture
async def war(new_war):
    """Red fights Blue at `war.first`, and Green at `war.second`."""
    war = await new_war(
        force("red-a", "0303", *["infantry"] * 5),
        force("blue-a", "0303"),
        force("red-b", "0606"),
        force("green-a", "0606"),
        battles=[battle("0303", "red-a", "blue-a"), battle("0606", "red-b", "green-a")],
    )
    war.first, war.second = f"{war.map}/battles/0-0303", f"{war.map}/battles/0-0606"
    return war


async def test_a_date_after_the_results_are_due_is_not_suggested_and_is_warned_of(war):  # C5
    seen = await war.red.get(f"{war.first}/fixture")
    assert [at[:13] for at in seen["picks"]] == ["2030-01-07T16", "2030-01-08T16", "2030-01-09T16"]
    lines = (await war.red.put(f"{war.first}/date", {"at": SATURDAY.isoformat()}))["battles"]
    assert lines[0]["zone"] == seen["zone"] == "Europe/Moscow"
    assert (await war.red.get(f"{war.first}/fixture"))["late"]
    assert "too late for this week" in (await war.told(war.blue, "date_proposed"))[0]


async def test_a_date_stands_once_the_other_side_accepts_the_one_it_saw(war):
    await war.master.post(f"{war.url}/skip")
    picks = (await war.red.get(f"{war.first}/fixture"))["picks"]
    assert datetime.fromisoformat(picks[0]) == SATURDAY
    await war.red.put(f"{war.first}/date", {"at": picks[0]})
    await war.red.post(f"{war.first}/date/acceptance", {"at": picks[0]})
    seen = await war.blue.get(f"{war.first}/fixture")
    assert (seen["date"], seen["proposal"]["yours_to_answer"]) == (None, True)
    await war.blue.put(f"{war.first}/date", {"at": "2030-01-12T16:00"})  # On Blue's clock.
    await war.red.post(f"{war.first}/date/acceptance", {"at": picks[0]}, status=409)
    seen = await war.red.post(f"{war.first}/date/acceptance", {"at": picks[1]})
    assert seen["battles"][0]["date"] == picks[1]
    assert "16:00" in (await war.told(war.blue, "date_agreed"))[0]
    for bad in ("0001-01-01T00:00", "9999-12-31T23:59Z", "soon"):
        await war.red.put(f"{war.first}/date", {"at": bad}, status=422)


async def test_other_sides_learn_nothing_of_it(war):  # C37
    before = await war.green.get(war.map)
    await agree(war.first, war.red, war.blue)
    assert await war.green.get(war.map) == before
    await war.green.get(f"{war.first}/fixture", status=404)
    await war.green.post(f"{war.first}/table", status=404)
    await war.red.post(f"{war.first}/match", {}, status=404)


async def test_reminders_mind_quiet_hours_across_a_closed_week(war):
    quiet = {"start": "22:00", "end": "11:00"}
    await rewrite(war, lambda c: c.model_validate(dict(c) | {"quiet_hours": quiet}))
    await agree(war.first, war.red, war.blue)
    await war.until(SATURDAY - timedelta(hours=1))
    told = await war.notices(war.blue, "battle_reminder")
    assert [notice.at for notice in told] == [moscow(11, 12, 0), moscow(11, 22, 0)]
    assert [await delivery.still_due(war.club, notice) for notice in told] == [False, True]
    await agree(war.first, war.red, war.blue, moscow(20, 12, 0))
    assert not await delivery.still_due(war.club, told[1])
    await war.until(moscow(19, 13, 0))
    await rewrite(war, lambda c: c.with_position(battles=()))
    await war.until(moscow(19, 14, 0))
    latest = (await war.notices(war.blue, "battle_reminder"))[-1]
    assert not await delivery.still_due(war.club, latest)
    await war.until(moscow(21))
    assert len(await war.notices(war.blue, "battle_reminder")) == 3


async def test_the_calendar_has_the_fighters_battles(war, http):
    await agree(war.first, war.red, war.blue)
    for player, expected in ((war.blue, [SATURDAY]), (war.green, [])):
        token = (await account.renew_calendar(war.club, Actor(player.id, "Any"))).calendar
        feed = Calendar.from_ical(await (await http.get(f"/calendar/{token}.ics")).read())
        assert [e.start for e in feed.events if "0303" in e["summary"]] == expected


@pytest.mark.parametrize("plays", [False, True])
async def test_the_master_is_warned_of_two_battles_at_once(war, plays):
    if plays:
        await rewrite(war, lambda c: c.but(master=war.green.id))
    await agree(war.first, war.red, war.blue)
    await agree(war.second, war.red, war.green, SATURDAY + timedelta(hours=3))
    assert not dates.clashes(await war.stored())
    await agree(war.second, war.red, war.green, SATURDAY + timedelta(hours=1))
    [warning] = await war.told(war.green if plays else war.master, "dates_clash")
    assert "Red" in warning
    assert ("12:00" in warning) != plays  # C37
    assert (await war.red.get(f"{war.first}/fixture"))["clashes"]
    assert not (await war.blue.get(f"{war.first}/fixture"))["clashes"]


async def test_all_who_tap_get_one_table_with_its_reserve_rolls(war):  # C30
    taps = [player.post(f"{war.first}/table") for player in (war.red, war.blue, war.red)]
    [id] = {opened["id"] for opened in await asyncio.gather(*taps)}
    table = await war.blue.get(f"/api/tables/{id}")
    assert [seat["name"] for seat in table["players"]] == ["Red", "Blue"]
    assert table["battle"]["reserves"] == [{"side": "Red", "players": [2], "units": 3}]
    assert table["battle"]["arrivals"]["0"] == {"2": 5, "3": 4, "4": 3, "5": 1}
    assert table["battle"]["arrivals"]["1"]["2"] == 4
    guest = await war.green.post("/api/tables/join", {"token": table["invite"]})
    assert guest["battle"] is None
    await war.red.post(f"/api/tables/{id}/close")
    assert (await war.blue.post(f"{war.first}/table"))["id"] != id


async def test_joined_battles_share_a_table_and_do_not_clash(new_war):  # C29
    war = await new_war(
        *(force(f"{side}-{at}", at) for side in ("red", "blue") for at in ("0303", "0304")),
        battles=[battle(at, f"red-{at}", f"blue-{at}") for at in ("0303", "0304")],
    )
    joined = {
        "0-0303": Arrangement(partner="0-0304", joined=True),
        "0-0304": Arrangement(partner="0-0303", joined=True),
    }
    await rewrite(war, lambda campaign: campaign.with_war(arrangements=joined))
    one, other = (f"{war.map}/battles/{id}" for id in joined)
    for url in (one, other):
        await agree(url, war.red, war.blue)
    assert not dates.clashes(await war.stored())
    assert await war.red.post(f"{one}/table") == await war.blue.post(f"{other}/table")


async def ordered_match(war):
    await war.master.post(f"{war.first}/match", {})
    return (await war.red.get(f"{war.first}/fixture"))["skirmish"]["match"]


@pytest.mark.parametrize(("ending", "winners"), [("concede", ("red",)), ("draw", ())])
async def test_a_final_match_fills_in_the_report_once(war, ending, winners):
    id = await ordered_match(war)
    url = f"/api/matches/{id}"
    assert "Mech Battalion" in (await war.told(war.blue, "skirmish_set"))[0]
    for player in (war.blue, war.red):
        await player.put(f"{url}/list", LIST)
    for player in [war.blue] if winners else [war.blue, war.red]:
        await player.post(f"{url}/moves", {"move": {"kind": ending}})
    await war.red.get(f"{war.first}/fixture")
    unreported = (await war.stored()).war
    assert not unreported.claims  # It can still be undone.

    await war.red.post(f"{url}/close")
    unheard = await war.club.store.load(Match, id)
    assert unheard.wake_at()
    await battle_matches.hand_over(war.club, id)
    reported = await war.stored()
    assert reported.war.claims["0-0303"].result.winners == winners
    assert not (await war.club.store.load(Match, id)).wake_at()

    # As after a crash between the campaign's commit and the match's.
    await war.club.store.change(Match, id, lambda _: Change(unheard, lambda match: match))
    war.clock.now += timedelta(minutes=1)
    await war.red.get(f"{war.first}/fixture")
    await battle_matches.hand_over(war.club, id)
    assert (await war.stored()).war == reported.war

    # As after a rollback to before the report.
    await rewrite(war, lambda campaign: campaign.but(war=unreported))
    await war.red.get(f"{war.first}/fixture")
    assert (await war.stored()).war.claims["0-0303"].result.winners == winners


async def test_a_player_who_leaves_the_match_sends_the_battle_back_to_the_table(war):
    id = await ordered_match(war)
    await war.master.post(f"{war.first}/match", {}, status=409)
    await war.red.delete(f"/api/matches/{id}/seat")
    assert (await war.blue.get(f"{war.first}/fixture"))["skirmish"] is None
    assert len(await war.told(war.master, "skirmish_off")) == 1
    assert await ordered_match(war) != id
