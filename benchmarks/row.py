"""What a benchmark gives: a figure, its baseline, and the target for their ratio."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    at_least: float | None = None
    at_most: float | None = None

    def holds(self, ratio: float) -> bool:
        low_enough = self.at_most is None or ratio <= self.at_most
        return low_enough and (self.at_least is None or ratio >= self.at_least)

    def __str__(self) -> str:
        bounds = (("≥", self.at_least), ("≤", self.at_most))
        return ", ".join(f"{sign} {bound:g}×" for sign, bound in bounds if bound is not None)


@dataclass(frozen=True)
class Check:
    """A further condition, worded with what was found: "41 KB, of at most 60"."""

    found: str
    holds: bool


@dataclass(frozen=True)
class Row:
    work: str
    figure: float
    against: str
    baseline: float
    unit: str  # Of both figures.
    target: Target
    checks: tuple[Check, ...] = ()
    note: str = ""  # Whatever else helps to read the figures.

    @property
    def ratio(self) -> float:
        return self.figure / self.baseline

    @property
    def holds(self) -> bool:
        return self.target.holds(self.ratio) and all(check.holds for check in self.checks)
