"""One player's army list, as a sheet with a single force."""

from rules.campaign.hexes import Hex
from rules.campaign.moving_in.forces import OTHER_TOTAL
from rules.campaign.moving_in.spreadsheet import (
    LONGEST_QUOTE,
    Notes,
    RowQuote,
    SheetForce,
    SheetUnit,
    Spreadsheet,
)
from rules.rosters.reading import Reading
from rules.words import N_

UNREAD = N_("No unit was found in this line.")


def sheet_of_list(reading: Reading, player: str, at: Hex) -> Spreadsheet:
    roster, notes = reading.roster, Notes("forces")
    for each in reading.unread:
        notes.leave(RowQuote(line=each.line, text=each.text[:LONGEST_QUOTE]), UNREAD)
    for remark in reading.remarks:
        notes.assume(RowQuote(), remark.message, **remark.facts)
    if (stated := reading.stated_points) is not None and stated != roster.points:
        notes.assume(RowQuote(), OTHER_TOTAL, stated=stated, sum=roster.points)
    units = tuple(SheetUnit(unit=unit) for unit in roster.units)
    force = SheetForce(player=player, name=roster.name, where=at, units=units)
    return Spreadsheet(players={player: ""}, forces=(force,), notes=tuple(notes.taken))
