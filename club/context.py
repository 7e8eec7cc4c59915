"""What every use case is given: the club it runs in, and who is asking."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from store.records import Once
from store.store import Store


@dataclass(frozen=True)
class Club:
    store: Store
    now: Callable[[], datetime] = lambda: datetime.now(UTC)


@dataclass(frozen=True)
class Actor:
    """A signed-in person, for the length of one request."""

    id: int
    name: str
    language: str = "ru"
    once: Once | None = None

    def new_id(self) -> str:
        """An id for a new record. A repeated request gets the same one, and so finds its reply."""
        if self.once:
            return hashlib.sha256(self.once.key.encode()).hexdigest()[:16]
        return secrets.token_hex(8)
