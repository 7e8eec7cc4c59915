"""Twelve weeks, four factions and eight players, through the routes and the bot."""

import os
import random
import secrets
from datetime import UTC, datetime, timedelta

import pytest

from templates.map import picture
from tests.bot.conftest import bot, pace, public_url  # noqa: F401
from tests.season.league import League

SEED = os.environ.get("SEASON_SEED", "winter")


@pytest.fixture
async def league(bot, club, caller, telegram, monkeypatch):  # noqa: F811
    ids = random.Random(SEED)
    monkeypatch.setattr(secrets, "token_hex", lambda size: ids.randbytes(size).hex())
    draw, drawn = picture._draw, []

    async def draw_once(scene, language, **options):
        """A hundred maps would take longer to draw than the season takes to play."""
        drawn.append(drawn[0] if drawn else await draw(scene, language))
        return drawn[0]

    monkeypatch.setattr(picture, "_draw", draw_once)
    club.now.now = datetime(2030, 11, 4, 9, tzinfo=UTC)
    league = League(club, caller, telegram, random.Random(SEED))
    await league.set_up()
    return league


async def usual_week(league, week):
    await league.give_orders()
    await league.past_deadline()
    await league.publish(week)


async def a_unit_is_refitted_and_another_disbanded(league, week):  # C36
    smith, miser = league.players[:2]
    await league.give_orders(but=(smith, league.players[2]))
    url = f"/api/rosters/{smith.roster}"
    roster = await smith.app.get(url)
    roster["units"][0] |= {"models": 4, "points": 160}
    saved = await smith.app.put(url, roster)
    _, riders = await smith.find("Riders")
    await smith.app.put(f"{league.map}/units/{riders['id']}/refit", {"version": saved["version"]})
    _, tank = await miser.find("Tank")
    await miser.app.put(f"{league.map}/units/{tank['id']}/disbanding", {})
    await league.past_deadline()
    await league.publish(week)
    assert league.audit.roll[riders["id"]] == 160
    assert tank["id"] not in league.audit.roll


async def a_hidden_garrison_destroys_a_transport(league, week):  # C38, C39
    victim = league.players[2]
    force, carrier = await victim.find("Carrier")
    url = f"{league.map}/forces/{force['id']}"
    routes = (await victim.app.get(f"{url}/reach"))["routes"]
    held = {each["at"] for each in (await league.look())["known"]["forces"]}
    at = next(hex for hex, route in routes.items() if len(route["path"]) == 1 and hex not in held)
    garrison = {"name": "Cult", "typed": [{"name": "Cultists", "models": 10, "points": 50}]}
    before = await victim.app.get(league.map)
    mission = {"at": at, "name": "Shrine", "hidden": True, "reward": "Relic", "garrison": garrison}
    await league.master.post(f"{league.map}/missions", mission)
    assert await victim.app.get(league.map) == before
    await victim.app.put(f"{url}/order", {"path": [at]})
    await league.past_deadline()
    [battle] = (await league.publish(week))["battles"]
    result = {"winners": [(await victim.app.get(league.map))["viewer"]["faction"]]}
    result["lost"] = {carrier["id"]: 1}
    await league.master.post(f"{league.map}/battles/{battle['id']}/result/ruling", result)
    found = (await league.look())["known"]["found"]
    assert [find["name"] for find in found[result["winners"][0]]] == ["Relic"]
    assert carrier["id"] not in league.audit.roll
    assert (await victim.find("Guards"))[1]["alive"] == 10


async def two_are_late(league, week):  # C3
    sleeper, caller = league.players[:2]
    await league.give_orders(but=(sleeper, caller))
    posts = await sleeper.posts()
    await league.until(await league.deadline() - timedelta(minutes=1))  # A reminder lapses then.
    await sleeper.chat.gets("These forces have no order yet")
    await league.past_deadline()
    force = next(iter(await caller.posts()))
    await caller.app.put(f"{league.map}/forces/{force}/order", {}, status=409)
    await league.master.put(f"{league.map}/forces/{force}/order", {"action": "search"})
    await league.publish(week)
    assert await sleeper.posts() == posts
    assert "Acted for “South”." in await league.journal()
    await caller.chat.gets("has acted for you")


async def someone_quits(league, week):
    await league.give_orders()
    quitter, heir = league.players[-1], league.person(19, "Heir")
    posts = await quitter.posts()
    await heir.join(league.url, league.invite)
    await league.master.post(f"{league.url}/players/{quitter.id}/replacement", {"heir": heir.id})
    league.players[-1] = heir
    await quitter.app.get(league.map, status=404)
    assert await heir.posts() == posts
    assert not posts.keys() & (await heir.app.get(league.map))["orders"].keys()
    await usual_week(league, week)


async def a_turn_is_rolled_back(league, week):
    await league.give_orders()
    await league.past_deadline()
    before, published = await league.look(), await league.publish(week)
    await league.give_orders()
    await league.master.post(f"{league.map}/rollback", {"turn": week})
    assert await league.master.get(league.map) == before
    league.audit.start_from(before)
    assert await league.publish(week) == published
    assert any("rolled back" in line.lower() for line in await league.journal())


async def the_club_rests_over_new_year(league, week):
    await league.desk.asks("/pause 09.01", "paused until 9 January")
    paused = league.clock.now
    for player in league.players:  # Before the clock moves, as a notice lapses in a week.
        await player.chat.gets("paused")
    await league.until(datetime(2031, 1, 8, tzinfo=UTC))
    for player in league.players:
        inbox = (await player.app.get("/api/inbox"))["notices"]
        assert max(datetime.fromisoformat(notice["at"]) for notice in inbox) == paused
    assert str((await league.deadline()).date()) == "2031-01-15"
    await usual_week(league, week)


MISHAPS = {
    1: a_unit_is_refitted_and_another_disbanded,
    2: a_hidden_garrison_destroys_a_transport,
    3: two_are_late,
    5: someone_quits,
    7: a_turn_is_rolled_back,
    9: the_club_rests_over_new_year,
}


@pytest.mark.timeout(400)
async def test_a_whole_season(league, telegram):
    for week in range(1, 13):
        await MISHAPS.get(week, usual_week)(league, week)
        await league.fight()

    await league.master.post(f"{league.url}/ending", {})
    story = await league.players[0].app.get(f"{league.map}/story")
    assert len(story["turns"]) == 12
    assert league.disputes == 1
    assert {"battle", "settled", "wiped", "retreated", "mustered", "tailed"} <= set(
        league.audit.kinds
    )
    assert not telegram.refusals
