"""Goes down a table of forces, where a blank cell repeats the one above."""

import re
from dataclasses import dataclass, field, replace

from rules.campaign.moving_in.cells import DITTO, Spellings, clean_name, name_key
from rules.campaign.moving_in.column_words import Cells, Holds
from rules.campaign.moving_in.columns import Header
from rules.campaign.moving_in.headings import NAMES, heading_of, is_sum, parts_of
from rules.campaign.moving_in.spreadsheet import Notes, RowQuote, SheetUnit
from rules.campaign.moving_in.units import units_of
from rules.rosters.reading.sheet.cells import NO, SheetRow
from rules.rosters.reading.sheet.columns import Column
from rules.rosters.reading.vocabulary import LONGEST_TERM, number_of, role_of
from rules.rosters.unit import Role
from rules.words import N_

HANDLE = re.compile(r"(?<=\S)[ ,]{1,3}\(?@\w+\)?$")  # «Борис (@boris)» is «Борис» below.
AS_HEADING = {
    Holds.PLAYER: N_("A heading is read as the name of the player whose units follow."),
    Holds.FACTION: N_("A heading is read as the name of the faction whose players follow."),
}
NO_UNIT = N_("There is no unit in this row.")
STRAY = N_("“{text}” stands outside the table’s columns, and was not read.")


@dataclass(frozen=True)
class Owner:
    """Whose a row is, and where."""

    player: str = ""
    faction: str = ""
    force: str = ""
    where: str = ""
    role: Role | None = None
    faction_above: str = ""  # Another player's. It counts if this one names none.
    faction_holds: bool = False  # It was written for all the players below.
    where_above: str = ""  # Another force's, likewise.
    by_faction: bool = False  # The table names no players.


@dataclass
class ForceRow:
    row: RowQuote
    owner: Owner
    units: list[SheetUnit] = field(default_factory=list)
    stated: int | float | None = None  # A sum.
    is_sum: bool = False  # It says so itself.


class ForceRows:
    def __init__(self, notes: Notes, players: Spellings, factions: Spellings) -> None:
        self.rows: list[ForceRow] = []
        self._notes, self._players, self._factions = notes, players, factions
        self._header = Header("forces", {})
        self._above = Owner()

    def begin(self, header: Header, heading: Cells, row: RowQuote) -> None:
        """A header that is only repeated, as on a printed page, ends nobody's rows."""
        if header.columns != self._header.columns or not self._in(row.tab):
            self._above = Owner(by_faction=Holds.PLAYER not in header)
        self._header = header
        if heading:
            self._take_heading(row, heading)

    def read(self, row: SheetRow, following: SheetRow | None) -> None:
        header, quote = self._header, self._notes.quote(row)
        cells = header.cells({at: t for at, t in row.cells.items() if not self._repeats(at, t)})
        price = number_of(cells.get(Column.TOTAL) or cells.get(Column.POINTS, ""))
        if is_sum(row, cells):
            figures = re.findall(r"(?<!\w)[0-9][0-9 ]*", row.text) if len(row.cells) < 3 else []
            stated = price or next(filter(None, map(number_of, reversed(figures))), None)
            self.rows.append(ForceRow(quote, self._above, stated=stated, is_sum=True))
        elif len(row.cells) == 1 and not cells.keys() & NAMES and (role := role_of(row.first)):
            self._above = replace(self._above, role=role)
        elif heading := heading_of(row, following, header):
            self._take_heading(quote, heading)
        else:
            merged = {k: text for k, text in header.cells(row.merged).items() if k in NAMES}
            self._take_cells(row, quote, merged | cells, price)

    def _in(self, tab: str) -> bool:
        return bool(self.rows) and self.rows[-1].row.tab == tab

    def _after_units(self) -> bool:
        return bool(self.rows) and (self.rows[-1].is_sum or bool(self.rows[-1].units))

    def _repeats(self, at: int, text: str) -> bool:
        return self._header.columns.get(at) in NAMES and bool(DITTO.fullmatch(text))

    def _take_heading(self, quote: RowQuote, said: Cells) -> None:
        if note := next((note for holds, note in AS_HEADING.items() if holds in said), None):
            self._notes.assume(quote, note)
        self._take_names(said)
        self.rows.append(ForceRow(quote, self._above))

    def _take_cells(
        self, row: SheetRow, quote: RowQuote, cells: Cells, price: int | float | None
    ) -> None:
        header, named = self._header, cells.keys() & NAMES
        for outer, inner in ((Holds.PLAYER, Holds.FACTION), (Holds.FORCE, Holds.HEX)):
            text = cells.get(outer, "")
            if inner not in header and 0 < len(text) < LONGEST_TERM:
                parts = parts_of(text, outer)
                cells |= parts if parts.keys() == {outer, inner} else {}
        self._take_names(cells)
        if cells.get(Column.NAME, "").casefold() not in NO:
            units = units_of(quote, cells, self._above.role, self._notes)
            self.rows.append(ForceRow(quote, self._above, units))
            self._note_stray(row, quote)
        elif named or price:
            self.rows.append(ForceRow(quote, self._above, stated=price))
        elif any(text.casefold() not in NO for text in self._unnumbered(row)):
            self._notes.leave(quote, NO_UNIT)

    def _unnumbered(self, row: SheetRow) -> list[str]:
        columns = self._header.columns
        return [text for at, text in row.cells.items() if columns.get(at) is not Column.INDEX]

    def _note_stray(self, row: SheetRow, quote: RowQuote) -> None:
        header = self._header
        known = header.row.cells if header.row else header.columns
        for at, text in row.cells.items():
            if at not in known and not (at < header.first and text.rstrip(".").isdecimal()):
                self._notes.assume(quote, STRAY, text=text)

    def _take_names(self, said: Cells) -> None:
        header, now = self._header, self._above
        player = self._players(HANDLE.sub("", said.get(Holds.PLAYER, "")))
        faction = self._factions(said.get(Holds.FACTION, ""))
        force, where = (clean_name(said.get(holds, "")) for holds in (Holds.FORCE, Holds.HEX))
        heads_others = said.keys() <= {Holds.FACTION, Column.POINTS} and self._after_units()
        if faction and not player and (heads_others or now.faction not in ("", faction)):
            now = Owner(by_faction=now.by_faction)
        if player and player != now.player:
            now = Owner(
                player=player,
                faction_above=now.faction or now.faction_above,
                faction_holds=now.faction_holds,
                where=now.where if header.is_left_of(Holds.HEX, Holds.PLAYER) else "",
                by_faction=now.by_faction,
            )
        if faction:
            holds = not player or header.is_left_of(Holds.FACTION, Holds.PLAYER)
            now = replace(now, faction=faction, faction_holds=holds)
        if force and name_key(force) != name_key(now.force):
            kept = now.where if header.is_left_of(Holds.HEX, Holds.FORCE) else ""
            above = now.where or now.where_above
            now = replace(now, force=force, where=kept, where_above=above, role=None)
        if where:
            moved_on = not force and now.where and name_key(where) != name_key(now.where)
            now = replace(now, where=where, force="" if moved_on else now.force)
        self._above = now
