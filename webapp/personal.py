"""Routes that give a person a copy of their data, and delete it."""

from aiohttp import web

from club.context import Actor, Club
from club.personal import copying, deleting
from templates.personal import FILENAME, own_data_file
from webapp.files import FileLink, file_headers
from webapp.requests import asking, club_of, reply

routes = web.RouteTableDef()


@routes.get("/api/me/export")
async def get_file(request: web.Request) -> web.Response:
    return await _file(*asking(request))


@routes.post("/api/me/export")
async def make_link(request: web.Request) -> web.Response:
    return reply(FileLink(link=f"/print/me/{await copying.link_token(*asking(request))}"))


@routes.get("/print/me/{token}")
async def get_linked_file(request: web.Request) -> web.Response:
    club = club_of(request)
    return await _file(club, await copying.behind_link(club, request.match_info["token"]))


@routes.delete("/api/me")
async def delete_everything(request: web.Request) -> web.Response:
    await deleting.delete(*asking(request))
    return reply()


async def _file(club: Club, actor: Actor) -> web.Response:
    return web.Response(
        body=await own_data_file(await copying.gather(club, actor)),
        content_type="application/json",
        headers=file_headers("attachment", FILENAME),
    )
