"""A campaign starts at any week, and one that began on paper takes up a map."""

from tests.harness.campaign import moscow
from tests.harness.levies import levy
from tests.harness.transfer import export, upload


async def set_up_map(season):
    season.map = f"{season.url}/map"
    seen = await season.master.put(season.map, {"generate": {"factions": 2, "seed": "s"}})
    for player, faction in zip((season.red, season.blue), seen["factions"], strict=True):
        joined = {"faction": faction["id"]}
        await season.master.put(f"{season.url}/players/{player.id}/faction", joined)
        await levy(season, player, 0)
        await season.master.post(f"{season.map}/levies/{player.id}/approval", {})


async def play_week(season):
    await season.past_deadline()
    return await season.master.post(f"{season.url}/weeks")


async def test_a_club_moves_in_at_week_six_and_hears_nothing_until_play_begins(new_season):
    season = await new_season(first_week=3)
    terms = f"{season.url}/terms"
    await set_up_map(season)
    seen = await season.master.put(terms, {"name": "Siege", "first_week": 6, "weekday": 3})
    assert (seen["week"], seen["waiting"]) == (6, True)
    await season.until(moscow(30))
    assert [notice.kind for notice in await season.notices(season.red)] == ["welcome"]

    await season.master.post(f"{season.map}/start")
    [started] = await season.told(season.red, "war_started")
    assert "week 6" in started and "an order for each force" in started
    await season.master.put(terms, {"name": "Siege", "first_week": 7}, status=409)
    await season.master.get(f"{season.map}/rollback", status=409)
    assert (await play_week(season))["week"] == 7
    assert (await season.red.get(f"{season.map}/story"))["turns"] == [6]
    copy = await upload(season.master, await export(season))
    assert (copy["week"], copy["first_week"], copy["first_turn"]) == (7, 6, 6)
    await season.master.post(f"{season.map}/rollback", {"turn": 6})
    assert (await season.red.get(season.url))["week"] == 6


async def test_a_paper_campaign_takes_up_a_map_while_its_weeks_go_on(season):
    for week in (1, 2, 3):
        await season.red.put(f"{season.url}/move", {"text": f"Move {week}"})
        await play_week(season)
    await season.master.put(f"{season.url}/terms", {"name": "Siege", "first_week": 9}, status=409)
    await set_up_map(season)
    assert "Also your starting forces" in (await season.told(season.red, "faction_assigned"))[0]
    await season.red.put(f"{season.url}/move", {"text": "Move 4"})
    assert "stay as notes" in str((await season.master.get(season.map))["readiness"]["loose_ends"])
    await season.past_deadline()
    assert (await season.master.get(season.url))["closed"]

    await season.master.post(f"{season.map}/start")
    seen = await play_week(season)
    assert (seen["week"], seen["first_turn"], len(seen["players"])) == (6, 5, 2)
    weeks = (await season.red.get(f"{season.url}/weeks"))["weeks"]
    moves = [sheet["move"]["text"] for week in weeks for sheet in week["sheets"]]
    assert moves == ["Move 4", "Move 3", "Move 2", "Move 1"]
    assert (await season.red.get(f"{season.map}/story"))["turns"] == [5]
