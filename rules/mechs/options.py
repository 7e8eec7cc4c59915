"""The rulings that a table can switch."""

from rules.value import Value


class Options(Value):
    tie_hits: bool = False  # M7
    armour_stops_at_zero: bool = False  # M9
    friendly_splash: bool = True  # M10


USUAL = Options()
