"""What a force is told to do in a turn: a move, then an action (C8)."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, StringConstraints

from rules.campaign.forces import MOST_EXTRAS, Force, Id, Units
from rules.campaign.hexes import Hex
from rules.movement import Mode
from rules.rosters.unit import MOST_DEDICATED
from rules.value import Value

LONGEST_PATH = 200
LONGEST_TEXT = 1_000
MOST_RECRUITS = 50
MOST_WITH_TRANSPORTS = MOST_RECRUITS * (1 + MOST_DEDICATED)  # C38

ActionId = Annotated[str, StringConstraints(pattern=r"^[a-z_]{1,32}$")]  # One of `actions`.


class Action(StrEnum):
    """The actions that rules outside their own modules refer to."""

    SEIZE = "seize"  # C20
    TAIL = "tail"  # C23
    MUSTER = "muster"  # C27


class OrderFields(Value):
    """What an order says, whoever it is for."""

    mode: Mode = Mode.NORMAL
    path: tuple[Hex, ...] = Field(default=(), max_length=LONGEST_PATH)  # C9: the hexes entered.
    action: ActionId | None = None
    more: tuple[ActionId, ...] = Field(default=(), max_length=MOST_EXTRAS)  # C8: extra actions.
    text: str = Field(default="", max_length=LONGEST_TEXT)  # For the master to read (C24, C28).
    target: Id | None = Field(default=None, exclude_if=lambda id: id is None)  # C23: a faction.

    @property
    def actions(self) -> tuple[ActionId, ...]:
        return (self.action, *self.more) if self.action else self.more

    def with_actions(self, actions: Sequence[ActionId]) -> Self:
        return self.but(action=actions[0] if actions else None, more=tuple(actions[1:]))

    def end(self, start: Hex) -> Hex:
        """Where it takes a force that nothing stops."""
        return self.path[-1] if self.path else start


class Order(OrderFields):
    force: Id
    recruits: Units = Field(default=(), max_length=MOST_WITH_TRANSPORTS)  # C27
    # C5: for an order written ahead of a result, the hex in which it expects the force.
    start: Hex | None = Field(default=None, exclude_if=lambda start: start is None)


class Muster(Value):
    """C27: the order of a faction that has no force left to muster with."""

    faction: Id
    player: int | None = None
    at: Hex
    recruits: Units = Field(min_length=1, max_length=MOST_WITH_TRANSPORTS)

    @property
    def force(self) -> Force:
        """The one that the recruits form."""
        first = self.recruits[0].id
        return Force(
            id=first, faction=self.faction, player=self.player, at=self.at, units=self.recruits
        )
