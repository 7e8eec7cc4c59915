"""What is stored, and what a use case hands back to be committed."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, ClassVar, Generic, Self, TypeVar

from rules.value import Value
from rules.words import N_, Refusal
from store.notices import Notice


class NewerFormat(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "newer_format", N_("This was saved by a newer Adjutant. The server needs an update.")
        )


class Damaged(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "damaged", N_("The server cannot read what it saved here. Tell whoever runs the bot.")
        )


class Record(Value):
    """One thing that changes as a whole. The store sets `version`."""

    kind: ClassVar[str]
    format: ClassVar[int] = 1

    id: str
    version: int = 0

    def wake_at(self) -> datetime | None:
        """When this record next has something to do by itself."""
        return None

    @classmethod
    def migrate(cls, fields: dict[str, Any], from_format: int) -> dict[str, Any]:
        """Bring stored fields one format forward. A kind that raises `format` overrides this."""
        raise NotImplementedError(f"{cls.kind} has no migration from format {from_format}")

    @classmethod
    def decode(cls, stored_format: int, data: str) -> Self:
        if stored_format > cls.format:
            raise NewerFormat
        try:
            if stored_format == cls.format:
                return cls.model_validate_json(data)
            fields = json.loads(data)
            for step in range(stored_format, cls.format):
                fields = cls.migrate(fields, step)
            return cls.model_validate(fields)
        except ValueError:
            raise Damaged from None  # The cause quotes the record, secrets and all.


R = TypeVar("R", bound=Record)
V = TypeVar("V", bound=Value)


@dataclass(frozen=True)
class Change(Generic[R, V]):
    """A record's next state with all that follows from it. It is one write."""

    record: R
    reply: Callable[[R], V]
    notices: Sequence[Notice] = ()
    logs: Sequence[tuple[str, Value]] = ()


@dataclass(frozen=True)
class Once:
    """Names one request, so that its repeat takes no effect."""

    key: str
    fingerprint: str = ""


class Replayed(Exception):
    """This request has already taken effect. `reply` is its first reply, as JSON."""

    def __init__(self, reply: str) -> None:
        super().__init__()
        self.reply = reply
