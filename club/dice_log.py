"""A log of rolls that the server makes from a committed seed. Tables and matches keep one."""

import secrets
from datetime import datetime
from typing import Self

from club.context import Actor
from rules.dice import Roll, chain, parse, roll, roll_given
from rules.value import Value
from store.records import Record

LOG = "rolls"


class Seat(Value):
    id: int
    name: str


class Entry(Value):
    """A roll as the log keeps it: all that is needed to show it and to recheck it."""

    number: int
    player: Seat
    at: datetime
    nonce: str
    expression: str
    faces: tuple[int, ...]
    bearing: int | None
    total: int
    hash: str

    def replay(self) -> Roll:
        # Spelled out, an expression may be longer than the one that was typed.
        return roll_given(parse(self.expression, longest=None), self.faces, self.bearing)


class Chained(Record):
    """It keeps only the end of the chain, so a roll costs the same however long the log is."""

    seed: str  # Secret until closed: whoever knows it can foresee the rolls.
    last_hash: str
    count: int = 0
    closed: datetime | None = None

    def roll(self, player: Seat, typed: str, nonce: str, now: datetime) -> tuple[Self, Entry]:
        number, previous, at = self.count + 1, self.last_hash, now.replace(microsecond=0)
        rolled = roll(parse(typed), chain.faces_for(self.seed, number, previous, nonce))
        by = f"{player.id} {player.name}"
        entry = Entry(
            number=number,
            player=player,
            at=at,
            nonce=nonce,
            expression=str(rolled.expression),
            faces=tuple(rolled.faces),
            bearing=rolled.bearing,
            total=rolled.total,
            hash=chain.link(number, previous, nonce, rolled, player=by, at=int(at.timestamp())),
        )
        return self.but(count=number, last_hash=entry.hash), entry


def new_seed() -> str:
    return secrets.token_hex(32)


def seat_of(actor: Actor) -> Seat:
    return Seat(id=actor.id, name=actor.name)
