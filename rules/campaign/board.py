"""The part of the map that everyone knows: terrain and places (C7, C37)."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

from pydantic import Field, PlainSerializer

from rules.campaign.hexes import LONGEST_SIDE, Hex, column_and_row, hex_at, neighbours
from rules.names import Named
from rules.rosters.unit import MOST_POINTS
from rules.value import Value
from rules.words import N_

Side = Annotated[int, Field(ge=1, le=LONGEST_SIDE)]
Hexes = Annotated[frozenset[Hex], PlainSerializer(sorted, list[str], when_used="json")]


class PlaceKind(StrEnum):
    DISTRICT = "district"
    FACTORY = "factory"
    BASTION = "bastion"
    FORT = "fort"
    CITADEL = "citadel"
    OTHER = "other"


PLACE_NAMES = {
    PlaceKind.DISTRICT: N_("Residential district"),
    PlaceKind.FACTORY: N_("Factory"),
    PlaceKind.BASTION: N_("Bastion"),
    PlaceKind.FORT: N_("Fort"),
    PlaceKind.CITADEL: N_("Citadel"),
    PlaceKind.OTHER: N_("Other place"),
}


class Place(Named):
    kind: PlaceKind = PlaceKind.OTHER
    points: int = Field(default=0, ge=0, le=MOST_POINTS)  # C36: the upkeep that it yields.


class Board(Value):
    size: tuple[Side, Side]  # Columns, rows.
    mountains: Hexes = frozenset()
    rivers: Hexes = frozenset()
    places: dict[Hex, Place] = {}

    def has(self, hex: Hex) -> bool:
        column, row = column_and_row(hex)
        return 1 <= column <= self.size[0] and 1 <= row <= self.size[1]

    def is_barrier(self, hex: Hex) -> bool:
        return hex in self.mountains or hex in self.rivers

    def around(self, hex: Hex) -> list[Hex]:
        return [near for near in neighbours(hex) if self.has(near)]

    def hexes(self) -> Iterator[Hex]:
        columns, rows = self.size
        return (hex_at(c, r) for c in range(1, columns + 1) for r in range(1, rows + 1))
