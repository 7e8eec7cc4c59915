"""A scene as a picture that Telegram takes as a photo, whatever the map's size."""

import asyncio
import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from club.campaigns.usecases.map.pictures import PublishedMap
from club.campaigns.views.picture import CloseUp, MapPicture
from club.context import Club, Say
from rules.campaign.board import Board
from rules.campaign.hexes import hex_at
from rules.value import Value
from rules.words import N_
from templates.languages import voice
from templates.map import close_up, drawing, legend, shapes
from templates.map.cache import PictureCache
from templates.map.labels import labels
from templates.map.shapes import centre, extent
from templates.pdf import filename, render_jpeg, render_png

LONGEST_SIDE = 2560  # Pixels of the map. Telegram shrinks a photo to about this.
NUMBERED_UP_TO = 45  # Hexes a side. Past it numbers are too small, and go along the edges.
NUMBER_SIZE, NUMBER_ABOVE = 13, 26
BLEED = 12  # How far a badge may stick out of the map.
EMOJI = re.compile("[\U0001f000-\U0001faff\u2600-\u27bf\u200d\ufe0f]")  # The fonts have none.


@dataclass(frozen=True)
class Picture:
    filename: str
    data: bytes


_latest = PictureCache()


async def map_picture(scene: MapPicture, language: str, *, lossless: bool = False) -> Picture:
    """A JPEG if it has a backdrop, as a PNG of that can outweigh what Telegram takes."""
    draw = partial(_draw, scene, language, lossless=lossless)
    return _picture(scene.title, await _latest.get((_digest(scene), language, lossless), draw))


async def close_up_picture(shown: CloseUp, language: str) -> Picture:
    async def draw() -> bytes:
        sheet, ppi = await asyncio.to_thread(close_up.sheet_and_ppi, shown)
        return await render_jpeg("map/close_up.typ", _as_json(sheet, language), ppi)

    return _picture(shown.scene.title, await _latest.get((_digest(shown), language), draw))


async def turn_picture(club: Club, turn: PublishedMap, language: str) -> Picture:
    """A faction's players share it, so the turn is read from the log only for the first."""

    async def draw() -> bytes:
        # Reading a large turn for every faction at once would hold up requests.
        async with _latest.lock(PublishedMap):
            return await _draw(await turn.scene(club), language)

    return _picture(turn.campaign.name, await _latest.get((turn.key, language), draw))


def _digest(shown: Value) -> bytes:
    return hashlib.sha256(shown.model_dump_json().encode()).digest()


def _picture(title: str, data: bytes) -> Picture:
    return Picture(filename(title, "png" if data.startswith(b"\x89PNG") else "jpg"), data)


async def _draw(scene: MapPicture, language: str, *, lossless: bool = False) -> bytes:
    sheet, ppi = await asyncio.to_thread(_sheet_and_ppi, scene, language)
    render = render_jpeg if scene.backdrop and not lossless else render_png
    return await render("map/map.typ", sheet, ppi)


def _sheet_and_ppi(scene: MapPicture, language: str) -> tuple[str, float]:
    width, height = extent(scene.known.board)
    page = max(width * 1.08, height * 0.7, 800)
    places = list(labels(scene.known.board, page))
    sheet = _sheet(scene, voice(language)) | {"page": page, "places": places}
    pixels = min(2, LONGEST_SIDE / max(page, height))
    return _as_json(sheet, language), 72 * pixels


def _as_json(sheet: dict[str, object], language: str) -> str:
    return EMOJI.sub("", json.dumps(sheet | {"language": language}, ensure_ascii=False))


def _sheet(scene: MapPicture, say: Say) -> dict[str, object]:
    known, board, banners = scene.known, scene.known.board, drawing.banners_of(scene)
    (width, height), tokens = extent(board), drawing.tokens(known, banners)
    frame = -BLEED, -BLEED, width + 2 * BLEED, height + 2 * BLEED
    played, numbered = known.turn - 1, max(board.size) <= NUMBERED_UP_TO
    when = N_("After turn {turn}") if played else N_("Before the first turn")
    hexes = list(board.hexes())
    numbers = drawing.numbers(hexes if numbered else [], NUMBER_ABOVE)
    plates = shapes.plates(((x, y) for x, y, _ in numbers), NUMBER_SIZE) if scene.backdrop else ""
    return {
        "title": scene.title,
        "when": say(when, turn=played),
        "whose": _whose(scene, say),
        "size": (width, height),
        "frame": frame,
        "land": shapes.svg(frame, [*drawing.land(scene, banners, hexes), plates]),
        "armies": shapes.svg(frame, drawing.armies(known, tokens)),
        "number_size": NUMBER_SIZE,
        "numbers": numbers,
        "bold_numbers": [],
        "rulers": [] if numbered else list(_rulers(board)),
        "counts": [(*token.at, token.scale, token.units) for token in tokens],
        "factions": list(legend.standings(scene, banners, say)),
        "signs": list(legend.signs(scene, say)),
    }


def _whose(scene: MapPicture, say: Say) -> str:
    if scene.whole_map:
        return say(N_("For the master’s eyes only"))
    for faction in scene.factions:
        if faction.id == scene.faction:
            return say(N_("Secret: {faction}"), faction=faction.name)
    return say(N_("Public map"))


def _rulers(board: Board) -> Iterator[tuple[float, float, str]]:
    (columns, rows), (width, height) = board.size, extent(board)
    for column in range(1, columns + 1):
        x, _ = centre(hex_at(column, 1))
        yield from ((x, y, f"{column:02}") for y in (-35, height + 35))
    for row in range(1, rows + 1):
        _, y = centre(hex_at(1, row))
        yield from ((x, y, f"{row:02}") for x in (-40, width + 40))
