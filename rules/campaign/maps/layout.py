"""A map apart from any campaign. Its seats are numbered from 0, and factions take them in order."""

from typing import Annotated

from pydantic import Field

from rules.campaign.board import Board
from rules.campaign.hexes import Hex
from rules.campaign.position import Find
from rules.value import Value
from rules.words import N_, Refusal

MOST_SEATS = 16
MOST_PLACES = 500  # And as many finds. The fullest map then still fits in one request.

Seat = Annotated[int, Field(ge=0, lt=MOST_SEATS)]


class Layout(Value):
    board: Board
    finds: dict[Hex, Find] = {}
    flags: dict[Hex, Seat] = {}
    homes: tuple[Hex | None, ...] = Field(default=(), max_length=MOST_SEATS)  # By seat.

    @property
    def seats(self) -> int:
        return max(len(self.homes), max(self.flags.values(), default=-1) + 1)

    def check(self) -> None:
        board = self.board
        if max(len(board.places), len(self.finds)) > MOST_PLACES:
            message = N_("A map holds at most {limit} places and as many finds.")
            raise Refusal("too_many", message, limit=MOST_PLACES)
        homes = [home for home in self.homes if home]
        marked = {*board.mountains, *board.rivers, *board.places, *self.finds, *self.flags, *homes}
        faults = {
            N_("Hex {hex} is off the map."): [hex for hex in marked if not board.has(hex)],
            N_("Hex {hex} cannot be both a mountain and a river."): board.mountains & board.rivers,
            N_("The home in {hex} must be on open ground."): list(filter(board.is_barrier, homes)),
            N_("Two factions cannot both start in {hex}."): [
                home for home in homes if homes.count(home) > 1
            ],
        }
        for message, hexes in faults.items():
            if hexes:
                raise Refusal("bad_map", message, hex=min(hexes))


def walks(board: Board, start: Hex) -> dict[Hex, int]:
    """How many steps over open ground each hex is from `start`. Those cut off are left out."""
    steps, queue = {start: 0}, [start]
    for hex in queue:
        for near in board.around(hex):
            if near not in steps and not board.is_barrier(near):
                steps[near] = steps[hex] + 1
                queue.append(near)
    return steps
