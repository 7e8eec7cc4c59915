"""Forces plant their flags where they end (C19)."""

from collections.abc import Iterator, Mapping

from rules.campaign.board import Board
from rules.campaign.events import Event, Kind
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.campaign.movement import Mode
from rules.campaign.movers import riders
from rules.campaign.phases.theatre import Piece, Theatre
from rules.campaign.rulebook import Rulebook


def capture(theatre: Theatre) -> None:
    for hex, pieces in sorted(theatre.visible().items()):
        if theatre.has_battle(hex) or theatre.flags.get(hex) in pieces[0].side:
            continue
        able = [p for p in pieces if captures(p.force, p.order.mode, theatre.board, theatre.rules)]
        if able:
            faction = min(able, key=Piece.precedence).force.faction
            theatre.events += planted(hex, faction, theatre.flags, theatre.board)
            theatre.flags[hex] = faction


def captures(force: Force, mode: Mode, board: Board, rules: Rulebook) -> bool:
    """Whether it has a unit that can take its hex. Over a barrier, riders stay aboard."""
    if mode is Mode.MARCH:
        return False
    landed = list(force.units)
    if board.is_barrier(force.at):
        aboard = riders(force, mode, rules)
        landed = [u for u in landed if rules.gaits[u.type].ends_on != "any" and u.id not in aboard]
    return any(rules.gaits[unit.type].captures for unit in landed)


def planted(hex: Hex, faction: str, flags: Mapping[Hex, str], board: Board) -> Iterator[Event]:
    """C37: the flags on places are public. The loser of an open hex only sees its flag go."""
    losers = (flags[hex],) if hex in flags else ()
    public = hex in board.places
    yield Event(
        kind=Kind.CAPTURED, rule="C19", faction=faction, at=hex, others=losers, public=public
    )
    if losers and not public:
        yield Event(kind=Kind.FLAG_LOST, rule="C19", faction=losers[0], at=hex)
