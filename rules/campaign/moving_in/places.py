"""Places, flags, mountains and rivers, from a table or from lines."""

import re
from collections.abc import Sequence

from rules.campaign.board import Place, PlaceKind
from rules.campaign.hexes import column_and_row, hex_at
from rules.campaign.moving_in.cells import PADDED, Spellings, clean_name, hex_of
from rules.campaign.moving_in.column_words import Holds
from rules.campaign.moving_in.columns import Header
from rules.campaign.moving_in.forces import HEX_ASSUMED
from rules.campaign.moving_in.headings import is_sum
from rules.campaign.moving_in.map_lines import (
    FLAG,
    HEX_FIRST,
    HEX_INSIDE,
    HEX_LIST,
    LONGEST_LINE,
    PADDED_HEX,
    PART_END,
    kind_of,
    line_of,
    lists_in,
    terrain_of,
)
from rules.campaign.moving_in.spreadsheet import Notes, RowQuote, SheetHex
from rules.campaign.moving_in.units import REMARKS
from rules.rosters.reading.sheet.cells import NO, SheetRow
from rules.rosters.reading.sheet.columns import Column
from rules.rosters.reading.vocabulary import number_of, words_of
from rules.rosters.unit import MOST_POINTS
from rules.words import N_

OPEN_GROUND = re.compile(r"равнина|поле|пусто|открытая( местность)?|plains?|open|empty|clear")
NOBODY = re.compile(
    r"нич(ей|ья|ье|ьи|ейн\w+)|никто|нейтрал\w*|свобод\w+|без флага|none|nobody|neutral"
)
INCOME = re.compile(r"(?i)^(\+|доход|да[её]т|содержание|income|yields|upkeep)[\s:]*")
RANGE = re.compile(r"([0-9]{3,4})(?:\s?(?:[-–—…]|\.\.+)\s?([0-9]{3,4}))?")
BEFORE_POINTS = re.compile(
    r"(.*\D)\s([0-9]{1,2} [0-9]{3}|[0-9]{3,5})(?: ?(?:оч|pt|po)\w*\.?)?(\s\D+)?"
)

NO_HEX = N_("“{text}” is not a hex. Write it as 0308: the column, then the row.")
NO_PLACE = N_("It does not say what is in this hex.")
NO_POINTS = N_("The place has no points, so it yields 0.")
OTHER_KIND = N_("“{text}” is no kind of place that the rules know, so it is “Other place”.")
KIND_BY_NAME = N_("The kind of place is taken from its name.")
SEVERAL_HEXES = N_(
    "This names several hexes. Give each place a line, and flags as “Flags North: 0101, 0102”."
)
BENT = N_("The hexes {start} to {end} are not in one column or row. List each of them.")


