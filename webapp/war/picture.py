"""The map as a picture."""

import mimetypes
from typing import Annotated

from aiohttp import web

from club import limits
from club.campaigns.usecases.map import pictures
from club.campaigns.usecases.visit import Visit
from rules.value import Value
from templates.map.picture import map_picture, turn_picture
from webapp.arguments import Query
from webapp.files import file_headers
from webapp.replies import File
from webapp.routing import Routes
from webapp.war import MAP

routes = Routes("Map")


class TurnPictureQuery(Value):
    entry: int | None = None  # A turn that was rolled back and published again has another.


@routes.get(MAP + "/picture", rate=limits.PRINTS)
async def picture(visit: Visit) -> Annotated[web.Response, File("image/png")]:
    """The map as a picture."""
    drawn = await map_picture(await pictures.own_map(visit), visit.actor.language, lossless=True)
    headers = file_headers("inline", drawn.filename)
    return web.Response(body=drawn.data, content_type="image/png", headers=headers)


@routes.get(MAP + "/story/{turn}/picture", rate=limits.PRINTS)
async def picture_after_turn(
    visit: Visit, turn: int, query: Query[TurnPictureQuery]
) -> Annotated[web.Response, File("image/png", "image/jpeg")]:
    """The caller's map as a turn left it, as a picture."""
    published = await pictures.own_after_turn(visit, turn, query.entry)
    drawn = await turn_picture(visit.club, published, visit.actor.language)
    headers = file_headers("inline", drawn.filename)
    media_type, _ = mimetypes.guess_type(drawn.filename)
    return web.Response(body=drawn.data, content_type=media_type, headers=headers)
