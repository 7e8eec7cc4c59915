"""What is stored, and what a use case hands back to be committed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, ClassVar, Generic, Self, TypeVar

from rules.value import Value, Versioned
from store import formats
from store.formats import Damaged, NewerFormat, V
from store.notices import StoredNotice

__all__ = ["Change", "Damaged", "NewerFormat", "Once", "R", "Record", "Replayed", "V"]

Parts = Mapping[str, "Parts"]  # Fields by name, each with its own parts.
EACH = "*"  # In place of a name: every item of a dict.


def whole(*fields: str) -> Parts:
    """Parts that are not split any further."""
    return {field: {} for field in fields}


class Record(Versioned):
    """One thing that changes as a whole. The store sets `version`."""

    kind: ClassVar[str]
    parts: ClassVar[Parts] = {}  # What is stored apart from the rest: see `store.parts`.
    cached: ClassVar[bool] = False  # A process keeps it decoded. One that has parts always is.
    # A change is first tried on the cached copy, which saves a load unless that is out of date.
    optimistic: ClassVar[bool] = False

    id: str
    version: int = 0

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.cached = cls.cached or bool(cls.parts)

    def wake_at(self) -> datetime | None:
        """When this record next has something to do by itself."""
        return None

    @classmethod
    def decode(cls, stored_format: int, data: str) -> Self:
        return formats.decode(cls, stored_format, data)


R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Change(Generic[R, V]):
    """A record's next state with all that follows from it. It is one write."""

    record: R
    reply: Callable[[R], V]
    notices: Sequence[StoredNotice] = ()
    logs: Sequence[tuple[str, Value]] = ()


@dataclass(frozen=True)
class Once:
    """Names one request, so that its repeat takes no effect."""

    key: str
    fingerprint: str = ""
    keeps_reply: bool = True  # False for a large view, which a repeat can be shown anew.


class Replayed(Exception):
    """This request has already taken effect. `reply` is its first reply as JSON, if kept."""

    def __init__(self, reply: str) -> None:
        super().__init__()
        self.reply = reply
