"""Reads a spreadsheet: a workbook, CSV or pasted rows."""

from rules.rosters.reading.sheet.delimited import read_table
from rules.rosters.reading.sheet.workbook import read_xlsx

__all__ = ["read_table", "read_xlsx"]
