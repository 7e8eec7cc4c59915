"""Tells a table of forces from one of places by its header, and which column holds what."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.campaign.moving_in.cells import hex_of
from rules.campaign.moving_in.column_words import (
    FACTION,
    OF_FORCES,
    OF_PLACES,
    PLAYER,
    Cells,
    Holds,
    Meaning,
    label_of,
    meanings_of,
    plain_heading,
    rank_of,
)
from rules.campaign.moving_in.spreadsheet import Part
from rules.rosters.reading.sheet.cells import SheetRow
from rules.rosters.reading.sheet.columns import (
    LARGEST_SQUAD,
    MOST_COLUMNS,
    PRICES,
    Column,
    column_of,
)
from rules.rosters.reading.vocabulary import number_of, words_of
from rules.words import N_, Refusal

MOST_LOST = 19  # Models, in all but the largest mobs.
USUAL_ORDER = (
    *(Holds.PLAYER, Holds.FACTION, Holds.FORCE, Holds.HEX),
    *(Column.NAME, Column.POINTS, Holds.LOSSES),
)
RESULTS = re.compile(
    r"побед[ыа]?|поражени[йя]|победитель|противник|соперник|результат|счет|событие"
    r"|wins|winner|opponent|result|score|event"
)
SAME = N_("The columns “{one}” and “{other}” mean the same. Keep one of them.")


@dataclass(frozen=True)
class Header:
    part: Part
    columns: dict[int, Meaning]
    row: SheetRow | None = None

    def __contains__(self, meaning: Meaning) -> bool:
        return meaning in self.columns.values()

    def cells(self, texts: dict[int, str]) -> Cells:
        return {self.columns[at]: text for at, text in texts.items() if at in self.columns}

    def is_left_of(self, one: Meaning, other: Meaning) -> bool:
        places = {meaning: at for at, meaning in self.columns.items()}
        return one in places and other in places and places[one] < places[other]

    @property
    def first(self) -> int:
        return min(at for at, meaning in self.columns.items() if meaning is not Column.INDEX)

    def settled(self, rows: Sequence[SheetRow]) -> "Header":
        """With the meanings that only the cells, or the other columns, can tell."""
        table, columns = [self.cells(row.cells) for row in rows], self.columns
        if self.part == "forces" and {Column.NAME, Holds.FORCE, Holds.HEX}.isdisjoint(
            columns.values()
        ):
            columns = {at: each for at, each in columns.items() if each not in PRICES}  # A score.
        in_points: dict[Meaning, Meaning] = {}
        if Holds.LOST_POINTS not in self and _mostly_too_large(table):
            in_points[Holds.LOSSES] = Holds.LOST_POINTS
        if any(_has_all_its_points_left(cells) for cells in table):
            in_points[Holds.ALIVE] = Holds.POINTS_LEFT
        return replace(self, columns={at: in_points.get(it, it) for at, it in columns.items()})

    def check(self) -> None:
        """Of two columns with one heading, either could be meant."""
        headings = self.row.cells if self.row else {}
        read = {plain_heading(headings[at]): headings[at] for at in self.columns if at in headings}
        for at, heading in headings.items():
            words = plain_heading(heading)
            if at not in self.columns and words in read and column_of(heading) is not Column.NOTES:
                raise Refusal("ambiguous_table", SAME, one=read[words], other=heading)


def header_of(row: SheetRow) -> Header | None:
    if not 1 < len(row.cells) <= MOST_COLUMNS:
        return None
    if any(number_of(cell) is not None for cell in row.cells.values()) or labelled(row):
        return None
    forces, places = (_columns(row, each) for each in (OF_FORCES, OF_PLACES))
    header = None
    if _lists_places(row, forces, places):
        header = Header("map", places, row)
    elif {Column.NAME, Holds.FORCE, Holds.PLAYER} & set(forces.values()):
        header = Header("forces", forces, row)
    known = len(header.columns) if header else 0
    return header if known > 2 or known == 2 >= len(row.cells) / 2 else None


def heads_results(row: SheetRow) -> bool:
    """Standings that name the players' factions are of use all the same."""
    texts = row.cells.values()
    if not (2 < len(texts) <= MOST_COLUMNS and any(RESULTS.fullmatch(words_of(t)) for t in texts)):
        return False
    if any(number_of(text) is not None for text in texts):
        return False
    header = header_of(row) or Header("forces", {})
    of_factions = Holds.FACTION in header and Holds.HEX not in header
    return header.part == "forces" and not (Column.NAME in header or of_factions)


