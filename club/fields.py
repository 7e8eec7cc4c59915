"""The kinds of value that people type, each with its limit."""

from functools import cache
from typing import Annotated, Literal
from zoneinfo import available_timezones

from pydantic import AfterValidator, StringConstraints

from rules.words import N_, Refusal, one_line

NAME_LENGTH = 100
TEXT_LENGTH = 20_000


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones()}


def known_zone(typed: str) -> str:
    if zone := _zones().get(typed.strip().lower()):
        return zone
    raise Refusal(
        "unknown_zone",
        N_("There is no time zone “{zone}”. Write it like Europe/Moscow."),
        zone=typed[:64],
    )


Language = Literal["ru", "en"]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_LENGTH),
    AfterValidator(one_line),
]
Text = Annotated[str, StringConstraints(max_length=TEXT_LENGTH)]
Zone = Annotated[str, StringConstraints(max_length=64), AfterValidator(known_zone)]
