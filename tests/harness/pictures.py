"""Pictures to upload, and pictures in place of drawn maps."""

from hashlib import sha256
from io import BytesIO

from PIL import Image

from templates.map import picture as map_picture


def picture(kind="png", size=(8, 8), mode="RGB"):
    file = BytesIO()
    Image.new(mode, size).save(file, kind)
    return file.getvalue()


def skip_drawing(patch):
    """Drawing a map takes half a second. This one still changes with whatever would be drawn."""

    async def render(layout, sheet, ppi):
        return picture("png") + sha256(f"{layout}{sheet}{ppi}".encode()).digest()

    patch.setattr(map_picture, "render_png", render)
    patch.setattr(map_picture, "render_jpeg", render)
    patch.setattr(map_picture, "_latest", map_picture.PictureCache())
