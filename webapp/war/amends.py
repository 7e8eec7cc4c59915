"""The master's corrections, the rollback, and the journal that tells of them."""

from aiohttp import web

from club.campaigns.war import correcting
from webapp.requests import body, reply
from webapp.war import MAP, visit

routes = web.RouteTableDef()


@routes.post(MAP + "/corrections")
async def correct(request: web.Request) -> web.Response:
    return reply(await correcting.make(visit(request), await body(request, correcting.Amends)))
