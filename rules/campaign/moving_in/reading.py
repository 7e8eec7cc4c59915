"""Finds the tables and lists in a club's spreadsheet, and reads each."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from rules.campaign.moving_in.cells import Spellings, hex_of
from rules.campaign.moving_in.column_words import Cells, Holds
from rules.campaign.moving_in.columns import (
    Header,
    header_of,
    heads_results,
    labelled,
    usual_header,
)
from rules.campaign.moving_in.force_rows import ForceRows
from rules.campaign.moving_in.forces import forces_of
from rules.campaign.moving_in.headings import parts_of
from rules.campaign.moving_in.map_lines import is_about_map, is_map_heading, line_of, size_in
from rules.campaign.moving_in.places import PlaceRows
from rules.campaign.moving_in.spreadsheet import Notes, RowQuote, Spreadsheet
from rules.campaign.moving_in.tabs import Tab, tabs_of
from rules.campaign.moving_in.titles import is_a_name, week_in
from rules.rosters.reading.sheet.cells import SheetRow
from rules.rosters.reading.vocabulary import LONGEST_TERM, words_of
from rules.words import N_, Refusal

NO_TABLE = N_(
    "There is neither a table of forces here nor a list of places. The table needs a header, "
    "such as “Player, Faction, Force, Hex, Unit, Points, Losses”."
)
OUTSIDE = N_("This is neither in a table nor a line about the map.")
NO_HEADER = N_("There is no header, so the columns are read in the sample’s order.")
UNREAD_COLUMN = N_("The column “{heading}” was not read.")
UNREAD_TAB = N_("The sheet “{tab}” has no table of forces or places, and was not read.")
REPEATED_TAB = N_("The sheet “{tab}” has the same players as “{first}”, and was not read.")
RESULTS = N_("A table of battles or standings is not read.")
AS_TITLE = N_("This is read as the title.")


def read_spreadsheet(
    data: bytes, players: Sequence[str] = (), factions: Sequence[str] = ()
) -> Spreadsheet:
    """The names are those known already. It may take seconds: keep it off the event loop."""
    reader = _Reader(Spellings(players), Spellings(factions))
    tabs = sorted(tabs_of(data), key=lambda tab: -(week_in(tab.title) or 0))
    for tab in tabs:
        reader.read_forces(tab)
    for tab in tabs:
        reader.read_map(tab)
    return reader.finish()


class _Reader:
    """Forces come first, as a list of places is easier to read once the factions are known."""

    def __init__(self, players: Spellings, factions: Spellings) -> None:
        self.force_notes, self.map_notes = Notes("forces"), Notes("map")
        self.forces = ForceRows(self.force_notes, players, factions)
        self.places = PlaceRows(self.map_notes, (players, factions))
        self.size: tuple[int, int] | None = None
        self.week: int | None = None
        self.left: dict[int, list[tuple[Header | None, SheetRow]]] = {}  # By tab, for `read_map`.
        self.has_table: set[int] = set()

    def finish(self) -> Spreadsheet:
        players, forces = forces_of(self.forces.rows, self.force_notes)
        hexes = self.places.hexes
        if not (self.has_table or hexes or self.size):
            raise Refusal("not_a_sheet", NO_TABLE)
        return Spreadsheet(
            players=players,
            forces=forces,
            hexes=tuple(hexes),
            size=self.size,
            week=self.week,
            notes=(*self.force_notes.taken, *self.map_notes.taken),
        )

    def read_forces(self, tab: Tab) -> None:
        notes, left = self.force_notes, self.left.setdefault(id(tab), [])
        notes.tab, header = tab.title, None
        rows_before, notes_before = len(self.forces.rows), len(notes.taken)
        rows = self._without_results(tab)
        headers = {row.line: found for row in rows if (found := header_of(row))}
        above = self._headings(tab, headers)
        for row, following in zip_longest(rows, rows[1:]):
            if row.line in headers:
                header = self._begin(tab, headers[row.line], above.get(row.line, []))
            elif any(row in heading for heading in above.values()):
                continue
            elif not headers and not header and (header := usual_header(row)):
                notes.assume(notes.quote(row), NO_HEADER)
                self._begin(tab, header, [])
                self.forces.read(row, following)
            elif header and header.part == "forces" and not is_about_map(header, row):
                self.forces.read(row, following)
            else:
                ends = header and header.part == "forces" and is_map_heading(row)
                left.append((header if header and header.part == "map" else None, row))
                header = None if ends else header
        self._drop_repeated(tab, rows_before, notes_before)

    def read_map(self, tab: Tab) -> None:
        notes, places, left = self.map_notes, self.places, self.left[id(tab)]
        notes.tab, places.heading = tab.title, tab.title if places.is_label(tab.title) else ""
        hexes_before, notes_before = len(places.hexes), len(notes.taken)
        rows, size, week = [row for _, row in left], self.size, self.week
        for header, row in left:
            line = line_of(row)
            alone = len(row.cells) == 1 and not re.search(r"[0-9]{3}", line)
            if self._read_setting(row):
                continue
            if alone and (places.is_label(line.rstrip(":")) or is_map_heading(row)):
                places.heading = line.rstrip(":") if places.is_label(line.rstrip(":")) else ""
            elif header and _fits(header, row):
                places.read_cells(row, header, rows)
            elif places.read_line(row):
                continue
            elif row is tab.rows[0] and len(row.cells) < 3 and len(tab.rows) > 1:
                self.force_notes.tab = tab.title
                self.force_notes.assume(notes.quote(row), AS_TITLE)
            elif header and not alone:
                places.read_cells(row, header, rows)
            else:
                of_map = header or hexes_before < len(places.hexes)
                (notes if of_map else self.force_notes).leave(notes.quote(row), OUTSIDE)
        found = len(places.hexes) - hexes_before
        if tab.title and id(tab) not in self.has_table and 2 * found < len(left):
            del places.hexes[hexes_before:], notes.taken[notes_before:]
            kept = [note for note in self.force_notes.taken if note.row.tab != tab.title]
            self.force_notes.taken, self.size, self.week = kept, self.size or size, week
            self.force_notes.assume(RowQuote(), UNREAD_TAB, tab=tab.title)

    def _without_results(self, tab: Tab) -> list[SheetRow]:
        """A table of battles or standings ends at an empty line, or at the next header."""
        rows, skipped = [], None
        for row in tab.rows:
            if heads_results(row):
                self.force_notes.assume(self.force_notes.quote(row), RESULTS)
                skipped = row.line
            elif skipped == row.line - 1 and len(row.cells) > 1 and not header_of(row):
                skipped = row.line
            else:
                rows.append(row)
        return rows

    def _headings(self, tab: Tab, headers: dict[int, Header]) -> dict[int, list[SheetRow]]:
        """By a header's line: the rows right over it that name a player, if its table does not."""
        above: dict[int, list[SheetRow]] = {}
        of_forces = [each for each in headers.values() if each.part == "forces"]
        for at, row in enumerate(tab.rows):
            header = headers.get(row.line)
            if not header or header.part != "forces" or Holds.PLAYER in header:
                continue
            heading: list[SheetRow] = []
            below = tab.rows[at + 1 : at + 2]
            named = Holds.FACTION in header or _names_a_player(tab, header)
            needed = len(of_forces) > 1 or not (named or any(len(r.cells) == 1 for r in below))
            for over in reversed(tab.rows[max(0, at - 3) : at]):
                lone = len(over.cells) == 1 and needed and not week_in(over.text)
                if not (
                    labelled(over)
                    or _says_label(over)
                    or _places_a_force(over, header)
                    or (lone and not heading)
                ):
                    break
                heading.insert(0, over)
            above[row.line] = heading
        return above

    def _begin(self, tab: Tab, header: Header, heading: list[SheetRow]) -> Header:
        header.check()
        header = header.settled(tab.rows)
        self.has_table.add(id(tab))
        notes = self.force_notes if header.part == "forces" else self.map_notes
        for at, title in header.row.cells.items() if header.row else ():
            if at not in header.columns and sum(at in row.cells for row in tab.rows) > 1:
                notes.assume(RowQuote(), UNREAD_COLUMN, heading=title)
        if header.part == "map":
            return header
        self.week = self.week or week_in(tab.title)
        said: Cells = {}
        for row in heading:
            first_name = Holds.FORCE if _places_a_force(row, header) else Holds.PLAYER
            said |= labelled(row) or parts_of(row.first[:LONGEST_TERM], first_name)
        quote = notes.quote(heading[0]) if heading else RowQuote(tab=tab.title, text=tab.title)
        first = not any(each.row.tab == tab.title for each in self.forces.rows)
        if first and Holds.PLAYER not in said and _names_a_player(tab, header):
            said = parts_of(tab.title, Holds.PLAYER) | said
        self.forces.begin(header, said, quote)
        return header

    def _read_setting(self, row: SheetRow) -> bool:
        words = words_of(line_of(row))
        if size := size_in(words):
            self.size = self.size or size
            return True
        week = week_in(words) if len(row.cells) < 4 and not re.search("0[0-9]{3}", words) else None
        self.week = self.week or week
        return bool(week)

    def _drop_repeated(self, tab: Tab, rows_before: int, notes_before: int) -> None:
        """A workbook may keep a sheet for each week. The latest, or the open one, is read first."""
        rows = self.forces.rows
        earlier = {r.owner.player: r.row.tab for r in rows[:rows_before] if r.units}
        players = {r.owner.player for r in rows[rows_before:] if r.units and r.owner.player}
        firsts = [earlier[p] for p in sorted(players) if earlier.get(p, tab.title) != tab.title]
        if firsts and 2 * len(firsts) >= len(players):
            del rows[rows_before:], self.force_notes.taken[notes_before:]
            self.left[id(tab)] = []
            self.force_notes.assume(RowQuote(), REPEATED_TAB, tab=tab.title, first=firsts[0])


def _says_label(row: SheetRow) -> bool:
    return len(row.cells) == 1 and bool(
        re.match(r"(?i)(игрок|player|фракция|faction|гекс|hex)\b", row.first)
    )


def _places_a_force(row: SheetRow, header: Header) -> bool:
    """«1-я рота (гекс 0308)», over a table that has no column of hexes."""
    where = parts_of(row.first[:LONGEST_TERM], Holds.FORCE).get(Holds.HEX, "")
    return len(row.cells) == 1 and Holds.HEX not in header and bool(hex_of(where))


def _names_a_player(tab: Tab, header: Header) -> bool:
    return is_a_name(tab.title) and Holds.PLAYER not in header


def _fits(header: Header, row: SheetRow) -> bool:
    cells = header.cells(row.cells)
    if Holds.HEX not in header:
        return len(cells) > 1
    return len(row.cells) > 1 and bool(hex_of(cells.get(Holds.HEX, "")))
