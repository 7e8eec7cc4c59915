"""An Excel workbook."""

import io
import re
import warnings
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries

from rules.refusals import TooBig
from rules.rosters.reading.result import Correction, Reading
from rules.rosters.reading.sheet.cells import MOST_ROWS, SheetRow
from rules.rosters.reading.sheet.columns import headed, headless
from rules.rosters.reading.sheet.table import read_rows
from rules.rosters.roster import MOST_UNITS, Remark
from rules.words import N_, Refusal

MOST_SHEETS = 50
MOST_CELLS = 3_000_000  # In all its sheets, empty ones too.
MOST_TAGS = 1_000_000  # More than a real workbook has in the largest archive.
MERGED = re.compile(rb"mergeCell ref=[\"']([A-Z]+\d+:[A-Z]+\d+)")
BROKEN = N_("This workbook cannot be opened. Save it again as .xlsx or CSV.")
NO_TABLE = N_("No sheet has a table of units. It needs the columns “Unit” and “Points”.")
TOO_MANY_CELLS = N_("The workbook has too many cells. Copy the roster to a new one.")
OTHER_SHEETS = N_("Only the sheet “{sheet}” was read, and not: {others}.")

warnings.filterwarnings("ignore", module="openpyxl")  # About styles, which are not read.


def check_tags(parts: Iterable[bytes]) -> None:
    """Counts before parsing: millions of empty cells pack into a few kilobytes."""
    if sum(part.count(b"<") - part.count(b"</") for part in parts) > MOST_TAGS:
        raise TooBig("too_many_units", TOO_MANY_CELLS)


def read_xlsx(data: bytes, corrections: Sequence[Correction] = ()) -> Reading:
    """The sheet that was open comes first, and a table with a header before one without."""
    sheets, refusals = open_sheets(data), []
    for find in (headed, headless):
        for title, rows in sheets.items():
            try:
                table = find(rows)
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            if table and (reading := read_rows(table, corrections)).roster.units:
                return _noting_others(reading, title, [*sheets])
        if refusals:
            raise refusals[0]
    raise Refusal("not_a_roster", NO_TABLE)


def open_sheets(data: bytes) -> dict[str, list[SheetRow]]:
    """By title. The one that was open comes first, and hidden ones last."""
    try:
        return _sheets(data)
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise Refusal("broken_file", BROKEN) from error


def _noting_others(reading: Reading, title: str, titles: list[str]) -> Reading:
    if not (others := ", ".join(other for other in titles if other != title)):
        return reading
    remark = Remark(
        code="unread_sheets", message=OTHER_SHEETS, facts={"sheet": title, "others": others}
    )
    return reading.but(remarks=(*reading.remarks, remark))


def _sheets(data: bytes) -> dict[str, list[SheetRow]]:
    results = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    if len(results.worksheets) > MOST_SHEETS:
        message = N_("The workbook has more than {most} sheets. Copy the roster to a new one.")
        raise TooBig("too_many_sheets", message, most=MOST_SHEETS)
    formulas = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
    order = sorted(
        results.worksheets, key=lambda s: (s.sheet_state != "visible", s is not results.active)
    )
    sheets, room = {}, MOST_CELLS
    for sheet in order:
        sheets[sheet.title], room = _rows(sheet, formulas[sheet.title], room)
    return {title: rows for title, rows in sheets.items() if rows}


def _rows(results: Any, formulas: Any, room: int) -> tuple[list[SheetRow], int]:
    """The filled rows, and for how many more cells there is then room."""
    results.reset_dimensions()  # The declared size is often wrong.
    formulas.reset_dimensions()
    rows: list[SheetRow] = []
    for line, (values, sources) in enumerate(zip(results.values, formulas.values, strict=True), 1):
        if (room := room - len(values) - 1) < 0:
            raise TooBig("too_many_units", TOO_MANY_CELLS)
        if any(sources) and (row := SheetRow.of(line, map(_text, values, sources))).cells:
            rows.append(row)
        if len(rows) > MOST_ROWS:
            return rows, room
    _spread_merged(results, rows)
    return rows, room


def _text(value: object, source: object) -> str:
    """A formula stands in for a result that was never saved."""
    shown = source if value is None else value
    if isinstance(shown, float) and 1 < shown < 10 and shown == source and shown % 0.25:
        return f"{shown:.3f}"  # Typed as 1.405, by one who meant thousands.
    if isinstance(shown, float):
        return f"{shown:.2f}".removesuffix(".00")
    return "" if shown is None else str(shown)


def _spread_merged(sheet: Any, rows: list[SheetRow]) -> None:
    with sheet._get_source() as source:  # Streaming, openpyxl does not tell what is merged.
        ranges = islice(MERGED.finditer(source.read()), MOST_ROWS)
    lines = [row.line for row in rows]
    for found in ranges:
        left, top, _, bottom = (edge or 0 for edge in range_boundaries(found[1].decode()))
        start = bisect_right(lines, top)
        if start and lines[start - 1] == top and (text := rows[start - 1].cells.get(left - 1)):
            for row in rows[start : bisect_right(lines, bottom)][:MOST_UNITS]:
                row.merged[left - 1] = text
