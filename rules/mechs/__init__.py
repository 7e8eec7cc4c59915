"""Mech Battalion, by Shiro (SWG Production, 2017)."""

from rules.mechs.armlist import BUDGET, MOST_BUDGET, SIDE, Armlist
from rules.mechs.builds import BUILDS
from rules.mechs.mech import BASE, RANGE, Mech, Stats, Upgrades
from rules.mechs.options import Options
from rules.mechs.shots import LONGEST_LEAD, chance_of_lead, chances_of_hits, lead_needed
from rules.mechs.weapons import WEAPONS, Weapon

__all__ = [
    "BASE",
    "BUDGET",
    "BUILDS",
    "LONGEST_LEAD",
    "MOST_BUDGET",
    "RANGE",
    "SIDE",
    "WEAPONS",
    "Armlist",
    "Mech",
    "Options",
    "Stats",
    "Upgrades",
    "Weapon",
    "chance_of_lead",
    "chances_of_hits",
    "lead_needed",
]
