"""A battle and its result as everyone may hear of them, if the master allows it."""

from collections.abc import Set

from rules.campaign.forces import Id
from rules.campaign.hexes import Hex
from rules.value import Value


class NamedSide(Value):
    factions: tuple[Id, ...]
    players: tuple[str, ...] = ()

    def anonymised(self, names: Set[str], mask: str) -> "NamedSide":
        return self.but(players=tuple(mask if name in names else name for name in self.players))


class AnnouncedBattle(Value):
    at: Hex
    sides: tuple[NamedSide, ...]


class AnnouncedResult(AnnouncedBattle):
    """The campaign keeps it until the next turn, so it names no player."""

    winners: tuple[Id, ...]  # None of them in a draw.
