"""The master's draft of a turn."""

from aiohttp import web

from club.campaigns.war import drafting
from webapp.requests import body, reply
from webapp.war import MAP, visit

routes = web.RouteTableDef()


@routes.get(MAP + "/draft")
async def preview(request: web.Request) -> web.Response:
    return reply(await drafting.preview(visit(request)))


@routes.post(MAP + "/closing")
async def close_early(request: web.Request) -> web.Response:
    return reply(await drafting.close_early(visit(request), await body(request, drafting.Meant)))


@routes.post(MAP + "/turns")
async def publish(request: web.Request) -> web.Response:
    return reply(await drafting.publish(visit(request), await body(request, drafting.Meant)))
