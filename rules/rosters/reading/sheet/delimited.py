"""CSV, and rows pasted from a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import islice

from rules.rosters.reading.result import Correction, Reading
from rules.rosters.reading.sheet.cells import MOST_ROWS, SheetRow
from rules.rosters.reading.sheet.columns import Column, SheetTable, headed, headless
from rules.rosters.reading.sheet.table import read_rows


def read_table(text: str, corrections: Sequence[Correction] = ()) -> Reading | None:
    """None if the text is no table, as a typed list with commas in it is not."""
    text = without_preamble(text)
    splits = {mark: split_rows(text, mark) for mark in "\t;," if mark in text}
    for rows in splits.values():
        if table := headed(rows):
            return read_rows(table, corrections)
    for mark, rows in splits.items():
        typed = mark != "\t" and f"{mark} " in text
        if _lined_up(rows, typed) and (table := headless(rows)) and _is_sure(table, typed):
            return read_rows(table, corrections)
    return None


def without_preamble(text: str) -> str:
    return re.sub(r'(?i)\A"?sep=."?', "", text.removeprefix("\ufeff"))


def _lined_up(rows: list[SheetRow], typed: bool) -> bool:
    return not typed or len({len(row.cells) for row in rows} - {1, 2}) == 1


def _is_sure(table: SheetTable, typed: bool) -> bool:
    """Names and prices alone are left to the reader of typed lists, which knows "5x"."""
    kinds = set(table.columns.values())
    return Column.ROLE in kinds or (not typed and kinds != {Column.NAME, Column.POINTS})


def split_rows(text: str, mark: str) -> list[SheetRow]:
    lines = io.StringIO(text, newline=None)
    try:
        return _filled(csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=True))
    except csv.Error:  # A stray quote must not swallow the rows below it.
        lines.seek(0)
        return _filled(_cells(line, mark) for line in lines)


def _cells(line: str, mark: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=mark, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(mark)


def _filled(records: Iterable[list[str]]) -> list[SheetRow]:
    rows = (SheetRow.of(line, cells) for line, cells in enumerate(records, 1) if any(cells))
    return list(islice((row for row in rows if row.cells), MOST_ROWS + 1))
