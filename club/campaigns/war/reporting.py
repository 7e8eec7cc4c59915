"""What people are told when a turn is published (C4)."""

from club.campaigns.step import Step
from club.campaigns.war.state import PlayedTurn
from club.context import Say


def report(step: Step, turn: PlayedTurn, say: Say) -> Step:
    """The step's campaign is already in the week after `turn`."""
    return step.announce("week_opened", deadline=step.campaign.week.deadline, owes=())
