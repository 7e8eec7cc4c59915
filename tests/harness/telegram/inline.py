"""Inline mode: the results that a person is offered, and the message that one of them becomes."""

from dataclasses import dataclass, field

from tests.harness.telegram.errors import require
from tests.harness.telegram.markup import read_text

DEFAULT_CACHE = 300  # seconds


@dataclass
class Offered:
    """The bot's answer to a query, all of which the person's phone can see."""

    results: list
    button: dict | None = None
    cache_time: int = DEFAULT_CACHE
    personal: bool = False
    query: str = field(default="", repr=False)

    @property
    def titles(self):
        return [result["title"] for result in self.results]

    def result(self, title):
        found = [result for result in self.results if title in result["title"]]
        assert found, f"No result {title!r} among {self.titles}"
        return found[0]


class InlineMode:
    def __init__(self):
        self.feedback = True  # BotFather's /setinlinefeedback, at 100% or off.
        self.messages = {}  # By inline_message_id.
        self._cache = {}  # No test lasts as long as an answer is kept.

    def cached(self, person, query):
        return self._cache.get((query, None)) or self._cache.get((query, person.id))

    def remember(self, person, offered):
        if offered.cache_time:
            self._cache[offered.query, person.id if offered.personal else None] = offered

    def message(self, inline_id):
        require(inline_id in self.messages, "MESSAGE_ID_INVALID")
        return self.messages[inline_id]


def content_of(result):
    """As a person would see it, and as it was written."""
    content = result["input_message_content"]
    return read_text(content["message_text"], content.get("parse_mode")), content["message_text"]
