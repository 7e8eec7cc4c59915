"""Photos that go with a campaign's texts."""

from typing import Annotated

from aiohttp import web

from club import limits, shown_photos
from club.campaigns.usecases.photos import sending
from club.campaigns.usecases.visit import Visit
from club.pictures import MEDIA_TYPES
from webapp.arguments import Upload
from webapp.replies import File
from webapp.routing import Routes

routes = Routes("Photos")

PHOTOS = "/api/campaigns/{id}/photos"
JPEG = "image/jpeg"
Jpeg = Annotated[web.Response, File(JPEG)]


@routes.post(PHOTOS, rate=limits.IMPORTS, megabytes=sending.MOST_MEGABYTES)
async def upload(
    visit: Visit, file: Annotated[bytes, Upload(*MEDIA_TYPES.values())]
) -> sending.SentPhoto:
    """Send a photo, to be named among a text's `photos` within two weeks."""
    return await sending.upload(visit, file)


@routes.get(PHOTOS + "/{photo}", rate=limits.PRINTS)
async def show(visit: Visit, photo: str) -> Jpeg:
    """A photo, for whoever may read its text."""
    return _reply(await shown_photos.fetch(visit, photo))


@routes.get(PHOTOS + "/{photo}/thumbnail", rate=limits.PRINTS)
async def show_thumbnail(visit: Visit, photo: str) -> Jpeg:
    """The same photo, small."""
    return _reply(await shown_photos.fetch(visit, photo, thumbnail=True))


@routes.delete(PHOTOS + "/{photo}")
async def withdraw(visit: Visit, photo: str) -> None:
    """Take back a photo that no text has yet."""
    await sending.withdraw(visit, photo)


def _reply(jpeg: bytes) -> web.Response:
    headers = {"Cache-Control": "private, max-age=3600", "Vary": "Authorization"}
    return web.Response(body=jpeg, content_type=JPEG, headers=headers)
