"""What the clients were told during a run, and how it compares with what the club holds after."""

from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from itertools import pairwise

from tests.harness.telegram import Person


@dataclass
class Log:
    """Writes that each add an entry, such as rolls. No two entries are alike."""

    kind: str
    read: Callable[[], Awaitable[list]]
    acknowledged: list = field(default_factory=list)

    async def audit(self):
        """How many writes were lost, and how many more than asked for were applied."""
        told, held = Counter(self.acknowledged), Counter(await self.read())
        return (told - held).total(), (held - told).total()


@dataclass
class Sheet:
    """Writes that each replace the last, such as armlist edits. Each is (version, text)."""

    kind: str
    read: Callable[[], Awaitable[tuple]]
    start: tuple
    acknowledged: list = field(default_factory=list)

    @property
    def latest(self):
        return self.acknowledged[-1] if self.acknowledged else self.start

    async def audit(self):
        """A write raises the version by one, so a gap is a repeat and a step back is a loss."""
        version, text = await self.read()
        versions = [each for each, _ in [self.start, *self.acknowledged]] + [version + 1]
        slips = [after - before - 1 for before, after in pairwise(versions)]
        overwritten = version == self.latest[0] and text != self.latest[1]
        return overwritten - sum(s for s in slips if s < 0), sum(s for s in slips if s > 0)


@dataclass
class Letter:
    """A message that must reach someone. No other message in their chat has these words."""

    kind: str
    person: Person
    words: str

    @property
    def copies(self):
        return sum(self.words in message.text for message in self.person.messages)


@dataclass
class Verdict:
    writes: dict  # By kind: acknowledged, lost, applied twice.
    letters: dict  # By kind: due, missing, duplicated.
    surprises: list

    @property
    def passed(self):
        """Delivery is at least once, so a duplicated message is counted and is no failure."""
        spoilt = any(lost or twice for _, lost, twice in self.writes.values())
        missing = any(missing for _, missing, _ in self.letters.values())
        return not (spoilt or missing or self.surprises)

    def __str__(self):
        lines = _table(("Writes", "acknowledged", "lost", "applied twice"), self.writes)
        lines += _table(("Messages", "due", "missing", "duplicated"), self.letters)
        return "\n".join([*lines, *self.surprises, "Passed." if self.passed else "FAILED."])


class Ledger:
    def __init__(self):
        self.books, self.letters = [], []
        self.surprises = []  # What no fault excuses: a refusal, a 500, a process that fell over.

    def keep(self, book):
        self.books.append(book)
        return book

    def expect(self, kind, person, words):
        self.letters.append(Letter(kind, person, words))
        return self.letters[-1]

    async def verdict(self):
        writes, letters = defaultdict(list), defaultdict(list)
        for book in self.books:
            writes[book.kind].append((len(book.acknowledged), *await book.audit()))
        for letter in self.letters:
            letters[letter.kind].append((1, not letter.copies, max(letter.copies - 1, 0)))
        return Verdict(_totals(writes), _totals(letters), self.surprises)


def _totals(rows):
    return {kind: tuple(map(sum, zip(*rows[kind], strict=True))) for kind in sorted(rows)}


def _table(heading, rows):
    lines = [heading, *((kind, *figures) for kind, figures in rows.items())]
    return [*("{:<32}{:>14}{:>10}{:>16}".format(*line) for line in lines), ""]
