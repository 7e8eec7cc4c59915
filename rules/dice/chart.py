"""Exact odds cut down to what a screen can show. Nothing is rounded before this."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import ceil, nextafter

from rules.dice.expressions import Formula
from rules.dice.odds import Odds, odds

TAIL = Fraction(1, 2000)


@dataclass(frozen=True, slots=True)
class Bar:
    low: int
    high: int
    chance: float  # Of a total from `low` to `high`.
    at_least: float  # Of `low` or more.


@dataclass(frozen=True, slots=True)
class Chart:
    mean: float
    bars: tuple[Bar, ...]


def chart_of(formula: Formula, most_bars: int) -> Chart:
    return chart(odds(formula), most_bars)


def chart(chances: Odds, most_bars: int) -> Chart:
    """The unlikely ends are left off. With too many totals still, neighbours share a bar."""
    totals = sorted(chances)
    at_most = dict(zip(totals, accumulate(chances[total] for total in totals), strict=True))
    at_least = {total: 1 - at_most[total] + chances[total] for total in totals}
    totals = [total for total in totals if min(at_most[total], at_least[total]) > TAIL]
    width = ceil(len(totals) / most_bars)
    bars = []
    for start in range(0, len(totals), width):
        low, high = totals[start], totals[start : start + width][-1]
        chance = at_most[high] + at_least[low] - 1
        bars.append(Bar(low, high, _rounded(chance), _rounded(at_least[low])))
    return Chart(float(sum(total * chance for total, chance in chances.items())), tuple(bars))


def _rounded(chance: Fraction) -> float:
    """Only what is certain comes to 1."""
    return 1 if chance == 1 else min(float(chance), nextafter(1, 0))
