"""What a shot needs (M7, M9), under the default options."""

from fractions import Fraction
from itertools import product

from rules.mechs.weapons import WEAPONS, Weapon

D6 = range(1, 7)
LONGEST_LEAD = 5  # A six against a one.


def lead_needed(weapon: Weapon, dmg: int, arm: int) -> int:
    """The least that the attacker's die minus the defender's must come to, for a hit.

    `dmg` is as on the armlist, so a rocket's bonus is in it already (M10).
    """
    defence = arm - WEAPONS[weapon].pierce  # M9: in full, even when ARM is below 2
    return defence - dmg + 1  # M7: a tie misses


def chance_of_lead(lead: int) -> Fraction:
    """The chance that one d6 is ahead of another by `lead` or more."""
    return Fraction(sum(ours - theirs >= lead for ours, theirs in product(D6, D6)), len(D6) ** 2)
