"""Making and editing the map, its file, and the picture under it."""

from typing import Annotated

from aiohttp import web

from club import limits
from club.campaigns.usecases.map import backdrops, map_editor, maps, terrain_editor
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.context import Club
from club.pictures import MEDIA_TYPES
from rules.campaign.maps.layout import Layout
from templates.pdf import filename
from webapp.arguments import Body, Upload
from webapp.files import FileLink, file_headers
from webapp.replies import JSON, File, JsonFile
from webapp.routing import Routes
from webapp.war import MAP

PICTURES = tuple(MEDIA_TYPES.values())

routes = Routes("Map editor")


@routes.put(MAP)
async def make(visit: Visit, body: Body[maps.MapRequest]) -> MapView:
    """Give the campaign a map."""
    return await maps.make(visit, body)


@routes.get(MAP + "/ready")
async def ready_maps(visit: Visit) -> maps.ReadyMaps:
    """The ready-made maps."""
    return await maps.ready_maps(visit)


@routes.post(MAP + "/preview", rate=limits.RECKONINGS)
async def preview(visit: Visit, body: Body[maps.MapRequest]) -> Layout:
    """Show a map without using it."""
    return await maps.preview(visit, body)


@routes.post(MAP + "/import", rate=limits.IMPORTS)
async def read_file(visit: Visit, file: Annotated[bytes, Upload(JSON)]) -> Layout:
    """Read a map's file without using it."""
    return await maps.read_file(visit, file)


@routes.get(MAP + "/export", rate=limits.PRINTS)
async def export(visit: Visit) -> FileLink:
    """Make an expiring link to the map's file."""
    return FileLink(link=f"/print/maps/{await maps.export_token(visit)}")


@routes.get("/print/maps/{token}", public=True, rate=limits.PRINTS)
async def download(club: Club, token: str) -> JsonFile:
    """The map's file behind an expiring link."""
    name, text = await maps.exported(club, token)
    headers = file_headers("attachment", filename(name, "json"))
    return web.json_response(text=text, headers=headers)


@routes.get(MAP + "/layout")
async def read_layout(visit: Visit) -> map_editor.EditorView:
    """The layout, for the editor before play starts."""
    return await map_editor.look(visit)


@routes.put(MAP + "/layout")
async def save_layout(visit: Visit, body: Body[map_editor.SaveMapRequest]) -> map_editor.EditorView:
    """Save the layout before play starts."""
    return await map_editor.save(visit, body)


@routes.get(MAP + "/terrain")
async def read_terrain(visit: Visit) -> map_editor.EditorView:
    """The terrain, for the editor during play."""
    return await terrain_editor.look(visit)


@routes.put(MAP + "/terrain")
async def save_terrain(
    visit: Visit, body: Body[map_editor.SaveMapRequest]
) -> map_editor.EditorView:
    """Save the terrain during play."""
    return await terrain_editor.save(visit, body)


@routes.get(MAP + "/backdrop")
async def show_backdrop(visit: Visit) -> Annotated[web.Response, File(*PICTURES)]:
    """The picture under the map."""
    media_type, picture = await backdrops.picture(visit)
    headers = {"Cache-Control": "private, max-age=604800", "Vary": "Authorization"}
    return web.Response(body=picture, content_type=media_type, headers=headers)


@routes.post(MAP + "/backdrop", rate=limits.IMPORTS)
async def upload_backdrop(visit: Visit, file: Annotated[bytes, Upload(*PICTURES)]) -> MapView:
    """Put a picture under the map."""
    return await backdrops.upload(visit, file)


@routes.delete(MAP + "/backdrop")
async def remove_backdrop(visit: Visit) -> MapView:
    """Remove the picture under the map."""
    return await backdrops.remove(visit)
