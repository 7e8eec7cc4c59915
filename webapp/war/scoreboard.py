"""A battle's scoreboard, shared live by its players and its judge."""

from typing import Annotated

from aiohttp import web

from club.campaigns.usecases.battles import reserves, scoreboard
from club.campaigns.usecases.battles.reserves import ReservesRequest
from club.campaigns.usecases.battles.scoreboard import ScoreboardChange
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.scoreboard import ScoreboardView
from webapp.arguments import Body
from webapp.replies import Events
from webapp.routing import Routes
from webapp.streams import stream
from webapp.war.briefs import BATTLE

routes = Routes("Battles")

SCOREBOARD = BATTLE + "/scoreboard"


@routes.get(SCOREBOARD)
async def get_scoreboard(visit: Visit, battle: str) -> ScoreboardView:
    """The battle's scoreboard."""
    return await scoreboard.look(visit, battle)


@routes.get(SCOREBOARD + "/live")
async def follow_scoreboard(
    request: web.Request, visit: Visit, battle: str
) -> Annotated[web.StreamResponse, Events(ScoreboardView)]:
    """Follow the scoreboard as it changes."""
    await scoreboard.scorer_at(visit, battle)
    return await stream(request, scoreboard.watch(visit), scoreboard.follow(visit, battle))


@routes.post(SCOREBOARD)
async def tick_scoreboard(
    visit: Visit, battle: str, body: Body[ScoreboardChange]
) -> ScoreboardView:
    """Change the scoreboard.

    Values are whole, never steps. `seen` is the revision that was on the screen: of two changes
    made unaware of each other, the one further on counts. One with an old `key` is ignored.
    """
    return await scoreboard.tick(visit, battle, body)


@routes.post(SCOREBOARD + "/reserves")
async def roll_reserves(visit: Visit, battle: str, body: Body[ReservesRequest]) -> ScoreboardView:
    """Roll for a side's reserves, once a game turn. `faces` gives real dice instead."""
    return await reserves.roll(visit, battle, body)
