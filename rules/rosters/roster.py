"""A player's units, and what there is to say about them."""

from collections.abc import Iterator

from pydantic import Field

from rules.names import Named
from rules.rosters.chart import BATTLE_POINTS, Filled, fill, is_army
from rules.rosters.unit import Unit, total
from rules.value import Value
from rules.words import N_

MOST_UNITS = 500


class Remark(Value):
    """`unit` is the index of the unit that it is about, if it is about one."""

    code: str
    message: str
    facts: dict[str, int | float | str] = {}
    unit: int | None = None


class Roster(Named):
    units: tuple[Unit, ...] = Field(default=(), max_length=MOST_UNITS)

    @property
    def points(self) -> int | float:
        return total(unit.points for unit in self.units)

    @property
    def chart(self) -> list[Filled]:
        return fill(unit.role for unit in self.units)

    @property
    def army(self) -> bool:
        return is_army(unit.role for unit in self.units)

    def warnings(self) -> Iterator[Remark]:
        if self.points > BATTLE_POINTS:  # C29
            yield Remark(
                code="over_battle_limit",
                message=N_("That is {over} over a battle’s {limit}: the rest are reinforcements."),
                facts={"over": total([self.points, -BATTLE_POINTS]), "limit": BATTLE_POINTS},
            )
        if any(unit.allied for unit in self.units):  # C6
            yield Remark(
                code="allied_detachment",
                message=N_("There is an allied detachment. One player commands only one army."),
            )
