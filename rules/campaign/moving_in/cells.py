"""Names and hexes, as masters type them and as Excel then changes them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules.campaign.hexes import Hex, hex_at
from rules.names import LONGEST_NAME, Named
from rules.rosters.reading.sheet.cells import unguarded
from rules.rosters.reading.vocabulary import LONGEST_TERM, words_of

LOOKALIKES = str.maketrans("аеорсухкмтвн", "aeopcyxkmtbh")
MONTHS = (
    "янв|jan", "фев|feb", "мар|mar", "апр|apr", "ма[йя]|may", "июн|jun",
    "июл|jul", "авг|aug", "сен|sep", "окт|oct", "ноя|nov", "дек|dec",
)  # fmt: skip
DITTO = re.compile(r"[-–—\"'«»“”„〃/|^↑ ]+|то ?же|там же|ditto|same", re.IGNORECASE)
HEX_LABEL = re.compile(r"(?i)^(гекс|хекс|клетка|hex|[#№'])[\s.:№#]*")
DIGITS = re.compile(r"([0-9]{1,2})([0-9]{2})(?:[.,]0+)?")
THOUSANDS = re.compile(r"^([1-9])\s([0-9]{3})$")
PAIR = re.compile(r"\(?([0-9]{1,2}) ?([-.,:;/xх× ]) ?([0-9]{1,2})0?(?::00)?\)?")
PADDED = re.compile(r"[0-9]{1,2}[.,]0[1-9]0?")
NAMED_HEX = re.compile(r"([0-9]{4})\b[^0-9]*|[^0-9]*\(([0-9]{3,4})\)|[^0-9]*\b(0[0-9]{3})")


class HexReading(NamedTuple):
    hex: Hex
    assumed: bool = False


@lru_cache(maxsize=10_000)
def name_key(name: str) -> str:
    """The same whatever the case, the punctuation, «ё» or a letter from the other keyboard."""
    return words_of(name).translate(LOOKALIKES) or name.strip()


def clean_name(text: str) -> str:
    name = Named(name=unguarded(text.strip())[:LONGEST_NAME]).name
    quoted = re.fullmatch(r"[«“\"]([^«»“”\"]+)[»”\"]", name)
    return quoted[1].strip() if quoted else name


class Spellings:
    """Gives a name as it was first written."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._first = {name_key(name): name for name in names}

    def __call__(self, text: str) -> str:
        name = clean_name(text)
        return name and self._first.setdefault(name_key(name), name)

    def __contains__(self, text: str) -> bool:
        return name_key(text) in self._first


def hex_of(text: str, *, padded: bool = False) -> HexReading | None:
    """Excel keeps 03.10 as 3.1. That is 0310 in a sheet with `padded` rows, such as 3.08."""
    if len(text) > LONGEST_TERM:
        return None
    text = HEX_LABEL.sub("", text.strip())
    if re.fullmatch(r"[0-9OoОо]{4}", text):
        text = re.sub("[OoОо]", "0", text)
    if found := DIGITS.fullmatch(THOUSANDS.sub(r"\1\2", text)):
        return _hex(int(found[1]), int(found[2]))
    if date := day_and_month(text):
        return _hex(*date, assumed=True)
    if found := PAIR.fullmatch(text):
        column, mark, row = found.groups()
        if mark not in ".," or row.startswith("0") or column.startswith("0"):
            return _hex(int(column), int(row))
        digits = row.rstrip("0") if re.search(r"[.,][0-9]{3}", text) else row
        return _hex(int(column), int(digits.ljust(2, "0") if padded else digits), assumed=True)
    if found := NAMED_HEX.fullmatch(text):
        return hex_of(next(filter(None, found.groups())))
    return None


def _hex(column: int, row: int, *, assumed: bool = False) -> HexReading | None:
    return HexReading(hex_at(column, row), assumed) if column and row else None


def day_and_month(text: str) -> tuple[int, int] | None:
    """The two numbers that Excel has turned into a date."""
    text = text.casefold()
    if found := re.fullmatch(r"[0-9]{4}-([0-9]{2})-([0-9]{2})([ t][0:]+)?", text):
        return int(found[2]), int(found[1])
    if found := re.fullmatch(r"([0-9]{1,2})[./]([0-9]{1,2})[./](20)?[0-9]{2}( [0:]+)?", text):
        return int(found[1]), int(found[2])
    for number, month in enumerate(MONTHS, start=1):
        if found := re.fullmatch(rf"([0-9]{{1,2}})[-. ]({month})[^\W\d]{{0,6}}\.?", text):
            return int(found[1]), number
    return None
