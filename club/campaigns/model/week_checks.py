"""Whether a request fits the week that is being played."""

from club.campaigns.model.campaign import Campaign
from rules.refusals import Conflict
from rules.words import N_

OVERDUE = N_("The deadline has passed. The week closes once Telegram delivers the last moves.")


def check_closed(campaign: Campaign) -> None:
    if campaign.week.overdue:
        raise Conflict("week_open", OVERDUE)
    if not campaign.week.closed:
        message = N_("Week {week} is still open. The next one can start after its deadline.")
        raise Conflict("week_open", message, week=campaign.week.number)


def check_current(campaign: Campaign, week: int | None) -> None:
    """`week` is the one that the master was looking at, if the request says."""
    if week not in (None, campaign.week.number):
        raise Conflict("stale_week", N_("Week {week} is not the one being played."), week=week)


def missed(meant: int | None, current: int) -> Conflict:
    """For what was written for a week that is not open: a past one, or one that was undone."""
    message = N_("The deadline of week {week} has passed. Ask the master.")
    if meant and meant > current:
        message = N_("The turn was rolled back, so week {week} has not begun.")
    elif meant and meant < current:
        message = N_("The deadline of week {week} has passed. It is week {current} now.")
    return Conflict("past_deadline", message, week=meant or current, current=current)


# Each week has versions of its own, so that last week's unsent draft cannot land in this one.
VERSIONS_A_WEEK = 1_000_000


def check_week(campaign: Campaign, week: int | None = None) -> None:
    if not campaign.playing:
        raise Conflict("not_playing", N_("Turns are resolved while the campaign is in play."))
    check_current(campaign, week)
