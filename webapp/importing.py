"""The route that reads a file or a pasted list. It stores nothing."""

from aiohttp import web

from club import importing
from rules.words import N_, Refusal
from templates.importing import preview
from webapp.requests import ACTOR, language, reply

routes = web.RouteTableDef()


@routes.post("/api/rosters/import")
async def preview_a_file(request: web.Request) -> web.Response:
    if request.content_type.startswith("multipart/"):
        raise Refusal("form", N_("Send the file itself as the body, not a form that holds it."))
    reading = await importing.read(request[ACTOR], await request.read())
    return reply(preview(reading, language(request)))
