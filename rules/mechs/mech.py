"""One mech: a weapon, modification points, and the stats that follow (M2-M4)."""

from typing import Annotated

from pydantic import ConfigDict, Field

from rules.mechs.weapons import WEAPONS, Weapon
from rules.names import Named
from rules.value import Value

Points = Annotated[int, Field(strict=True, ge=0, le=999)]


class Stats(Value):
    hp: int
    arm: int
    dmg: int
    sp: int


BASE = Stats(hp=1, arm=0, dmg=1, sp=1)  # M2
RANGE = 3  # M2


class Upgrades(Value):
    # Points put into a misspelt stat, or into range, must not vanish unremarked.
    model_config = ConfigDict(extra="forbid")

    hp: Points = 0
    arm: Points = 0
    dmg: Points = 0
    sp: Points = 0


class Mech(Named):
    weapon: Weapon
    upgrades: Upgrades = Upgrades()

    @property
    def spent(self) -> int:
        return self.upgrades.hp + self.upgrades.arm + self.upgrades.dmg + self.upgrades.sp

    @property
    def stats(self) -> Stats:
        return Stats(
            hp=BASE.hp + self.upgrades.hp,
            arm=BASE.arm + self.upgrades.arm,
            dmg=BASE.dmg + self.upgrades.dmg + WEAPONS[self.weapon].dmg,  # M10
            sp=BASE.sp + self.upgrades.sp,
        )
