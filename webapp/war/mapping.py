"""Making and editing the map."""

from aiohttp import web

from club.campaigns.war import mapping
from webapp.requests import body, reply
from webapp.war import MAP, visit

routes = web.RouteTableDef()


@routes.put(MAP)
async def make(request: web.Request) -> web.Response:
    return reply(await mapping.make(visit(request), await body(request, mapping.Source)))
