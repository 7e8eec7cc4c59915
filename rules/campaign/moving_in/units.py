"""The units of one row, with their sizes and losses."""

import re

from pydantic import ValidationError

from rules.campaign.moving_in import losses
from rules.campaign.moving_in.column_words import Cells, Holds
from rules.campaign.moving_in.spreadsheet import Notes, RowQuote, SheetUnit
from rules.rosters.reading.sheet.columns import Column
from rules.rosters.reading.sheet.entry import SheetEntry
from rules.rosters.reading.text import read_line
from rules.rosters.reading.vocabulary import movement_of, number_of, role_of
from rules.rosters.unit import LONGEST_NOTES, Role, Unit, total
from rules.words import N_

MODELS = r"(?:модел\w+|чел\w*|бойц\w+|шт|models?|men)\.?"
NUMBERED = r"(рота|взвод|полк|отделение|отряд|\w+(ый|ий|ая|ое))"  # «7 гвардейский полк» is one.
SIZES = (
    re.compile(r"(?i)\s*\(?(?:(?<![^\W\d])[xх]|[×*]) ?([1-9][0-9]?)\)?(?![\w-])"),
    re.compile(rf"(?i)^([1-9][0-9]?) ?[xх×*]?\s+(?=[^\W\d])(?!{NUMBERED}\b)"),
    re.compile(rf"(?i)[\s,]*\(?\b([1-9][0-9]?) ?{MODELS}\)?(?!\w)"),
    re.compile(r"\s*[(\[]([1-9]|[12][0-9]|30)[)\]]"),
)
SPY = re.compile(r"(?i)[\s,]*[(\[](шпионы?|spy|spies)[)\]]")
ALIVE_OF = re.compile(r"([0-9]{1,3}) ?(?:/|из|of) ?([0-9]{1,3})")
LOSSES_IN_NAME = re.compile(
    rf"(?i)\s*\(([-−][0-9]{{1,2}}|[0-9]{{1,2}}/[0-9]{{1,2}}|{losses.ALL.pattern})\)$"
)
TELLS_OF_LOSSES = re.compile(r"(?i)уничтож|потер|убит|погиб|destroyed|wiped|\b(lost|dead)\b")
PRICED = re.compile(r".*[^\W\d].*[\s(][0-9]{2,4} ?[^\W\d]{0,6}\.?\)?")
REMARKS = {
    "unread_cell": N_("“{text}” was not understood."),
    "unsaved_formula": N_("The formula {text} has no saved result. Save the file again in Excel."),
    "no_points": N_("There are no points, so the unit counts as 0."),
    "points_multiplied": N_("The points are the price of a model times the number of models."),
    "cut_short": N_("A text that was too long was cut short."),
}
BAD_POINTS = N_("A unit cannot cost that many points, or less than nothing.")
SEVERAL = N_("This may be several units, and is read as one. Give each a row, or its own points.")
OTHER_SUM = N_("The units in this cell add up to {sum}, and the row says {stated}.")
WHOSE_LOSSES = N_("The row has several units, so its losses “{text}” are left out.")
IN_A_NOTE = N_("Losses are not read from a note. Write them in the column “Losses”.")
AS_ALIVE = N_("Models written as “7/10” are read as those left of the whole unit.")


def units_of(row: RowQuote, cells: Cells, role: Role | None, notes: Notes) -> list[SheetUnit]:
    """A destroyed unit is among them, with as many lost as it had."""
    try:
        units = _several(row, cells, notes) or [_one(row, cells, role, notes)]
    except ValidationError:
        units = []
    if not units or any(each.unit.points < 0 for each in units):
        notes.leave(row, BAD_POINTS)
        return []
    return units


