"""What reading a player's file gives. Nothing in the file is dropped or guessed silently."""

from rules.rosters.roster import Remark, Roster
from rules.value import Value


class Unread(Value):
    line: int | None  # Or a spreadsheet's row, from 1.
    text: str


class Reading(Value):
    roster: Roster
    stated_points: int | float | None = None  # The file's own total, which is not its limit.
    unread: tuple[Unread, ...] = ()
    remarks: tuple[Remark, ...] = ()  # What was cut short or assumed.
