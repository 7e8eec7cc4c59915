"""The force chart, which makes units an army (C30)."""

from collections import Counter
from collections.abc import Iterable

from pydantic import Field

from rules.rosters.unit import Role
from rules.value import Value


class Slots(Value):
    fewest: int = Field(ge=0, le=99)
    most: int = Field(ge=0, le=99)


STANDARD_CHART = {
    Role.HQ: Slots(fewest=1, most=2),
    Role.TROOPS: Slots(fewest=2, most=6),
    Role.ELITES: Slots(fewest=0, most=3),
    Role.FAST_ATTACK: Slots(fewest=0, most=3),
    Role.HEAVY_SUPPORT: Slots(fewest=0, most=3),
}
BATTLE_POINTS = 2_000  # C29


class Filled(Slots):
    role: Role
    count: int

    @property
    def fits(self) -> bool:
        return self.fewest <= self.count <= self.most


def fill(roles: Iterable[Role], chart: dict[Role, Slots] = STANDARD_CHART) -> list[Filled]:
    """A role that the chart does not list takes no slot."""
    counts = Counter(roles)
    return [Filled(**dict(slots), role=role, count=counts[role]) for role, slots in chart.items()]


def is_army(roles: Iterable[Role], chart: dict[Role, Slots] = STANDARD_CHART) -> bool:
    return all(slots.fits for slots in fill(roles, chart))