def _several(row: RowQuote, cells: Cells, notes: Notes) -> list[SheetUnit]:
    """One cell may list a whole force: «Капитан 135, Тактики x10 170»."""
    text, price = cells[Column.NAME][:LONGEST_NOTES], _price(cells)
    lines, prices = text.splitlines(), price.splitlines()
    if len(lines) == len(prices) > 1:
        text, price = "\n".join(map(" — ".join, zip(lines, prices, strict=True))), ""
    parts = [
        part.strip() for part in re.split(r"[\n;]|(?:,| \+ )(?![^()]*\))", text) if part.strip()
    ]
    if (len(parts) == 1 and (price or Column.EACH in cells)) or not all(map(_has_price, parts)):
        if len(lines) > 1 or len(parts) > 2:
            notes.assume(row, SEVERAL)
        return []
    units = [unit for part in parts for unit in read_line(part).roster.units]
    if len(units) == 1:
        cells |= {Column.NAME: units[0].name, Column.POINTS: str(units[0].points)}
        if units[0].models > 1:
            cells.setdefault(Column.MODELS, str(units[0].models))
        return []
    added, stated = total(unit.points for unit in units), number_of(price)
    if stated not in (None, added):
        notes.assume(row, OTHER_SUM, sum=added, stated=stated or 0)
    lost = cells.get(Holds.LOSSES) or cells.get(Holds.LOST_POINTS, "")
    if losses.losses_of(lost, None, added) != (0, 1, ""):
        notes.assume(row, WHOSE_LOSSES, text=lost)
    return [SheetUnit(row=row, unit=unit) for unit in units]


def _has_price(part: str) -> bool:
    return len(part) < 200 and bool(PRICED.fullmatch(part)) and read_line(part).roster.points > 0


def _price(cells: Cells) -> str:
    return cells.get(Column.TOTAL) or cells.get(Column.POINTS, "")


def _one(row: RowQuote, cells: Cells, role: Role | None, notes: Notes) -> SheetUnit:
    own = {column: text for column, text in cells.items() if isinstance(column, Column)}
    name, spy = SPY.subn("", own[Column.NAME][:LONGEST_NOTES])
    if said := LOSSES_IN_NAME.search(name[1:]):
        name = name.removesuffix(said[0])
        if "/" in said[1]:
            own.setdefault(Column.MODELS, said[1])
        else:
            cells = {Holds.LOSSES: said[1]} | cells
    if alive := ALIVE_OF.fullmatch(own.get(Column.MODELS, "")):
        own[Column.MODELS] = alive[2]
        cells = {Holds.ALIVE: alive[1]} | cells
        notes.assume(row, AS_ALIVE)
    size = next(filter(None, (pattern.search(name) for pattern in SIZES)), None)
    if size and own.setdefault(Column.MODELS, size[1]) == size[1]:
        name = f"{name[: size.start()]} {name[size.end() :]}".strip(" ,") or name
    kind = own.get(Column.TYPE, "")
    if SPY.fullmatch(f"({kind})"):
        spy, own[Column.TYPE] = 1, ""
    elif role_of(kind) and Column.ROLE not in own and not movement_of(kind):
        own[Column.ROLE] = own.pop(Column.TYPE)
    entry = SheetEntry(row.line or 0, own | {Column.NAME: name})
    unit = entry.unit(role, None)
    for remark in entry.remarks:
        notes.assume(row, REMARKS[remark.code], text=remark.facts["text"])
    models = unit.models if Column.MODELS in own else None
    lost, models = _losses(row, cells, unit, models, notes)
    if not lost and TELLS_OF_LOSSES.search(own.get(Column.NOTES, "")):
        notes.assume(row, IN_A_NOTE)
    return SheetUnit(row=row, unit=unit.but(models=models, spy=unit.spy or spy > 0), lost=lost)


def _losses(
    row: RowQuote, cells: Cells, unit: Unit, models: int | None, notes: Notes
) -> tuple[int, int]:
    """From the first column that tells of any. A column of states may say anything else too."""
    for column in (Holds.STATE, Holds.LOSSES, Holds.ALIVE, Holds.LOST_POINTS, Holds.POINTS_LEFT):
        if (text := cells.get(column)) is None:
            continue
        left = column in (Holds.ALIVE, Holds.POINTS_LEFT)
        in_points = column in (Holds.LOST_POINTS, Holds.POINTS_LEFT)
        read = losses.losses_of(text, models, unit.points, in_points=in_points, left=left)
        if read.note is losses.NO_SIZE and (alive := cells.get(Holds.ALIVE, "")).isdecimal():
            read = losses.losses_of(f"{read.lost}/{read.lost + int(alive[:4])}", None, 0)
        if read.note is losses.UNCLEAR and column is Holds.STATE:
            notes.assume(row, REMARKS["unread_cell"], text=text)
            continue
        if read.note:
            notes.assume(row, read.note, text=text, lost=read.lost, models=read.models)
        if read.lost:
            return read.lost, read.models
        models = read.models if read.models > 1 else models
    return 0, models or 1
