"""A part of the map, near enough for a phone to show the hexes' numbers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from club.campaigns.views.picture import CloseUp
from rules.campaign.board import Board
from rules.campaign.hexes import Hex
from rules.movement import Mode
from templates.map import drawing, shapes
from templates.map.labels import labels
from templates.map.shapes import ACROSS, DOWN, INK, PAPER, RADIUS, centre, hexagons

PIXELS = 1080  # Of the longer side: a phone's width.
SMALLEST = 6 * ACROSS
MARGIN = DOWN  # From the outermost centres.
BORDER = 6  # Shown past the map's edge.
MOST_OBLONG = 4 / 3  # A chat crops a picture that is much longer than wide.
NUMBERED_UP_TO = 24 * ACROSS  # On a wider frame only the hexes that matter have a number.
ENLARGED_FROM, MOST_ZOOM = 16 * ACROSS, 2  # Forces that are far apart must still be seen.
NUMBER_SIZE, NUMBER_ABOVE = 15, 25
MARKS = {Mode.NORMAL: "#1f9d4d", Mode.MARCH: "#e8820c", Mode.LEAP: "#2f7de1"}
DASHED = {Mode.MARCH: "12 5", Mode.LEAP: "5 3"}  # For an eye that cannot tell the colours.


class Frame(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def touches(self, hex: Hex) -> bool:
        x, y = centre(hex)
        across = self.left - RADIUS < x < self.left + self.width + RADIUS
        return across and self.top - RADIUS < y < self.top + self.height + RADIUS

    def shows_number(self, hex: Hex) -> bool:
        """Whole, as a part of one would read as another."""
        (x, y), half = centre(hex), NUMBER_SIZE * 1.25
        across = self.left + half < x < self.left + self.width - half
        return across and self.top < y - NUMBER_ABOVE - NUMBER_SIZE / 2 < self.top + self.height


def frame_around(hexes: Sequence[Hex], board: Board) -> Frame:
    xs, ys = zip(*map(centre, hexes), strict=True)
    width, height = (max(max(each) - min(each) + 2 * MARGIN, SMALLEST) for each in (xs, ys))
    width, height = max(width, height / MOST_OBLONG), max(height, width / MOST_OBLONG)
    across, down = shapes.extent(board)
    return Frame(_start(xs, width, across), _start(ys, height, down), width, height)


def _start(centres: Sequence[float], length: float, whole: float) -> float:
    """Centred on these, but moved in from the map's edge, where there is nothing to see."""
    spare = whole + 2 * BORDER - length
    wanted = (min(centres) + max(centres) - length) / 2 + BORDER
    return (spare / 2 if spare < 0 else min(max(wanted, 0), spare)) - BORDER


def sheet_and_ppi(shown: CloseUp) -> tuple[dict[str, object], float]:
    scene = shown.scene.but(known=shown.scene.known.but(events=()))  # Old arrows would mislead.
    known, banners = scene.known, drawing.banners_of(scene)
    frame = frame_around(shown.around, known.board)
    side = max(frame.width, frame.height)
    hexes = list(filter(frame.touches, known.board.hexes()))
    marked = {*shown.around, *shown.reach}
    bold = drawing.numbers((hex for hex in hexes if hex in marked), NUMBER_ABOVE)
    others = (hex for hex in hexes if hex not in marked and frame.shows_number(hex))
    plain = drawing.numbers(others if side <= NUMBERED_UP_TO else (), NUMBER_ABOVE)
    zoom = min(max(1, side / ENLARGED_FROM), MOST_ZOOM)
    tokens = [each._replace(scale=each.scale * zoom) for each in drawing.tokens(known, banners)]
    land = list(drawing.land(scene, banners, hexes, _marks(shown)))
    land += [_plates(plain)] if scene.backdrop else []
    armies = [*_arrows(shown, banners), *drawing.armies(known, tokens), _plates(bold)]
    near = known.board.places.keys() & hexes
    named = known.board.but(places={hex: known.board.places[hex] for hex in sorted(near)})
    sheet: dict[str, object] = {
        "frame": frame,
        "land": shapes.svg(frame, land),
        "armies": shapes.svg(frame, armies),
        "number_size": NUMBER_SIZE,
        "numbers": plain,
        "bold_numbers": bold,
        "rulers": [],
        "places": list(labels(named, side)),
        "counts": [(*token.at, token.scale, token.units) for token in tokens],
    }
    return sheet, 72 * PIXELS / side


def _plates(numbers: Sequence[tuple[float, float, Hex]]) -> str:
    return shapes.plates(((x, y) for x, y, _ in numbers), NUMBER_SIZE)


def _marks(shown: CloseUp) -> Iterator[str]:
    for mode, colour in MARKS.items():
        reached = [centre(hex) for hex, by in shown.reach.items() if by is mode]
        yield hexagons(reached, f'fill="none" stroke="{PAPER}" stroke-width="6"', RADIUS - 4)
        line = f'stroke="{colour}" stroke-width="3" stroke-dasharray="{DASHED.get(mode, "none")}"'
        yield hexagons(reached, f'fill="{colour}" fill-opacity=".16" {line}', RADIUS - 4)
    if shown.selected:
        for colour, width in ((PAPER, 8), (INK, 4)):
            style = f'fill="none" stroke="{colour}" stroke-width="{width}"'
            yield hexagons([centre(shown.selected)], style)


def _arrows(shown: CloseUp, banners: drawing.Banners) -> Iterator[str]:
    for path in shown.paths:
        points = [centre(hex) for hex in path.hexes]
        yield shapes.arrow(points, banners[path.faction].colour, path.mode, short=0.12)
