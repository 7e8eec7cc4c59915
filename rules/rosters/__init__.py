"""Campaign armlists. A player brings their own: no publisher's unit data is here."""

from rules.rosters.roster import MOST_UNITS, Remark, Roster
from rules.rosters.unit import ROLE_NAMES, Dedicated, Points, Profile, Role, Unit, total

__all__ = [
    "MOST_UNITS",
    "ROLE_NAMES",
    "Dedicated",
    "Points",
    "Profile",
    "Remark",
    "Role",
    "Roster",
    "Unit",
    "total",
]
