"""The key under the picture. It explains only what the picture shows."""

from collections.abc import Iterator

from club.campaigns.text.events import holdings, tally
from club.campaigns.views.picture import MapPicture
from club.context import Say
from rules.campaign.board import PLACE_NAMES
from rules.campaign.events import Kind
from rules.movement import Mode
from rules.words import N_
from templates.map import shapes
from templates.map.drawing import NOBODY, Banners
from templates.map.shapes import GLYPHS, INK, SIGNS, glyph, hexagons

ICON = (-20, -20, 40, 40)
WAYS = {Mode.NORMAL: N_("Last turn’s move"), Mode.MARCH: N_("March"), Mode.LEAP: N_("Leap")}


def standings(scene: MapPicture, banners: Banners, say: Say) -> Iterator[dict[str, str]]:
    held = holdings(scene.known)
    for faction in scene.factions:
        yield {
            "icon": shapes.svg((-14, -15, 28, 30), [shapes.flag(banners[faction.id])]),
            "name": faction.name,
            "detail": tally(held.get(faction.id, []), say),
        }


def signs(scene: MapPicture, say: Say) -> Iterator[dict[str, str]]:
    for shown, drawing, name in _signs(scene):
        if shown:
            yield {"icon": shapes.svg(ICON, [drawing]), "name": say(name)}


def _signs(scene: MapPicture) -> Iterator[tuple[object, str, str]]:
    known, board = scene.known, scene.known.board
    kinds = {place.kind for place in board.places.values()}
    for kind, name in PLACE_NAMES.items():
        yield kind in kinds, glyph(GLYPHS["places"][kind], 32, INK), name
    peak, wave = glyph(SIGNS["mountain"], 24, shapes.PEAK), glyph(SIGNS["river"], 20, shapes.WAVE)
    yield board.mountains, _tile(shapes.ROCK) + peak, N_("Mountains")
    yield board.rivers, _tile(shapes.WATER) + wave, N_("River")
    yield known.sight, _tile("#d0c7ac"), N_("Out of sight")
    yield known.forces, shapes.counter(NOBODY), N_("Force and its units")
    spies = any(force.hidden for force in known.forces)
    yield spies, shapes.medal(SIGNS["spy"], INK), N_("Hidden spies")
    yield known.contacts, shapes.contact(NOBODY), N_("Enemy sighted")
    yield known.battles, shapes.medal(SIGNS["battle"], shapes.BLOOD), N_("Battle")
    yield known.missions, shapes.medal(SIGNS["mission"], shapes.VIOLET), N_("Special mission")
    yield known.finds, shapes.medal(SIGNS["find"], shapes.GOLD), N_("Hidden find")
    modes = {event.mode for event in known.events if event.kind is Kind.MOVED}
    for mode, name in WAYS.items():
        yield mode in modes, shapes.arrow([(-17, 0), (29, 0)], NOBODY.colour, mode), name


def _tile(colour: str) -> str:
    return hexagons([(0, 0)], f'fill="{colour}"', 19)
