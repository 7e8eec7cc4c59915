"""A battle's brief, and what its sides arrange before it."""

from aiohttp import web

from club.campaigns.war import briefs
from webapp.requests import reply
from webapp.war import MAP, visit

routes = web.RouteTableDef()

BATTLE = MAP + "/battles/{battle}"


@routes.get(BATTLE)
async def read(request: web.Request) -> web.Response:
    return reply(await briefs.read(visit(request), request.match_info["battle"]))
