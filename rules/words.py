"""Sentences for players, kept untranslated until the reader's language is known."""

from collections.abc import Callable
from typing import NamedTuple

from rules.citations import cited

Translate = Callable[[str], str]


class Counted(NamedTuple):
    """A message's fact whose noun must agree with its number, `{n}`."""

    one: str
    many: str
    n: int


class Translatable:
    """A message's fact that is itself put into the reader's language."""

    def words(self, translate: Translate) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.words(str)


def N_(message: str) -> str:  # noqa: N802 (gettext's own name for this marker)
    """Mark a message for the catalogue without translating it here."""
    return message


class Refusal(Exception):
    """Why something cannot be done: a code for programs and a sentence for people."""

    def __init__(self, code: str, message: str, **facts: object) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.facts = facts

    @property
    def rule(self) -> str | None:
        """The rule that explains it. One that quotes another refusal has that as its cause."""
        cause = self.__cause__
        return cited(self.message) or (cause.rule if isinstance(cause, Refusal) else None)

    def __str__(self) -> str:
        return self.message.format(**self.facts)


def one_line(text: str) -> str:
    return " ".join(text.split())


def excerpt(text: str, length: int = 80) -> str:
    line = one_line(text)
    return line if len(line) <= length else f"{line[:length]}…"
