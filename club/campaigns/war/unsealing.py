"""A master who also plays pays for the others' secrets with their own orders (C37)."""

from club.campaigns import journal
from club.campaigns.step import Step
from rules.words import N_

OPENED = N_("Opened the all-seeing view. Their own orders are locked for this week.")


def unseal(step: Step) -> Step:
    """Also for a master who comes to the secrets another way, as by changing sides."""
    campaign = step.campaign
    if campaign.master not in campaign.week.unsealed:
        step = journal.note(step, campaign.master_name, OPENED)
    return step.to(campaign.with_locked(campaign.master))
