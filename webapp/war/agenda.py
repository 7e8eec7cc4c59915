"""What needs the master, and what may happen without them."""

from typing import Annotated

from aiohttp import web

from club.campaigns.usecases.turns import autopilot
from club.campaigns.usecases.turns.agenda import agenda
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.agenda import AgendaView
from club.campaigns.views.map import MapView
from webapp.arguments import Body
from webapp.replies import Events
from webapp.routing import Routes
from webapp.streams import stream
from webapp.war import MAP

routes = Routes("Agenda")


@routes.get(MAP + "/agenda")
async def look(visit: Visit) -> AgendaView:
    """What needs the master now."""
    return await agenda(visit)


@routes.get(MAP + "/agenda/live")
async def watch(
    request: web.Request, visit: Visit
) -> Annotated[web.StreamResponse, Events(AgendaView)]:
    """Follow the master's agenda."""
    await agenda(visit)
    changes = visit.watch()
    return await stream(request, changes, lambda: agenda(visit))


@routes.put(MAP + "/autopilot")
async def switch(visit: Visit, body: Body[autopilot.AutopilotRequest]) -> MapView:
    """Choose what may happen without the master."""
    return await autopilot.switch(visit, body)


@routes.put(MAP + "/ready")
async def say_ready(visit: Visit, body: Body[autopilot.ReadyRequest]) -> MapView:
    """Say whether the player is ready for the week to close early."""
    return await autopilot.say_ready(visit, body)