class PlaceRows:
    def __init__(self, notes: Notes, owners: Sequence[Spellings]) -> None:
        self.hexes: list[SheetHex] = []
        self.heading = ""  # Such as «Горы», over bare hexes.
        self._flagged = Spellings()
        self._notes, self._owners = notes, (*owners, self._flagged)

    def is_owner(self, text: str) -> bool:
        return any(text in names for names in self._owners)

    def read_cells(self, row: SheetRow, header: Header, below: Sequence[SheetRow]) -> None:
        cells, quote = header.cells(row.merged) | header.cells(row.cells), self._notes.quote(row)
        name, where = cells.get(Holds.PLACE, ""), cells.get(Holds.HEX, "")
        if not hex_of(where) and is_sum(row, {}):
            return
        if Holds.HEX not in header and (named := HEX_FIRST.fullmatch(name)):
            where, name = named.groups()
        flag = self._flag(cells.get(Holds.FLAG, "")) if Holds.FLAG in header else None
        if Holds.HEX not in header and name and not where:
            self.hexes.append(SheetHex(row=quote, where=clean_name(name), flag=flag))
            return
        kind = cells.get(Holds.KIND) or cells.get(Holds.STATE, "")
        points = cells.get(Column.POINTS, "")
        for hex in self._hexes(quote, where, header, below):
            self._add(quote, hex, name, kind, points, flag)
            if (terrain := terrain_of(cells.get(Holds.STATE, ""))) and Holds.KIND in cells:
                self.hexes.append(SheetHex(row=quote, where=hex, terrain=terrain))

    def read_line(self, row: SheetRow) -> bool:
        """False if it is no line about the map."""
        line, quote = line_of(row), self._notes.quote(row)
        lists = lists_in(line)
        label = self._label(*lists[0]) if len(lists) > 1 and lists[0][0] else ""
        if not label or kind_of(label):
            return self._read_part(quote, line)
        for each, hexes in lists:  # «Флаги: Север 0103, Юг 0908»
            flags = not (terrain_of(label) or self.is_label(each))
            if not self._read_part(quote, f"{'flag ' if flags else ''}{each} {hexes}"):
                self._notes.leave(quote, SEVERAL_HEXES)
        return True

    def is_label(self, text: str) -> bool:
        return bool(terrain_of(text) or kind_of(text) or FLAG.search(text) or self.is_owner(text))

    def _read_part(self, row: RowQuote, line: str) -> bool:
        label, hexes = _one_list(line)
        if hexes and (label := self._label(label, hexes)):
            flag = None if terrain_of(label) or kind_of(label) else self._flag(label)
            for hex in self._listed(row, hexes):
                self._add(row, hex, "", "" if flag is not None else label, "", flag)
            return True
        if found := HEX_FIRST.fullmatch(line):
            where, rest = found.groups()
        elif found := HEX_INSIDE.fullmatch(line):
            where, rest = found[2], f"{found[1]},{found[3]}"
        if not (found and (read := hex_of(where))):
            return False
        if PADDED_HEX.search(rest):
            self._notes.leave(row, SEVERAL_HEXES)
        else:
            self._describe(row, read.hex, rest)
        return True

    def _label(self, words: str, hexes: str) -> str:
        """What these hexes all are, by the words beside them or the heading. Empty if nothing."""
        label = words or self.heading
        if terrain_of(first := label.partition(" ")[0]) and not re.search(r"[,\t]", label):
            return first  # «Река Быстрая»
        several = len(re.findall("[0-9]+", hexes)) > 1
        if kind_of(label) and several and not all(map(_is_padded, RANGE.finditer(hexes))):
            return ""  # «Завод 0806, 1000»
        if several and FLAG.fullmatch(self.heading) and not (self.is_label(label) or "," in label):
            return f"flag {label}"
        return label if self.is_label(label) and not FLAG.fullmatch(label) else ""

    def _hexes(
        self, row: RowQuote, where: str, header: Header, below: Sequence[SheetRow]
    ) -> list[str]:
        padded = bool(re.search(r"[.,]", where)) and any(
            PADDED.fullmatch(header.cells(each.cells).get(Holds.HEX, "")) for each in below
        )
        if found := hex_of(where, padded=padded):
            if found.assumed:
                self._notes.assume(row, HEX_ASSUMED, text=where, hex=found.hex)
            return [found.hex]
        if len(where) < LONGEST_LINE and (listed := HEX_LIST.match(where)) and listed[0] == where:
            return self._listed(row, where)
        self._notes.leave(row, NO_HEX, text=where)
        return []

    def _listed(self, row: RowQuote, text: str) -> list[str]:
        """«0501-0502-0603» is a chain of hexes, and «0501-0506» a straight run of them."""
        if re.search(r"[-–—]\s?[0-9]+\s?[-–—]", text):
            text = re.sub(r"[-–—]", ",", text)
        hexes = []
        for run in RANGE.finditer(text):
            start, end = hex_of(run[1]), hex_of(run[2] or run[1])
            if not (start and end):
                self._notes.leave(row, NO_HEX, text=run[0])
                continue
            (left, top), (right, bottom) = sorted(map(column_and_row, (start.hex, end.hex)))
            if left != right and top != bottom:
                self._notes.leave(row, BENT, start=start.hex, end=end.hex)
                continue
            hexes += [hex_at(c, r) for c in range(left, right + 1) for r in range(top, bottom + 1)]
        return list(dict.fromkeys(hexes))

    def _describe(self, row: RowQuote, hex: str, text: str) -> None:
        """«Горелово, жилой район, 1000, Север», in any order that can be told apart."""
        name = kind = points = ""
        flag, heading = None, self.heading if kind_of(self.heading) else ""
        for part in self._parts(text):
            if not points and number_of(INCOME.sub("", part)) is not None:
                points = part
            elif (kind_of(part) or terrain_of(part)) and not (kind and name):
                name, kind = name or kind, part  # «Цитадель, форт» is a fort of that name.
            elif flag is None and (FLAG.match(part) or self._is_nobody(part)):
                flag = self._flag(part)
            elif flag is None and self.is_owner(part) and (name or kind or part == text.strip()):
                flag = clean_name(part)
            elif not name and not (kind and points):
                name = part
            elif flag is None and (points or kind or heading):
                flag = clean_name(part)
            elif not kind:
                kind = part
            else:
                self._notes.assume(row, REMARKS["unread_cell"], text=part)
        if flag is None and self.is_owner(FLAG.sub("", self.heading)):
            flag = self._flag(self.heading)
        self._add(row, hex, name, kind or heading, points, flag)

    def _parts(self, text: str) -> list[str]:
        text = re.sub(r"(?i)\b(флаг|владелец|доход|flag|owner|income):", r"\1", text)
        parts = [part.strip(" .") for part in PART_END.split(text) if part.strip(" .")]
        if len(parts) != 1 or not (found := BEFORE_POINTS.fullmatch(parts[0])):
            return parts
        words = found[1].split()  # Spaces alone: «Горелово жилой район 1000 Север».
        start = next((n for n in range(len(words)) if kind_of(" ".join(words[n:]))), len(words))
        parts = [" ".join(words[:start]), " ".join(words[start:]), found[2], found[3] or ""]
        return [part.strip() for part in parts if part]

    def _is_nobody(self, text: str) -> bool:
        return text.casefold() in NO or bool(NOBODY.fullmatch(words_of(text)))

    def _flag(self, text: str) -> str:
        owner = FLAG.sub("", text)
        return "" if self._is_nobody(owner) else clean_name(owner)

    def _add(
        self, row: RowQuote, hex: str, name: str, kind: str, points: str, flag: str | None
    ) -> None:
        name, kind, points = ("" if t.casefold() in NO - {"0"} else t for t in (name, kind, points))
        amount = number_of(INCOME.sub("", points))
        bare = not (kind or amount or flag)
        terrain = terrain_of(kind) or (terrain_of(name.partition(" ")[0]) if bare else None)
        ground = terrain or OPEN_GROUND.fullmatch(words_of(kind))
        place = None
        if amount or ((name or kind) and not terrain and not (ground and not name)):
            place = self._place(row, name, "" if ground else kind, points)
        self._flagged(flag or "")
        if place or terrain or flag is not None:
            self.hexes.append(SheetHex(row=row, where=hex, place=place, terrain=terrain, flag=flag))
        elif not ground:
            self._notes.leave(row, NO_PLACE)

    def _place(self, row: RowQuote, name: str, said: str, points: str) -> Place:
        kind, amount = kind_of(said), number_of(INCOME.sub("", points))
        if not kind:
            kind = kind_of(name) or next(filter(None, map(kind_of, (said or name).split())), None)
            if kind and not said:
                self._notes.assume(row, KIND_BY_NAME)
            elif kind:
                rest = " ".join(word for word in said.split() if not kind_of(word))
                self._notes.assume(row, REMARKS["unread_cell"], text=rest)
            elif said:
                self._notes.assume(row, OTHER_KIND, text=said)
        if not isinstance(amount, int) or not 0 <= amount <= MOST_POINTS:
            if points:
                self._notes.assume(row, REMARKS["unread_cell"], text=points)
            self._notes.assume(row, NO_POINTS)
            amount = 0
        title = name or ("" if kind else said)
        return Place(name=clean_name(title), kind=kind or PlaceKind.OTHER, points=amount)


def _one_list(line: str) -> tuple[str, str]:
    """The words and the hexes of «Горы: 0303, 0304» or «0501–0506 река»."""
    found = HEX_LIST.search(line)
    if not found or (found.start() and found.end() < len(line)):
        return "", ""
    return (line[: found.start()] + line[found.end() :]).strip(" \t:,—–-"), found[0]


def _is_padded(run: re.Match[str]) -> bool:
    return run[1].startswith("0")
