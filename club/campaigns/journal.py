"""What the master did by hand. Every player can read it, so an entry holds no secret (C37)."""

from datetime import datetime

from club.campaigns.step import Step
from rules.campaign.events import Phrase
from rules.value import Value


class Entry(Value):
    at: datetime
    week: int
    by: str
    what: Phrase


def note(step: Step, by: str, message: str, /, **facts: int | float | str) -> Step:
    """`by` is a person's name, and `message` is from the catalogue."""
    what = Phrase(message=message, facts=facts)
    return step.log("journal", Entry(at=step.now, week=step.campaign.week.number, by=by, what=what))
