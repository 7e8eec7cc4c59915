"""Two mechs stand in range, face to face, and fire in turn until one falls (M6-M9, M12).

Movement, shots from behind, splash and every other mech are left out.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import lcm
from typing import NamedTuple

from rules.mechs.armlist import SIDE
from rules.mechs.mech import Mech, Upgrades
from rules.mechs.options import USUAL, Options
from rules.mechs.shots import chances_of_hits
from rules.mechs.weapons import Weapon
from rules.refusals import TooBig
from rules.words import N_, Refusal

MOST_POINTS = 30  # The work grows with the product of the two mechs' HP.

Hits = dict[int, Fraction]


class Duel(NamedTuple):
    """Our chance to win when we shoot first, and second. Short of a stalemate the rest is lost."""

    first: Fraction
    second: Fraction
    stalemate: bool = False  # M12


class Counter(NamedTuple):
    mech: Mech
    duel: Duel


def duel(ours: Mech, theirs: Mech, options: Options = USUAL) -> Duel:
    dealt, taken = _hits(ours, theirs, options), _hits(theirs, ours, options)
    if not any(dealt) and not any(taken):
        return Duel(Fraction(0), Fraction(0), stalemate=True)
    hp = ours.stats.hp
    wins = _wins_by_hp(dealt, taken, hp, theirs.stats.hp)
    second = sum((chance * wins(hp - lost) for lost, chance in taken.items()), Fraction(0))
    return Duel(wins(hp), second)


def grid(ours: Sequence[Mech], theirs: Sequence[Mech], options: Options) -> list[list[Duel]]:
    """A row for each of our mechs."""
    if max(len(ours), len(theirs)) > max(SIDE):
        message = N_("Duels are worked out for up to {most} mechs a side.")
        raise TooBig("too_many_mechs", message, most=max(SIDE))
    _check_points(mech.spent for mech in (*ours, *theirs))
    return [[duel(mech, enemy, options) for enemy in theirs] for mech in ours]


def counters(enemy: Mech, budget: int, sp: int = 0, options: Options = USUAL) -> list[Counter]:
    """The best build with each weapon, best first, with `sp` points set aside for speed.

    A coin decides who shoots first. Of builds that win equally often, the harder hitter is better.
    """
    _check_points((enemy.spent, budget))
    if sp > budget:
        raise Refusal("over_budget", N_("Speed cannot take more points than the budget has."))

    def merit(counter: Counter) -> tuple[Fraction, int]:
        return counter.duel.first + counter.duel.second, counter.mech.upgrades.dmg

    def best(weapon: Weapon) -> Counter:
        builds = _worth_trying(weapon, enemy, budget, sp, options)
        return max((Counter(mech, duel(mech, enemy, options)) for mech in builds), key=merit)

    return sorted(map(best, Weapon), key=merit, reverse=True)


def _check_points(points: Iterable[int]) -> None:
    if max(points, default=0) > MOST_POINTS:
        message = N_("Duels are worked out for mechs of up to {most} points.")
        raise TooBig("too_many_points", message, most=MOST_POINTS)


def _hits(attacker: Mech, target: Mech, options: Options) -> Hits:
    return chances_of_hits(attacker.weapon, attacker.stats.dmg, target.stats.arm, options=options)


def _wins_by_hp(dealt: Hits, taken: Hits, our_hp: int, their_hp: int) -> Callable[[int], Fraction]:
    """Our chance to win, shooting first, with any HP up to `our_hp`.

    A round of misses changes nothing, so only the other rounds are weighed, and each of those
    costs someone HP. No chance can then have a denominator beyond `certain`, which lets whole
    numbers stand in for the much slower fractions.
    """
    chances = {(i, j): dealt[i] * taken[j] for i, j in product(dealt, taken) if i or j}
    scale = lcm(*(chance.denominator for chance in chances.values()))
    rounds = [(i, j, int(chance * scale)) for (i, j), chance in chances.items()]
    total = sum(weight for _, _, weight in rounds)
    certain = total ** (our_hp + their_hp)

    # The table starts with the states in which someone has fallen. We fire first in each round,
    # so a round that fells both is ours.
    ours_down, theirs_down = max(taken), max(dealt)
    wins = [[certain] * theirs_down + [0] * their_hp for _ in range(ours_down + our_hp)]
    for ours in range(ours_down, len(wins)):
        row, after = wins[ours], [(wins[ours - j], i, weight) for i, j, weight in rounds]
        for theirs in range(theirs_down, len(row)):
            row[theirs] = sum([then[theirs - i] * weight for then, i, weight in after]) // total
    return lambda hp: Fraction(wins[ours_down + hp - 1][-1], certain)


def _worth_trying(
    weapon: Weapon, enemy: Mech, budget: int, sp: int, options: Options
) -> Iterator[Mech]:
    """A point of DMG or ARM that changes no chance against this enemy does more as HP."""
    free = budget - sp

    def build(dmg: int = 0, arm: int = 0) -> Mech:
        return Mech(weapon=weapon, upgrades=Upgrades(hp=free - dmg - arm, arm=arm, dmg=dmg, sp=sp))

    dmgs = _steps([_hits(build(dmg=points), enemy, options) for points in range(free + 1)])
    arms = _steps([_hits(enemy, build(arm=points), options) for points in range(free + 1)])
    return (build(dmg, arm) for dmg, arm in product(dmgs, arms) if dmg + arm <= free)


def _steps(by_points: list[Hits]) -> list[int]:
    return [points for points, hits in enumerate(by_points) if by_points.index(hits) == points]
