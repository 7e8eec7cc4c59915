"""What a shot needs, and its exact chances (M7-M9, M11)."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import comb

from rules.mechs.options import USUAL, Options
from rules.mechs.weapons import WEAPONS, Weapon

D6 = range(1, 7)
LONGEST_LEAD = 5  # A six against a one.


def armour_against(weapon: Weapon, arm: int, options: Options = USUAL) -> int:
    """What the target adds to its die."""
    left = arm - WEAPONS[weapon].pierce  # M9
    return max(left, 0) if options.armour_stops_at_zero else left


def lead_needed(weapon: Weapon, dmg: int, arm: int, options: Options = USUAL) -> int:
    """The least that the attacker's die minus the defender's must come to, for a hit.

    `dmg` is as on the armlist, so a rocket's bonus is in it already (M10).
    """
    return armour_against(weapon, arm, options) - dmg + (not options.tie_hits)  # M7


def attack_dice(rear: bool) -> int:
    return 2 if rear else 1  # M11


@cache
def chance_of_lead(lead: int, rear: bool = False) -> Fraction:
    """The chance that the attacker's die is ahead of the defender's by `lead` or more."""
    falls = list(product(D6, repeat=1 + attack_dice(rear)))
    return Fraction(sum(max(ours) - theirs >= lead for theirs, *ours in falls), len(falls))


def chances_of_hits(
    weapon: Weapon, dmg: int, arm: int, rear: bool = False, options: Options = USUAL
) -> dict[int, Fraction]:
    """Each number of hits that one attack can score on one target, with its chance."""
    hit, shots = chance_of_lead(lead_needed(weapon, dmg, arm, options), rear), WEAPONS[weapon].shots
    chances = {n: comb(shots, n) * hit**n * (1 - hit) ** (shots - n) for n in range(shots + 1)}
    return {hits: chance for hits, chance in chances.items() if chance}
