"""A file or a pasted text as rows of cells."""

import re
from dataclasses import dataclass
from itertools import pairwise

from rules.campaign.moving_in.columns import header_of, usual_header
from rules.refusals import TooBig
from rules.rosters.reading import check_size, text_of
from rules.rosters.reading.archive import ZIP, is_workbook, open_archive
from rules.rosters.reading.sheet.cells import MOST_ROWS, SheetRow
from rules.rosters.reading.sheet.delimited import split_rows, without_preamble
from rules.rosters.reading.sheet.workbook import check_tags, open_sheets
from rules.words import N_, Refusal

MARKS = "\t;|,"
ROWS_TO_JUDGE_BY = 300
NOT_A_SHEET = N_(
    "I cannot read this file. Save the spreadsheet as .xlsx or CSV, or paste its cells."
)
A_LINK = N_("I cannot open links. Download the spreadsheet as .xlsx, and send the file.")
SPACED = N_("Only spaces part these columns, so I cannot tell them apart. Send the file itself.")
TOO_LONG = N_("The spreadsheet is too long: the limit is {limit} rows.")


@dataclass
class Tab:
    """A sheet of a workbook, or one of the tables that stand side by side on it."""

    title: str  # Empty if it is the only sheet.
    rows: list[SheetRow]


def tabs_of(data: bytes) -> list[Tab]:
    check_size(len(data))
    sheets = _sheets(data)
    if sum(map(len, sheets.values())) > MOST_ROWS:
        raise TooBig("too_many_rows", TOO_LONG, limit=MOST_ROWS)
    return [
        Tab(title if len(sheets) > 1 else "", band)
        for title, rows in sheets.items()
        for band in _side_by_side(rows)
    ]


def _sheets(data: bytes) -> dict[str, list[SheetRow]]:
    if ZIP.match(data):
        if not is_workbook(files := open_archive(data)):
            raise Refusal("not_a_sheet", NOT_A_SHEET)
        check_tags(files.values())
        return open_sheets(data)
    if re.fullmatch(rb"\s*https?://\S+\s*", data):
        raise Refusal("not_a_sheet", A_LINK)
    try:
        return {"": _rows(without_preamble(text_of(data)))}
    except Refusal as refusal:
        if refusal.code == "not_a_roster":
            raise Refusal("not_a_sheet", NOT_A_SHEET) from None
        raise


def _rows(text: str) -> list[SheetRow]:
    """The separator is the one that makes the best header. A later table may have another."""
    splits = {mark: split_rows(text, mark) for mark in MARKS if mark in text}
    widths = {mark: _widest_header(rows) for mark, rows in splits.items()}
    mark = max(widths, key=widths.__getitem__) if any(widths.values()) else None
    rows, other = splits[mark] if mark else split_rows(_spaced(text), "\t"), ""
    for at, row in enumerate(rows):
        if len(row.cells) > 1:
            other = "" if other and header_of(row) else other
            continue
        again = {each: _split(row, each) for each in MARKS if each in row.first}
        other = next((each for each, cells in again.items() if header_of(cells)), other)
        rows[at] = again.get(other, row)
    return _realigned([row for row in rows if not re.fullmatch(r"[-:·\s]*", row.text)])


def _realigned(rows: list[SheetRow]) -> list[SheetRow]:
    """A chat trims the empty cells that a text begins with, and so shifts its first row left."""
    if len(rows) < 2 or rows[0].line > 1 or min(rows[0].cells) > 0:
        return rows
    margin = min((min(row.cells) for row in rows[1:] if not _is_remark(row)), default=0)
    return [SheetRow(1, {at + margin: text for at, text in rows[0].cells.items()}), *rows[1:]]


def _is_remark(row: SheetRow) -> bool:
    """Such as a line about a place, which was typed under the pasted cells."""
    return len(row.cells) == 1 and bool(re.search("[0-9]{3}", row.first))


def _spaced(text: str) -> str:
    """Spaces can stand for tabs only while no cell is blank, as a blank one leaves no trace."""
    tabbed = re.sub(r" {2,}", "\t", text)
    rows = split_rows(tabbed, "\t")
    width = _widest_header(rows)
    if width > 2 and all(len(row.cells) in (1, width - 1, width) for row in rows):
        return tabbed
    if width > 2 or _widest_header(split_rows(text, " ")) > 3:
        raise Refusal("ambiguous_table", SPACED)
    return text


def _split(row: SheetRow, mark: str) -> SheetRow:
    cells = [each.cells for each in split_rows(row.first, mark)]
    return SheetRow(row.line, cells[0]) if len(cells) == 1 else row


def _widest_header(rows: list[SheetRow]) -> int:
    headers = (header_of(row) or usual_header(row) for row in rows[:ROWS_TO_JUDGE_BY])
    return max((len(header.columns) for header in headers if header), default=0)


def _side_by_side(rows: list[SheetRow]) -> list[list[SheetRow]]:
    """An empty column parts two tables, if each has a header with a column that the other has."""
    used = sorted({at for row in rows for at in row.cells})
    for gap in [left for left, right in pairwise(used) if right > left + 1][:ROWS_TO_JUDGE_BY]:
        one, other = _band(rows, range(gap + 1)), _band(rows, range(gap + 1, used[-1] + 1))
        if _headings(one) & _headings(other):
            return [one, *_side_by_side(other)]
    return [rows]


def _band(rows: list[SheetRow], columns: range) -> list[SheetRow]:
    def within(cells: dict[int, str]) -> dict[int, str]:
        return {at: text for at, text in cells.items() if at in columns}

    cut = (SheetRow(row.line, within(row.cells), within(row.merged)) for row in rows)
    return [row for row in cut if row.cells]


def _headings(rows: list[SheetRow]) -> set[object]:
    header = next(filter(None, map(header_of, rows[:ROWS_TO_JUDGE_BY])), None)
    return set(header.columns.values()) if header else set()
