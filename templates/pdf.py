"""Typst layouts to PDF and PNG."""

import asyncio
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from io import BytesIO
from pathlib import Path

import typst
from PIL import Image

from club.subprocesses import in_subprocess
from rules.json_files import has_more_values
from rules.refusals import TooBig
from rules.words import N_, Refusal

LAYOUTS = Path(__file__).parent

# Typst takes up to 40 KB for a value, and the server would keep that memory.
LIGHT_VALUES, LIGHT_BYTES = 3_000, 200_000  # An army of 2,000 points has about a thousand.
MOST_VALUES = 30_000
HEAVY_SECONDS = 60
HEAVY_SHEETS, PICTURES = 0, -1  # Each kind runs one at a time, as one player's work would.
TOO_LONG = N_("That is too long for a PDF. Open its page in a browser, and print that.")


@dataclass(frozen=True)
class Pdf:
    title: str
    data: bytes

    @property
    def filename(self) -> str:
        return filename(self.title, "pdf")


def filename(title: str, extension: str) -> str:
    """The title's words alone, which any file system and header can hold."""
    words = " ".join(re.findall(r"[\w-]+", title))
    return f"{words[:50].strip() or 'Adjutant'}.{extension}"


async def render_pdf(layout: str, title: str, sheet: Mapping[str, object]) -> Pdf:
    """Lay out `sheet` in a thread, as Typst releases the GIL, or a long one in a subprocess.

    The layout reads it with `json(bytes(sys.inputs.sheet))`, so no text in it is ever markup.
    """
    text = json.dumps(sheet)
    work, data = partial(_compile, layout, text), text.encode()
    if len(data) <= LIGHT_BYTES and not has_more_values(data, LIGHT_VALUES):
        return Pdf(title, await asyncio.to_thread(work))
    if not has_more_values(data, MOST_VALUES):
        with suppress(Refusal):
            return Pdf(title, await in_subprocess(HEAVY_SHEETS, work, HEAVY_SECONDS))
    raise TooBig("too_long_to_print", TOO_LONG)


async def render_png(layout: str, sheet: str, ppi: float) -> bytes:
    """Always in a subprocess: Typst takes over 100 MB for a page, and keeps half as its cache."""
    return await in_subprocess(PICTURES, partial(_rasterise, layout, sheet, ppi), HEAVY_SECONDS)


async def render_jpeg(layout: str, sheet: str, ppi: float) -> bytes:
    return await in_subprocess(PICTURES, partial(_compress, layout, sheet, ppi), HEAVY_SECONDS)


def compiler(layout: str, sheet: str) -> typst.Compiler:
    return typst.Compiler(
        LAYOUTS / layout, root=LAYOUTS, font_paths=_fonts(), sys_inputs={"sheet": sheet}
    )


def _compile(layout: str, sheet: str) -> bytes:
    pdf = compiler(layout, sheet).compile(format="pdf")
    assert isinstance(pdf, bytes)
    return pdf


def _rasterise(layout: str, sheet: str, ppi: float) -> bytes:
    png = compiler(layout, sheet).compile(format="png", ppi=ppi)
    assert isinstance(png, bytes)
    return png


def _compress(layout: str, sheet: str, ppi: float) -> bytes:
    jpeg = BytesIO()
    with Image.open(BytesIO(_rasterise(layout, sheet, ppi))) as page:
        page.convert("RGB").save(jpeg, "JPEG", quality=85, subsampling=0)
    return jpeg.getvalue()


@cache
def _fonts() -> typst.Fonts:
    """Only the fonts inside Typst, so that a sheet is the same on every machine."""
    return typst.Fonts(include_system_fonts=False)
