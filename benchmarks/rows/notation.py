"""Parsing and rolling 60d6, against the d20 library. It caches its parse, and we do not."""

import secrets

import d20

from benchmarks.rounds import interleaved, timed
from benchmarks.row import Row, Target
from rules.dice import SeededFaces, parse, roll

NOTATION = "60d6"
ROLLS = 2000


async def measure() -> list[Row]:
    roller = d20.Roller()

    def ours() -> int:
        return roll(parse(NOTATION), SeededFaces(secrets.token_bytes())).total

    def theirs() -> int:
        return int(roller.roll(NOTATION).total)

    our_time, their_time = await interleaved(timed(ours, ROLLS), timed(theirs, ROLLS))
    work = f"Parse and roll `{NOTATION}`"
    return [Row(work, 1 / our_time, "`d20`", 1 / their_time, "a second", Target(at_least=2))]
