"""Draws a photo anew: small, upright, and with nothing of its file but the pixels."""

import struct
from base64 import b64encode
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple

from PIL import ExifTags, Image

from club.pictures import decoded

LONGEST_SIDE, THUMBNAIL_SIDE = 1280, 320
MOST_BYTES, THUMBNAIL_BYTES = 200_000, 20_000
QUALITIES = (82, 70, 55)
NARROWEST = 20  # Telegram refuses a photo that is more times longer than it is wide.
TURNS = {  # By EXIF's orientation.
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class Resized(NamedTuple):
    jpeg: bytes
    thumbnail: bytes


def resized(picture: bytes) -> Resized:
    """Call it in a subprocess."""
    with decoded(picture, LONGEST_SIDE) as image:
        flat = _on_white(_upright(image))
    return Resized(
        _jpeg(flat, LONGEST_SIDE, MOST_BYTES), _jpeg(flat, THUMBNAIL_SIDE, THUMBNAIL_BYTES)
    )


def as_data_url(picture: bytes, side: int) -> str:
    """For drawing on, so what is transparent stays so. Call it in a subprocess."""
    with decoded(picture, side) as image:
        small = _shrunk(_upright(image), side)
    kind = "jpeg" if small.getchannel("A").getextrema() == (255, 255) else "png"
    small.convert("RGB" if kind == "jpeg" else "RGBA").save(file := BytesIO(), kind, quality=85)
    return f"data:image/{kind};base64,{b64encode(file.getvalue()).decode()}"


def _upright(image: Image.Image) -> Image.Image:
    """Pillow's `exif_transpose` writes every tag back, and so fails on any that is malformed."""
    with suppress(KeyError, SyntaxError, struct.error):  # Upright already, or unreadable.
        return image.transpose(TURNS[image.getexif()[ExifTags.Base.Orientation]])
    return image


def _shrunk(image: Image.Image, side: int) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white.
        image = image.point(lambda value: value / 256).convert("L")
    image = image.convert("RGBA")
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    return image


def _on_white(image: Image.Image) -> Image.Image:
    """A new image, so no metadata comes along. A strip gets margins."""
    image = _shrunk(image, LONGEST_SIDE)
    least = max(image.size) // (NARROWEST - 2) + 1
    flat = Image.new("RGB", (max(image.width, least), max(image.height, least)), "white")
    flat.paste(image, ((flat.width - image.width) // 2, (flat.height - image.height) // 2), image)
    return flat


def _jpeg(image: Image.Image, side: int, most_bytes: int) -> bytes:
    small = image.copy()
    small.thumbnail((side, side), Image.Resampling.LANCZOS)
    for quality in QUALITIES:
        small.save(file := BytesIO(), "JPEG", quality=quality, optimize=True)
        if file.tell() <= most_bytes:
            return file.getvalue()
    return _jpeg(image, max(small.size) * 3 // 4, most_bytes)
