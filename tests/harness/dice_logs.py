"""Closed dice logs from a fixed seed."""

from datetime import UTC, datetime
from itertools import cycle, islice

from club.tables import Table
from rules.dice import chain
from rules.dice.log import Export, Seat

SEED = "5e" * 32
NOON = datetime(2030, 1, 7, 9, tzinfo=UTC)
RED, BLUE = Seat(id=1, name="Red"), Seat(id=2, name="Синий")
TYPED = ("9d6 3+ rf save 4+", "scatter", "2d66-d3 # залп", "ld 8", "3d20kh1")


def played(count, typed=TYPED):
    """A closed table, and the entries of its log."""
    start = {"seed": SEED, "last_hash": chain.commitment(SEED), "used": NOON}
    table, entries = Table(id="a1", name="", seats=(RED, BLUE), invite=None, **start), []
    for turn, expression in enumerate(islice(cycle(typed), count)):
        table, entry = table.roll((RED, BLUE)[turn % 2], expression, f"n{turn}", NOON)
        entries.append(entry)
    return table.but(closed=NOON), entries


def exported(count, typed=TYPED):
    table, entries = played(count, typed)
    return Export(**dict(table.seal()), rolls=entries)
