"""What the title of a table or of a workbook's sheet says."""

import re

from rules.rosters.reading.vocabulary import words_of

WEEK = re.compile(
    r"\b(?:недел[яюи]|хода?|week|turn) (?:no |n )?([0-9]{1,2})\b"
    r"|\b([0-9]{1,2})(?: ?(?:а?я|[оы]?й|у?ю|о?го|st|nd|rd|th))? (?:недел[яюи]|хода?|week|turn)\b"
)
PAST = re.compile(r"\b(после|итог\w*|конец|after|results|end)\b")
UNNAMED_TAB = re.compile(
    r"(лист|sheet|таблица|table|отряды|силы|армии|войска|юниты|forces|armies|units)? ?\d*"
)


def week_in(text: str) -> int | None:
    """The week to be played: «после недели 5» is week 6."""
    words = words_of(text)
    found = WEEK.search(words)
    week = int(found[1] or found[2]) if found else 0
    return week + bool(PAST.search(words)) if week else None


def is_a_name(title: str) -> bool:
    """Such as a player's or a faction's."""
    return not (UNNAMED_TAB.fullmatch(words_of(title)) or WEEK.search(words_of(title)))
