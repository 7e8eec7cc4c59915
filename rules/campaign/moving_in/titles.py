"""What the title of a table or of a workbook's sheet says."""

import re

from rules.rosters.reading.vocabulary import words_of

WEEK = re.compile(
    r"\b(?:недел[яюи]|ход|week|turn) (?:no |n )?([0-9]{1,3})\b"
    r"|\b([0-9]{1,3})(?: ?(?:а?я|о?й))? (?:недел[яи]|ход)\b"
)
PAST = re.compile(r"\b(после|итог\w*|конец|after|results|end)\b")
UNNAMED_TAB = re.compile(
    r"(лист|sheet|таблица|table|отряды|силы|армии|войска|юниты|forces|armies|units)? ?\d*"
)


def week_in(text: str) -> int | None:
    """«После недели 5» does not say which week is to be played."""
    words = words_of(text)
    found = WEEK.search(words)
    return (int(found[1] or found[2]) or None) if found and not PAST.search(words) else None


def is_a_name(title: str) -> bool:
    """Such as a player's or a faction's."""
    return not (UNNAMED_TAB.fullmatch(words_of(title)) or WEEK.search(words_of(title)))
