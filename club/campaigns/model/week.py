"""A week as it is stored: its deadline, and what each player handed in."""

from datetime import datetime, timedelta
from typing import Literal

from rules.photos import Photos
from rules.value import Value, Versioned

SHORTEST_WEEK = timedelta(hours=24)

Paper = Literal["move", "results"]  # C2: the two things that a player hands in.


class HandIn(Value):
    text: str
    version: int
    saved_at: datetime
    photos: Photos = ()  # Only results have any.

    @property
    def written(self) -> bool:
        return bool(self.text.strip() or self.photos)


class Post(Versioned):
    """News, or the master's answer to one player."""

    format = 3

    text: str
    at: datetime
    week: int
    photos: Photos = ()


class Unconfirmed(Value):
    """Typed orders whose preview still waits for its tap."""

    text: str
    at: datetime
    orders: dict[str, str]  # For each force that it names, a mark of the order that it had then.


class Sheet(Value):
    """One player's part of a week."""

    name: str
    move: HandIn | None = None
    results: HandIn | None = None
    answers: tuple[Post, ...] = ()
    unconfirmed: tuple[Unconfirmed, ...] = ()

    def handed_in(self, paper: Paper) -> HandIn | None:
        return self.move if paper == "move" else self.results


class Week(Versioned):
    format = 3

    number: int
    deadline: datetime
    opened_at: datetime | None = None  # Unless it is the first.
    overdue: bool = False  # The deadline has passed, but Telegram may still hold moves.
    closed: bool = False
    nudged: bool = False
    recalled: bool = False  # Its turn was rolled back, so only the master publishes it again.
    sheets: dict[int, Sheet] = {}
    fought: tuple[int, ...] = ()  # C2: with the map on paper, these owe results this week.
    will_fight: tuple[int, ...] = ()  # Marked after the deadline, for the coming Saturday.
    ready: tuple[int, ...] = ()  # These players have said that it may close early.
    acted_for: tuple[str, ...] = ()  # The journal says that the master acted for these factions,
    told_of_acting: dict[int, datetime] = {}  # and each player was last told of it then.
    untold_of_acting: tuple[int, ...] = ()  # For these the master has done more since.
    unsealed: dict[int, tuple[str, ...]] = {}  # Who has seen everything, with the sides they had.

    @property
    def late(self) -> bool:
        """Whether it is too late to hand anything in."""
        return self.closed or self.overdue


class Timing(Value):
    """Where a campaign's deadlines stood, kept so that they can be put back."""

    week: int
    deadline: datetime
    next_not_before: datetime | None
    paused_until: datetime | None


class BeforeOutage(Timing):
    start: datetime
    end: datetime
    nudged: bool
