"""The picture's pieces, as SVG. Words are left to Typst, so none of them can become markup."""

import json
from collections.abc import Iterable, Sequence
from html import escape
from math import atan2, degrees, sqrt
from pathlib import Path
from typing import NamedTuple

from club.campaigns.model.campaign import Faction
from rules.campaign.board import Board
from rules.campaign.hexes import Hex, column_and_row
from rules.movement import Mode

Point = tuple[float, float]

GLYPHS = json.loads(Path(__file__).with_name("glyphs.json").read_text("utf-8"))
SIGNS: dict[str, str] = GLYPHS["signs"]
RADIUS = 40
ACROSS, DOWN = RADIUS * 1.5, RADIUS * sqrt(3)
INK, PAPER, BLOOD, GOLD, FOG = "#2b2419", "#fbf6e7", "#a5201a", "#9a7414", "#4a4a52"
VIOLET = "#6a3d9a"
LAND = ("#eadfbd", "#e6dab5", "#ede3c4")
ROCK, PEAK, WATER, WAVE = "#c3b08c", "#6b5a40", "#a3c6d1", "#5f95aa"
DASHES = {Mode.MARCH: "12 7", Mode.LEAP: "0.1 9"}


class Banner(NamedTuple):
    colour: str
    ink: str  # Reads well on the colour.
    emblem: str


def banner(faction: Faction, index: int) -> Banner:
    emblems = list(GLYPHS["emblems"].values())
    red, green, blue = bytes.fromhex(faction.colour.removeprefix("#"))
    light = 0.3 * red + 0.59 * green + 0.11 * blue > 165
    emblem = GLYPHS["emblems"].get(faction.emblem, emblems[index % len(emblems)])
    return Banner(escape(faction.colour), INK if light else "#fff", emblem)


def centre(hex: Hex) -> Point:
    column, row = column_and_row(hex)
    return RADIUS + (column - 1) * ACROSS, DOWN * (row - column % 2 / 2)


def svg(box: Sequence[float], parts: Iterable[str]) -> str:
    view = " ".join(f"{number:.1f}" for number in box)
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" stroke-linejoin="round">'
    return f"{head}{''.join(parts)}</svg>"


def extent(board: Board) -> Point:
    columns, rows = board.size
    return columns * ACROSS + RADIUS / 2, (rows + 0.5) * DOWN


def put(at: Point, drawing: str, scale: float = 1) -> str:
    return f'<g transform="translate({at[0]:.1f} {at[1]:.1f}) scale({scale:.3f})">{drawing}</g>'


def hexagons(centres: Iterable[Point], style: str, radius: float = RADIUS) -> str:
    half, rise = radius / 2, radius * sqrt(3) / 2
    sides = f"l{half} {-rise:.2f}h{radius}l{half} {rise:.2f}l{-half} {rise:.2f}h{-radius}z"
    outlines = "".join(f"M{x - radius:.1f} {y:.2f}{sides}" for x, y in centres)
    return f'<path d="{outlines}" {style}/>' if outlines else ""


def plates(centres: Iterable[Point], size: float) -> str:
    """What keeps hexes' numbers of this size readable on any ground."""
    lines = "".join(f"M{x - size * 0.85:.1f} {y:.1f}h{size * 1.7:.1f}" for x, y in centres)
    style = f'stroke="{PAPER}" stroke-width="{size}" stroke-linecap="round" opacity=".85"'
    return f'<path d="{lines}" {style}/>' if lines else ""


def glyph(path: str, size: float, colour: str, at: Point = (0, 0)) -> str:
    corner = at[0] - size / 2, at[1] - size / 2
    return put(corner, f'<path d="{path}" fill="{colour}" fill-rule="evenodd"/>', size / 24)


def flag(of: Banner) -> str:
    cloth = f'<path d="M-9 -13H9V13L0 8L-9 13Z" fill="{of.colour}" stroke="{PAPER}"/>'
    bar = f'<path d="M-11 -13H11" stroke="{INK}" stroke-width="2" stroke-linecap="round"/>'
    return cloth + bar + glyph(of.emblem, 14, of.ink, (0, -3))


def counter(of: Banner, sign: str | None = None) -> str:
    """A force of one's own side."""
    square = '<rect x="-16" y="-16" width="32" height="32" rx="6"'
    drawn = put((1.5, 2.5), f'{square} fill="{INK}" opacity=".45"/>')
    drawn += f'{square} fill="{of.colour}" stroke="{PAPER}" stroke-width="2"/>'
    drawn += glyph(of.emblem, 23, of.ink)
    return drawn + (put((-13, -13), medal(SIGNS[sign], INK), 0.55) if sign else "")


def contact(of: Banner) -> str:
    ring = f'<circle r="16" fill="{of.colour}" stroke="{INK}" stroke-width="2.5"'
    return f'{ring} stroke-dasharray="5 3.4"/>' + glyph(of.emblem, 20, of.ink)


def medal(sign: str, colour: str) -> str:
    disc = f'<circle r="15" fill="{colour}" stroke="{PAPER}" stroke-width="2"/>'
    return disc + glyph(sign, 20, PAPER)


def arrow(
    points: Sequence[Point], colour: str, mode: Mode | None = None, *, short: float = 0.42
) -> str:
    """It stops `short` of its last point, where a force may stand, by that part of a step."""
    (from_x, from_y), (x, y) = points[-2:]
    tip = x + (from_x - x) * short, y + (from_y - y) * short
    way = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in (*points[:-1], tip))
    line = f'<path d="{way}" fill="none" stroke-linecap="round"'
    turn = degrees(atan2(y - from_y, x - from_x))
    head = f'<path d="M10 0L-7 -9L-4 0L-7 9Z" transform="rotate({turn:.0f})" fill="{colour}"'
    dashes = DASHES.get(mode or Mode.NORMAL, "none")
    return (
        f'{line} stroke="{PAPER}" stroke-width="8" opacity=".7"/>'
        f'{line} stroke="{colour}" stroke-width="4.5" stroke-dasharray="{dashes}"/>'
    ) + put(tip, f'{head} stroke="{PAPER}"/>')