def usual_header(row: SheetRow) -> Header | None:
    """For cells that were copied without their header, if they stand in the sample's order."""
    header = Header("forces", dict(enumerate(USUAL_ORDER, start=min(row.cells))))
    cells = header.cells(row.cells)
    named = all(meaning in cells for meaning in USUAL_ORDER[:-1])
    fits = named and hex_of(cells[Holds.HEX]) and number_of(cells[Column.POINTS]) is not None
    return header if fits and number_of(cells[Column.NAME]) is None else None


def labelled(row: SheetRow) -> Cells:
    """A row such as «Игрок · Вася · Фракция · Север»."""
    texts = list(row.cells.values())
    if not (texts[0].endswith(":") or re.fullmatch(f"{PLAYER}|{FACTION}", words_of(texts[0]))):
        return {}
    labels, names = [label_of(text) for text in texts[::2]], texts[1::2]
    if len(labels) != len(names) or not all(labels):
        return {}
    if any(meanings_of(name, OF_FORCES) or meanings_of(name, OF_PLACES) for name in names):
        return {}
    return {label: name for label, name in zip(labels, names, strict=True) if label}


def _mostly_too_large(table: Sequence[Cells]) -> bool:
    texts = (cells.get(Holds.LOSSES, "").lstrip("-−") for cells in table)
    figures = [int(text) for text in texts if re.fullmatch("[1-9][0-9]{0,4}", text)]
    return 2 * sum(figure > MOST_LOST for figure in figures) > len(figures)


def _has_all_its_points_left(cells: Cells) -> bool:
    left = number_of(cells.get(Holds.ALIVE, "")) or 0
    return left > LARGEST_SQUAD and left == number_of(cells.get(Column.POINTS, ""))


def _lists_places(row: SheetRow, forces: dict[int, Meaning], places: dict[int, Meaning]) -> bool:
    only_forces = {forces[at] for at in forces.keys() - places.keys()}
    if only_forces - {Column.NOTES, Column.INDEX, Column.ROLE, Holds.STATE}:
        return False
    if not {Holds.HEX, Holds.PLACE} & set(places.values()):
        return False
    # «Игрок · Гекс · Название · Очки» lists forces, and «Гекс · Название · Очки · Игрок» places.
    players = [at for at, text in row.cells.items() if re.fullmatch(PLAYER, words_of(text))]
    return not players or min(players) > min(_of(places, Holds.HEX) + _of(places, Holds.PLACE))


def _of(columns: dict[int, Meaning], wanted: Meaning) -> list[int]:
    return [at for at, meaning in columns.items() if meaning is wanted]


def _columns(row: SheetRow, headings: dict[str, tuple[Meaning, ...]]) -> dict[int, Meaning]:
    meant = {at: meanings_of(heading, headings) for at, heading in row.cells.items()}
    columns: dict[int, Meaning] = {}
    for at in sorted(meant, key=lambda at: rank_of(row.cells[at], headings)):
        if free := [meaning for meaning in meant[at] if meaning not in columns.values()]:
            columns[at] = free[0]
    return _force_before_unit(row, columns)


def _force_before_unit(row: SheetRow, columns: dict[int, Meaning]) -> dict[int, Meaning]:
    """«Отряд» and «Название» can each be either. A force stands on the left, and has no price."""
    both = [*_of(columns, Column.NAME), *_of(columns, Holds.FORCE)]
    either = {Column.NAME, Holds.FORCE}
    if len(both) == 2 and all(either <= set(meanings_of(row.cells[at], OF_FORCES)) for at in both):
        return columns | {min(both): Holds.FORCE, max(both): Column.NAME}
    unpriced = Holds.HEX in columns.values() and PRICES.isdisjoint(columns.values())
    if len(both) == 1 and unpriced and either <= set(meanings_of(row.cells[both[0]], OF_FORCES)):
        return columns | {both[0]: Holds.FORCE}
    return columns
