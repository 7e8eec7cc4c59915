"""A photo is stored small, upright, and with nothing but its pixels."""

import random
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageOps, PngImagePlugin

from club.resizing import MOST_BYTES, THUMBNAIL_BYTES, resized
from rules.words import Refusal
from tests.harness.pictures import picture


def saved(image, kind, **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def opened(jpeg):
    return Image.open(BytesIO(jpeg))


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp"])
def test_it_is_turned_upright_and_loses_its_metadata(kind):
    image, exif, texts = Image.new("RGB", (200, 100)), Image.Exif(), PngImagePlugin.PngInfo()
    image.paste("red", (0, 0, 100, 100))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Model] = 6, "private"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSAreaInformation: b"private"}
    texts.add_text("Comment", "private")
    extras = dict.fromkeys(("xmp", "icc_profile", "comment"), b"private")
    for jpeg in resized(saved(image, kind, exif=exif, pnginfo=texts, **extras)):
        stored = opened(jpeg)
        assert stored.size == (100, 200) and stored.getpixel((50, 20))[0] > 200
        assert b"private" not in jpeg and [name for name, _ in stored.applist] == ["APP0"]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_malformed_tag_does_not_keep_it_from_being_turned(orientation):
    image, exif = Image.new("L", (32, 16)), Image.Exif()
    image.paste(255, (0, 0, 8, 8))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Model] = orientation, "Phone"
    upright = ImageOps.exif_transpose(opened(saved(image, "png", exif=exif)))
    text_for_a_number = exif.tobytes().replace(b"\x01\x10", b"\x01\x1a")
    stored = opened(resized(saved(image, "png", exif=text_for_a_number)).jpeg)
    assert stored.convert("1", dither=Image.Dither.NONE).tobytes() == upright.convert("1").tobytes()


def test_a_panorama_is_read_at_a_smaller_scale():
    assert opened(resized(picture("jpeg", (12_800, 1000), "L")).jpeg).size == (1280, 100)


def test_even_noise_fits_the_limits():
    noise = Image.frombytes("L", (1400, 1050), random.Random(1).randbytes(1400 * 1050))
    jpeg, thumbnail = resized(saved(noise, "jpeg", quality=95))
    assert len(jpeg) <= MOST_BYTES and len(thumbnail) <= THUMBNAIL_BYTES


@pytest.mark.parametrize(
    ("file", "grey"),
    [
        (picture("png", mode="RGBA"), 255),
        (picture("png", mode="P"), 0),
        (picture("jpeg", mode="CMYK"), 255),
        (saved(Image.new("I;16", (8, 8), 0x8000), "png"), 128),
    ],
    ids=["transparent", "palette", "CMYK", "16 bits"],
)
def test_every_mode_keeps_its_look(file, grey):
    assert opened(resized(file).jpeg).getpixel((4, 4)) == pytest.approx((grey,) * 3, abs=2)


def test_a_strip_gets_the_margins_that_telegram_asks_for():
    width, height = opened(resized(picture("png", (4000, 2))).jpeg).size
    assert width == 1280 and width <= 20 * height


@pytest.mark.parametrize(
    "file", [b"", picture("gif"), picture("jpeg", (99, 99))[:400], picture("png", (10_001, 1))]
)
def test_what_is_no_usable_picture_is_refused(file):
    with pytest.raises(Refusal):
        resized(file)
