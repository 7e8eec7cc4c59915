"""One player's part of a turn message: whom they fight, and what they owe."""

from collections.abc import Set
from datetime import datetime

from club.campaigns.model.announced import NamedSide
from club.campaigns.model.notices.base import ForceAt
from rules.campaign.hexes import Hex
from rules.value import Value


class OwnBattle(Value):
    """It holds no more than the player's brief."""

    id: str
    hexes: tuple[Hex, ...]  # Two, for a joint battle.
    enemies: tuple[NamedSide, ...]
    defends: bool
    assassination: bool
    points: int | float
    enemy_points: int | float
    over_limit: bool  # C29
    mission: bool
    date: datetime | None
    result_owed: bool


class OwnWeek(Value):
    forces: tuple[str, ...]  # The ids of those that they command.
    unordered: tuple[ForceAt, ...]
    battles: tuple[OwnBattle, ...]

    def anonymised(self, names: Set[str], mask: str) -> "OwnWeek":
        return self.but(
            battles=tuple(
                each.but(enemies=tuple(side.anonymised(names, mask) for side in each.enemies))
                for each in self.battles
            )
        )
