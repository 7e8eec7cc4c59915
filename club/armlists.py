"""A player's Mech Battalion armlists. What can be done with one is in club/lists.py."""

from club import lists
from rules.mechs import Armlist


class KeptArmlist(lists.Kept[Armlist]):
    kind = "armlist"
