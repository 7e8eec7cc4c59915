"""Typst layouts to PDF."""

import asyncio
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import typst

LAYOUTS = Path(__file__).parent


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
    """Lay out `sheet` in a thread, as Typst releases the GIL.

    The layout reads it with `json(bytes(sys.inputs.sheet))`, so no text in it is ever markup.
    """
    return Pdf(title, await asyncio.to_thread(_compile, layout, json.dumps(sheet)))


def compiler(layout: str, sheet: str) -> typst.Compiler:
    return typst.Compiler(
        LAYOUTS / layout, root=LAYOUTS, font_paths=_fonts(), sys_inputs={"sheet": sheet}
    )


def _compile(layout: str, sheet: str) -> bytes:
    pdf = compiler(layout, sheet).compile(format="pdf")
    assert isinstance(pdf, bytes)
    return pdf


@cache
def _fonts() -> typst.Fonts:
    """Only the fonts inside Typst, so that a sheet is the same on every machine."""
    return typst.Fonts(include_system_fonts=False)
