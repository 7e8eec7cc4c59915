"""Rows that name whose units follow, and rows that add them up."""

import re

from rules.campaign.moving_in.cells import hex_of
from rules.campaign.moving_in.column_words import Cells, Holds, label_of
from rules.campaign.moving_in.columns import Header, header_of, labelled
from rules.rosters.reading.sheet.cells import SheetRow, is_subtotal, is_total
from rules.rosters.reading.sheet.columns import Column
from rules.rosters.reading.vocabulary import LONGEST_TERM, number_of, words_of

PART_END = re.compile(r"[(),;|\[\]]| [-–—/] |(?<=\D) (?=0[0-9]{3}\b)|(?<=\b0[0-9]{3}) ")
SUMS_UP = re.compile(r"(итого?|всего|сумма|(sub)?total)\b.*|.*\b(итого?|всего|total)( [0-9 ]+)?")
NAMES = (Holds.PLAYER, Holds.FACTION, Holds.FORCE, Holds.HEX)


def is_sum(row: SheetRow, cells: Cells) -> bool:
    """«Итого» in any column, unless the row has a unit of its own."""
    unit = cells.get(Column.NAME, "")
    texts = [unit] if unit and number_of(unit) is None else row.cells.values()
    return any(is_total(t) or is_subtotal(t) or SUMS_UP.fullmatch(words_of(t)) for t in texts)


def parts_of(text: str, first: Holds) -> Cells:
    """«Вася (Север)», «Главные силы — 0308», «Игрок: Вася, фракция: Север»."""
    said: Cells = {}
    order = [Holds.PLAYER, Holds.FACTION] if first is Holds.PLAYER else [first, Holds.HEX]
    for part in filter(None, (part.strip(" :") for part in PART_END.split(text))):
        label, name = _labelled(part)
        if label:
            said[label] = name
        elif hex_of(part) and (part.startswith("0") or first is Holds.FORCE):
            said.setdefault(Holds.HEX, part)
        elif number_of(part) is None and not (said and part.startswith("@")) and not label_of(part):
            for free in [meaning for meaning in order if meaning not in said][:1]:
                said[free] = part
    return said or {first: text}


def _labelled(part: str) -> tuple[Holds | None, str]:
    """Without a colon, «Отряд Альфа» and «Игрок 2» are whole names."""
    word, colon, name = part.partition(":")
    if colon and name.strip():
        return label_of(word), name.strip()
    word, _, name = part.partition(" ")
    label = label_of(word) if name else None
    if label is Holds.FORCE or (label is not Holds.HEX and name.isdecimal()):
        return label, part
    plain = words_of(word) in ("игрок", "player", "фракция", "faction", "гекс", "hex")
    return label if plain else None, name


def heading_of(row: SheetRow, following: SheetRow | None, header: Header) -> Cells:
    """Empty for a row whose cells mean what their columns say."""
    if said := labelled(row):
        return said
    texts = {at: text for at, text in row.cells.items() if not _is_figure(header, at, text)}
    if not texts or len(texts) > 2 or min(texts) > header.first:
        return {}
    (at, text), *others = texts.items()
    column = header.columns.get(at)
    if len(text) > LONGEST_TERM or (column is Column.NAME and len(texts) < len(row.cells)):
        return {}
    # What stands over a filled cell of its column cannot be that cell's value.
    covers = column is None or following is None or at in following.cells
    if others:
        beside = header.columns.get(others[0][0]) is Holds.HEX and not hex_of(others[0][1])
        if beside and covers and column is Holds.FORCE and Holds.PLAYER not in header:
            return (
                {Holds.PLAYER: text, Holds.FACTION: others[0][1]} if Column.NAME in header else {}
            )
        return {}
    if ":" in text and _labelled(text)[0]:
        return parts_of(text, Holds.PLAYER)
    if Holds.PLAYER not in header:
        return _without_players(text, column, header, covers=covers)
    below = header.cells(following.cells) if following and not header_of(following) else {}
    if column is Holds.PLAYER and covers and len(below) > 1 and Holds.FACTION not in below:
        return {Holds.FACTION: text}
    force = parts_of(text, Holds.FORCE)
    return force if column not in NAMES and Holds.HEX in force else {}


def _without_players(text: str, column: object, header: Header, *, covers: bool) -> Cells:
    if column is Holds.HEX and hex_of(text):
        return {}
    player = parts_of(text, Holds.PLAYER)
    force = parts_of(text, Holds.FORCE)
    placed = Holds.HEX in player or (Holds.HEX not in header and hex_of(force.get(Holds.HEX, "")))
    if placed and not (covers and Holds.FORCE in header) and Holds.FACTION not in player:
        return force
    return player if covers or column not in NAMES else {}


def _is_figure(header: Header, at: int, text: str) -> bool:
    return header.columns.get(at) not in NAMES and number_of(text) is not None
