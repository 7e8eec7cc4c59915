"""Lists as text: the exports of army builders, our own, and what players type."""

from rules.rosters.reading.result import Reading
from rules.rosters.reading.text.lines import lines_of
from rules.rosters.reading.text.reader import Reader
from rules.rosters.reading.text.titles import find_title, is_title, with_title


def read_text(text: str) -> Reading:
    """A title with points looks like a unit, so it is judged by the list that follows it."""
    lines = lines_of(text)
    if title := find_title(lines):
        rest = Reader([line for line in lines if line is not title.line], titled=True).read()
        if is_title(title, rest):
            return with_title(title, rest)
    return Reader(lines, titled=False).read()
