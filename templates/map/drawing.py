"""The map itself, layer on layer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from club.campaigns.views.picture import AlignedBackdrop, MapPicture
from rules.campaign.board import Board
from rules.campaign.events import Kind
from rules.campaign.hexes import Hex, column_and_row
from rules.campaign.knowledge import Known
from templates.map import shapes
from templates.map.shapes import GLYPHS, INK, SIGNS, Banner, Point, centre, glyph, hexagons, put

Banners = Mapping[str, Banner]

NOBODY = Banner("#77705f", "#fff", GLYPHS["emblems"]["star"])


class Token(NamedTuple):
    """One faction's presence in a hex."""

    at: Point
    scale: float
    drawing: str
    units: str  # How many, as far as is known.


def banners_of(scene: MapPicture) -> Banners:
    return defaultdict(
        lambda: NOBODY,  # For a faction that has been removed since.
        {faction.id: shapes.banner(faction, n) for n, faction in enumerate(scene.factions)},
    )


def land(
    scene: MapPicture, banners: Banners, hexes: Sequence[Hex], marks: Iterable[str] = ()
) -> Iterator[str]:
    """`hexes` are those that the picture has room for. `marks` go under places and flags."""
    known = scene.known
    yield from _ground(known, scene.backdrop, hexes)
    yield from _holdings(known, banners)
    yield from marks
    for event in known.events:
        if event.kind is Kind.MOVED and len(event.path) > 1:
            points = [centre(hex) for hex in event.path]
            yield shapes.arrow(points, banners[event.faction].colour, event.mode)
    fields = [centre(battle.at) for battle in known.battles]
    yield hexagons(fields, f'fill="none" stroke="{shapes.BLOOD}" stroke-width="5"')
    if scene.backdrop:
        disc = f'<circle r="21" fill="{shapes.PAPER}" opacity=".7"/>'
        yield from (put(centre(hex), disc) for hex in known.board.places)
    yield from _landmarks(known, banners)


def armies(known: Known, standing: list[Token]) -> Iterator[str]:
    """Drawn over the names, which must never hide a force."""
    yield from (put(token.at, token.drawing, token.scale) for token in standing)
    for x, y in (centre(battle.at) for battle in known.battles):
        yield put((x + 27, y - 28), shapes.medal(SIGNS["battle"], shapes.BLOOD), 0.9)


def numbers(hexes: Iterable[Hex], above: float) -> list[tuple[float, float, Hex]]:
    """Each hex's number with its place, so far `above` the centre."""
    return [(centre(hex)[0], centre(hex)[1] - above, hex) for hex in hexes]


def tokens(known: Known, banners: Banners) -> list[Token]:
    """Side by side in their hex, and clear of its place."""
    placed = []
    for hex, present in _present(known, banners).items():
        (x, y), count = centre(hex), len(present)
        beside = hex in known.board.places and count == 1
        scale = 0.85 if beside else min(1.1, 1.8 / count)
        for index, (drawing, units) in enumerate(present):
            shift = 24 if beside else (index - (count - 1) / 2) * 36 * scale
            placed.append(Token((x + shift, y), scale, drawing, units))
    return placed


def _present(known: Known, banners: Banners) -> dict[Hex, list[tuple[str, str]]]:
    present: dict[Hex, list[tuple[str, str]]] = {}
    stacks: dict[tuple[Hex, str, bool], int] = {}
    for force in known.forces:
        key = force.at, force.faction, force.hidden
        stacks[key] = stacks.get(key, 0) + len(force.units)
    for (hex, faction, hidden), units in sorted(stacks.items()):
        drawing = shapes.counter(banners[faction], "spy" if hidden else None)
        present.setdefault(hex, []).append((drawing, str(units)))
    for seen in known.contacts:
        drawing = shapes.contact(banners[seen.faction])
        present.setdefault(seen.at, []).append((drawing, str(len(seen.units) or "?")))
    return present


def _ground(known: Known, backdrop: AlignedBackdrop | None, hexes: Sequence[Hex]) -> Iterator[str]:
    board = known.board
    centres = {hex: centre(hex) for hex in hexes}
    yield hexagons(
        (at for hex, at in centres.items() if len(board.around(hex)) < 6),
        f'stroke="{INK}" stroke-width="6"',
    )
    for shade, colour in enumerate(shapes.LAND):
        land = (at for hex, at in centres.items() if _shade(hex) == shade)
        yield hexagons(land, f'fill="{colour}" stroke="#b5a67c"')
    if backdrop:
        yield _backdrop(backdrop, board)
        for colour, width in ((shapes.PAPER, 2.5), (INK, 1)):  # It may be dark or light.
            line = f'stroke="{colour}" stroke-width="{width}" stroke-opacity=".4"'
            yield hexagons(centres.values(), f'fill="none" {line}')
    cover = f'fill-opacity="{0.3 if backdrop else 1}"'
    for terrain, fill, sign in (
        (board.mountains, shapes.ROCK, glyph(SIGNS["mountain"], 46, shapes.PEAK, (0, 3))),
        (board.rivers, shapes.WATER, glyph(SIGNS["river"], 32, shapes.WAVE, (0, 3))),
    ):
        barriers = [centre(hex) for hex in hexes if hex in terrain]
        yield hexagons(barriers, f'fill="{fill}" {cover} stroke="{INK}" stroke-opacity=".15"')
        yield from (put(at, sign) for at in barriers)
    if sight := set(known.sight or ()):
        unseen = (at for hex, at in centres.items() if hex not in sight)
        yield hexagons(unseen, f'fill="{shapes.FOG}" opacity=".16"')


def _backdrop(backdrop: AlignedBackdrop, board: Board) -> str:
    """As the app lays it: in per cent of the board, and cut off at the board's sides."""
    (width, height), laid = shapes.extent(board), backdrop.alignment
    stretched = 'preserveAspectRatio="none"'
    return (
        f'<svg width="{width}" height="{height}" viewBox="0 0 100 100" {stretched}>'
        f'<image x="{laid.left}" y="{laid.top}" width="{laid.width}" height="{laid.height}" '
        f'opacity="{laid.opacity / 100}" {stretched} href="{backdrop.data_url}"/></svg>'
    )


def _shade(hex: Hex) -> int:
    """Neighbours never share one."""
    column, row = column_and_row(hex)
    return (row + column % 2) % 3


def _holdings(known: Known, banners: Banners) -> Iterator[str]:
    for faction in sorted(set(known.flags.values())):
        held = (centre(hex) for hex, owner in known.flags.items() if owner == faction)
        colour = banners[faction].colour
        style = f'fill="{colour}" fill-opacity=".25" stroke="{colour}" stroke-width="2.5"'
        yield hexagons(held, style, shapes.RADIUS - 2.5)


def _landmarks(known: Known, banners: Banners) -> Iterator[str]:
    for hex, place in known.board.places.items():
        yield put(centre(hex), glyph(GLYPHS["places"][place.kind], 36, INK, (0, -1)))
    for hex, owner in known.flags.items():
        x, y = centre(hex)
        yield put((x - 26, y - 9), shapes.flag(banners[owner]), 0.9)
    for x, y in map(centre, known.missions):
        yield put((x + 17, y + 10), shapes.medal(SIGNS["mission"], shapes.VIOLET), 0.8)
    for x, y in map(centre, known.finds):
        yield put((x - 24, y + 14), shapes.medal(SIGNS["find"], shapes.GOLD), 0.6)
