"""The map as a picture."""

from typing import Annotated

from aiohttp import web

from club import limits
from club.campaigns.usecases import pictures
from club.campaigns.usecases.visit import Visit
from templates.map.picture import map_picture
from webapp.files import file_headers
from webapp.replies import File
from webapp.routing import Routes
from webapp.war import MAP

routes = Routes("Map")


@routes.get(MAP + "/picture", rate=limits.PRINTS)
async def picture(visit: Visit) -> Annotated[web.Response, File("image/png")]:
    """The map as a picture."""
    drawn = await map_picture(await pictures.own_map(visit), visit.actor.language, lossless=True)
    headers = file_headers("inline", drawn.filename)
    return web.Response(body=drawn.data, content_type="image/png", headers=headers)
