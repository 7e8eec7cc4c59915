"""What needs the master, and what may happen without them."""

from aiohttp import web

from club.campaigns.campaign import Campaign
from club.campaigns.war.agenda import agenda
from club.campaigns.war.turns import autopiloting
from webapp.requests import body, reply
from webapp.streams import stream
from webapp.war import MAP, visit

routes = web.RouteTableDef()


@routes.get(MAP + "/agenda")
async def look(request: web.Request) -> web.Response:
    return reply(await agenda(visit(request)))


@routes.get(MAP + "/agenda/live")
async def watch(request: web.Request) -> web.StreamResponse:
    at_desk = visit(request)
    await agenda(at_desk)
    changes = at_desk.club.store.watch(Campaign, at_desk.id)
    return await stream(request, changes, lambda: agenda(at_desk))


@routes.put(MAP + "/autopilot")
async def switch(request: web.Request) -> web.Response:
    switches = await body(request, autopiloting.Switches)
    return reply(await autopiloting.switch(visit(request), switches))


@routes.put(MAP + "/ready")
async def say_ready(request: web.Request) -> web.Response:
    said = await body(request, autopiloting.Ready)
    return reply(await autopiloting.say_ready(visit(request), said))
