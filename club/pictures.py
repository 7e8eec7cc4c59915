"""Checks a picture that someone sent, which every player's phone will have to draw."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from PIL import Image, UnidentifiedImageError

from rules.words import N_, Refusal

MEDIA_TYPES = {"PNG": "image/png", "JPEG": "image/jpeg", "WEBP": "image/webp"}
LONGEST_SIDE = 10_000
MOST_MEGAPIXELS = 25

warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)  # Ours is lower.


def media_type_of(picture: bytes) -> str:
    with decoded(picture) as image:
        return MEDIA_TYPES.get(image.format or "", "image/jpeg")  # A camera's MPO is a JPEG.


@contextmanager
def decoded(picture: bytes, enough: int | None = None) -> Iterator[Image.Image]:
    """It decodes every pixel, which can take 200 MB: call it in a subprocess.

    A JPEG is read at a smaller scale if that leaves its longer side `enough` pixels.
    """
    try:
        with Image.open(BytesIO(picture), formats=list(MEDIA_TYPES)) as image:
            if enough:
                image.draft(None, (enough, 1) if image.width > image.height else (1, enough))
            if max(image.size) > LONGEST_SIDE or image.width * image.height > MOST_MEGAPIXELS * 1e6:
                raise Image.DecompressionBombError
            image.load()
            yield image
    except Image.DecompressionBombError:
        message = N_(
            "The picture is too large: at most {side} pixels a side and {area} megapixels."
        )
        raise Refusal(
            "picture_too_large", message, side=LONGEST_SIDE, area=MOST_MEGAPIXELS
        ) from None
    except UnidentifiedImageError:
        message = N_("The picture must be a PNG, JPEG or WebP file.")
        raise Refusal("not_a_picture", message) from None
    except (OSError, SyntaxError, ValueError, EOFError):
        message = N_("The picture is damaged or cut short. Save it again.")
        raise Refusal("not_a_picture", message) from None
