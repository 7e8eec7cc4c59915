"""A notice holds facts, not sentences: it is put into words when its reader is known."""

from datetime import datetime
from typing import Any

from rules.value import Value

NOBODY = 0  # In place of the id of someone who has deleted their data.


class Notice(Value):
    chat: int  # A player's id, or a group's, which is negative.
    kind: str  # Names the template in templates/messages/notices/.
    at: datetime
    facts: dict[str, Any] = {}
    path: str | None = None  # The screen that it is about.
    faction: str | None = None  # Its reader's at the time: what it tells is that side's secret.
    topic: int | None = None
    language: str = "ru"  # With `zone`: for a group, or a player who has chosen none.
    zone: str = "UTC"
    expires: datetime | None = None  # After this it is no longer worth sending.
