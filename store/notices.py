"""A notice holds facts, not sentences: it is put into words when its reader is known."""

import json
from datetime import datetime
from typing import Any

from rules.value import Value, Versioned
from store import formats
from store.formats import V

NOBODY = 0  # In place of the id of someone who has deleted their data.
FORMAT = "_format"  # Among the facts, from their second format on.


class StoredNotice(Versioned):
    format = 3

    chat: int  # A player's id, or a group's, which is negative.
    kind: str  # Names its class: see club/notices.py.
    at: datetime
    facts: dict[str, Any] = {}
    path: str | None = None  # The screen that it is about.
    faction: str | None = None  # Its reader's at the time: what it tells is that side's secret.
    topic: int | None = None
    language: str = "ru"  # With `zone`: for a group, or a player who has chosen none.
    zone: str = "UTC"
    expires: datetime | None = None  # After this it is no longer worth sending.
    inbox_only: bool = False  # It would add nothing to the chat.

    def read(self, shape: type[V]) -> V:
        """Its facts as their class, in today's format."""
        facts = dict(self.facts)
        return formats.decode(shape, facts.pop(FORMAT, formats.FIRST), json.dumps(facts))


def as_facts(notice: Value) -> dict[str, Any]:
    """As plain JSON with its own format, since the store cannot know the types inside it."""
    return notice.model_dump(mode="json") | {FORMAT: formats.format_of(type(notice))}
