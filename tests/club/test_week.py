import pytest
from icalendar import Calendar

from club.campaigns.usecases.moves import hand_ins
from club.campaigns.usecases.visit import Visit
from club.context import Actor
from rules.refusals import Conflict
from tests.harness.campaign import moscow


async def test_c2_the_deadline_is_wednesday_evening_and_a_new_player_owes_a_move(season):
    assert await season.deadline() == moscow(9)
    assert (await season.red.get(season.url))["me"]["owes"] == ["move"]


async def test_c2_a_move_counts_at_once_and_can_be_amended_until_the_deadline(season):
    first = await season.red.put(f"{season.url}/move", {"orders": [], "text": "North"})
    assert first["owes"] == []
    await season.red.put(f"{season.url}/move", {"text": "South <b>"})
    season.clock.now = moscow(9)  # No worker has run.
    late = await season.red.put(f"{season.url}/move", {"text": "West"}, status=409)
    assert late["error"]["code"] == "past_deadline"
    await season.past_deadline()
    [digest] = await season.told(season.master, "week_closed")
    assert "South &lt;b&gt;" in digest
    assert "North" not in digest
    assert "<b>Blue</b>\n<i>No move was handed in" in digest  # C3


async def test_c2_results_are_owed_only_by_those_marked_as_having_a_battle(season):
    desk = await season.master.put(f"{season.url}/players/2/battle", {"has_battle": True})
    assert [row["owes"] for row in desk["desk"]["rows"]] == [["move", "results"], ["move"]]
    assert (await season.red.put(f"{season.url}/results", {"text": "Won"}))["owes"] == ["move"]


async def test_c4_the_master_answers_posts_news_and_opens_the_next_week(season):
    await season.red.put(f"{season.url}/move", {"text": "North"})
    await season.master.post(f"{season.url}/weeks", status=409)
    await season.past_deadline()
    await season.master.post(f"{season.url}/players/2/answers", {"text": "An ambush"})
    await season.master.post(f"{season.url}/news", {"text": "Rain"})
    await season.master.put(f"{season.url}/players/3/battle", {"has_battle": True})
    await season.master.post(f"{season.url}/weeks")

    assert await season.deadline() == moscow(16)
    assert (await season.blue.get(season.url))["me"]["owes"] == ["move", "results"]
    assert "An ambush" in (await season.told(season.red, "answer"))[0]
    assert await season.told(season.blue, "answer") == []
    assert (await season.blue.get(f"{season.url}/news"))["news"][0]["text"] == "Rain"
    assert "North" in str(await season.red.get(f"{season.url}/weeks"))
    assert "North" not in str(await season.blue.get(f"{season.url}/weeks"))


async def test_c4_the_master_is_prompted_on_friday_unless_the_next_week_is_open(season):
    await season.until(moscow(12))
    await season.master.post(f"{season.url}/weeks")
    await season.past_deadline()
    await season.master.post(f"{season.url}/weeks")
    await season.until(moscow(19))
    prompts = await season.notices(season.master, "resolve_prompt")
    assert [prompt.at for prompt in prompts] == [moscow(11, 12, 0)]


async def test_c37_a_move_shows_to_no_rival_and_to_the_master_only_at_the_deadline(season):
    before = await season.blue.get(season.url)
    await season.red.put(f"{season.url}/move", {"text": "North"})
    assert await season.blue.get(season.url) == before
    assert "North" not in str(await season.master.get(season.url))
    await season.past_deadline()
    assert "North" in str(await season.master.get(season.url))
    assert "North" not in str(await season.blue.get(season.url))


async def test_c37_a_rivals_move_sends_nothing_down_the_live_stream(season):
    events = season.blue.events(f"{season.url}/live")
    await anext(events)
    await season.red.put(f"{season.url}/move", {"text": "North"})
    await season.master.post(f"{season.url}/news", {"text": "Rain"})
    assert (await anext(events))["latest_news"]["text"] == "Rain"
    await events.aclose()


async def test_a_stale_draft_wins_neither_over_a_newer_one_nor_in_the_next_week(season):
    move = f"{season.url}/move"
    blank = (await season.red.get(move))["version"]
    await season.red.put(move, {"text": "North", "version": blank})
    await season.red.put(move, {"text": "South", "version": blank}, status=409)
    await season.past_deadline()
    await season.master.post(f"{season.url}/weeks")
    await season.red.put(move, {"text": "South", "version": blank}, status=409)


async def test_c3_all_hold_counts_but_never_replaces_a_written_move(season, club):
    await season.red.put(f"{season.url}/move", {"text": "North"})
    assert (await hand_ins.hold(Visit(club, Actor(2, "Red"), season.id), 1)).text == "North"
    assert (await hand_ins.hold(Visit(club, Actor(3, "Blue"), season.id), 1)).owes == ()
    with pytest.raises(Conflict):
        await hand_ins.hold(Visit(club, Actor(3, "Blue"), season.id), 7)


async def test_c1_a_player_picks_a_faction_once_and_then_only_the_master_moves_them(season):
    await season.master.post(f"{season.url}/factions", {"name": "Legion"})
    seen = await season.master.post(f"{season.url}/factions", {"name": "Guard"})
    legion, guard = ({"faction": faction["id"]} for faction in seen["factions"])
    await season.red.put(f"{season.url}/players/2/faction", legion)
    await season.red.put(f"{season.url}/players/2/faction", guard, status=409)
    await season.red.put(f"{season.url}/players/3/faction", guard, status=404)
    await season.master.put(f"{season.url}/players/2/faction", guard)
    assert (await season.red.get(season.url))["me"]["faction"] == guard["faction"]


async def test_an_applicant_sees_and_owes_nothing_until_approved(new_season):
    season = await new_season(approve_joins=True)
    seen = await season.red.get(season.url)
    assert (seen["role"], seen["players"], seen["me"]) == ("applicant", [], None)
    await season.red.put(f"{season.url}/move", {}, status=404)
    await season.master.post(f"{season.url}/players/2/approval")
    await season.red.put(f"{season.url}/move", {})


async def test_a_renewed_invite_and_a_removed_player_lose_their_way_in(season):
    await season.master.post(f"{season.url}/invite")
    await season.master.delete(f"{season.url}/players/2")
    await season.red.get(season.url, status=404)
    await season.red.post(f"/api/invites/{season.invite}", status=404)
    assert (await season.red.get("/api/campaigns"))["campaigns"] == []


@pytest.mark.parametrize(
    "terms",
    [
        {"name": " "},
        {"time_zone": "../etc/passwd"},
        {"deadline": "2029-01-01T00:00:00Z"},
        {"deadline": "2030-02-01T00:00:00"},
        {"deadline": "9999-12-31T23:59:59-12:00"},
        {"remind_before": [-1]},
        {"remind_before": [10**30]},
        {"quiet_hours": {"start": "25:00", "end": "08:00"}},
    ],
)
async def test_bad_terms_are_refused(caller, terms):
    refusal = await caller(1).post("/api/campaigns", {"name": "Siege"} | terms, status=422)
    assert refusal["error"]["message"]


async def test_the_calendar_feed_holds_the_coming_deadlines_until_its_link_is_renewed(
    new_season, http
):
    season = await new_season(name="A;B,\\C")
    link = f"/calendar/{(await season.red.get('/api/me'))['calendar']}.ics"
    events = Calendar.from_ical(await (await http.get(link)).text()).walk("VEVENT")
    assert [event.start for event in events[:2]] == [moscow(9), moscow(16)]
    assert events[0]["summary"].startswith("A;B,\\C:")
    await season.red.post("/api/me/calendar")
    assert (await http.get(link)).status == 404
