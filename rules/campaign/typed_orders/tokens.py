"""Cuts a line into words and numbers, whatever its case, quotes, dashes and arrows."""

import re
import unicodedata
from enum import Flag, auto
from typing import NamedTuple

ARROW = "→"
DASHES = "-‐‑‒–—―−"  # The hyphen is first, so that it can open a class of characters.
QUOTES = "\"'«»„“”‘’`*_#"

TOKEN = re.compile(
    rf"(?<!\d)(?P<column>[0-9]{{2}})[{DASHES}.:/](?P<row>[0-9]{{2}})(?!\d)"
    # «1-я», «1-й» and “1st” are all 1.
    r"|(?P<number>\d+)(?:-?(?:[аь]?я|[ыои]?й|[оы]?е|у?ю|о?го|о?му|ы?м|ы?х|st|nd|rd|th)\b)?"
    r"|[^\W\d_]+|\S"
)
SMILEYS = re.compile("[\U0001f600-\U0001f637\U0001f641-\U0001f644👍🙏🔥🫡🤝]")
LETTER_FOR_ZERO = re.compile(r"\b[оo](?=[0-9]{3}\b)")

ORDINALS = {
    word: str(number)
    for number, (stem, english) in enumerate(
        zip(
            ("перв", "втор", "трет", "четверт", "пят", "шест"),
            ("first", "second", "third", "fourth", "fifth", "sixth"),
            strict=True,
        ),
        start=1,
    )
    for ending in ("ая", "ой", "ую", "ый", "ого", "ому", "ым", "ий", "ья", "ьей", "ью", "ьему")
    for word in (stem + ending, english)
}


class Gap(Flag):
    """The punctuation before a word."""

    NONE = 0
    DASH = auto()
    PAUSE = auto()
    BRACKET = auto()
    SEMICOLON = auto()


GAPS = {
    **dict.fromkeys(QUOTES, Gap.NONE),
    **dict.fromkeys(f"{DASHES}=~", Gap.DASH),
    **dict.fromkeys(",.:!|)]", Gap.PAUSE),
    **dict.fromkeys("([", Gap.BRACKET),
    ";": Gap.SEMICOLON | Gap.PAUSE,
}


class TypedWord(NamedTuple):
    text: str
    gap: Gap


def words_of(line: str) -> list[TypedWord]:
    """A sign that is not known here, such as “?”, is a word, and so has to be accounted for."""
    words: list[TypedWord] = []
    gap = Gap.NONE
    for found in TOKEN.finditer(_plain(line)):
        text = found["column"] + found["row"] if found["row"] else found["number"] or found[0]
        if text in GAPS:
            gap |= GAPS[text]
        else:
            words.append(TypedWord(ARROW if _is_arrow(text) else ORDINALS.get(text, text), gap))
            gap = Gap.NONE
    return words


def _plain(line: str) -> str:
    line = unicodedata.normalize("NFKC", line.replace("№", " ")).casefold().replace("ё", "е")
    line = SMILEYS.sub(" ", LETTER_FOR_ZERO.sub("0", line))
    return "".join(sign for sign in line if unicodedata.category(sign) not in ("Mn", "Cf"))


def _is_arrow(text: str) -> bool:
    name = unicodedata.name(text, "") if len(text) == 1 else ""
    rightwards = "RIGHT" in name and ("ARROW" in name or "POINTING" in name)
    return text == ">" or (rightwards and "LEFT" not in name)
