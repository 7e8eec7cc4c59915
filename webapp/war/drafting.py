"""The master's draft of a turn."""

from aiohttp import web

from club.campaigns.war import drafting, revising
from webapp.requests import body, reply
from webapp.war import MAP, visit

routes = web.RouteTableDef()


@routes.get(MAP + "/draft")
async def preview(request: web.Request) -> web.Response:
    return reply(await drafting.preview(visit(request)))


@routes.post(MAP + "/draft/edits")
async def edit(request: web.Request) -> web.Response:
    return reply(await revising.edit(visit(request), await body(request, revising.Asked)))


@routes.delete(MAP + "/draft/edits/{edit}")
async def take_back(request: web.Request) -> web.Response:
    return reply(await revising.take_back(visit(request), request.match_info["edit"]))


@routes.get(MAP + "/draft/texts")
async def texts(request: web.Request) -> web.Response:
    return reply(await revising.texts(visit(request)))


@routes.put(MAP + "/draft/texts")
async def rewrite(request: web.Request) -> web.Response:
    return reply(await revising.rewrite(visit(request), await body(request, revising.Texts)))


@routes.post(MAP + "/closing")
async def close_early(request: web.Request) -> web.Response:
    return reply(await drafting.close_early(visit(request), await body(request, drafting.Meant)))


@routes.post(MAP + "/turns")
async def publish(request: web.Request) -> web.Response:
    return reply(await drafting.publish(visit(request), await body(request, drafting.Seen)))
