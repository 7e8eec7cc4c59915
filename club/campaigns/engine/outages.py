"""A deadline makes up for the time that the server was down, unless its clock was only wrong."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import count

from club.campaigns.engine.step import Step
from club.campaigns.engine.weeks import announce_deadline
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.week import SHORTEST_WEEK, BeforeOutage
from store.pulse import Outage, is_future

TIME_TO_CATCH_UP = timedelta(hours=6)  # The least that players get after a long outage.


def threatens(outage: Outage, campaign: Campaign) -> bool:
    """Whether it took the deadline, or left less time before it than it took, up to 6 hours."""
    if campaign.ended_at or campaign.waiting or campaign.week.closed:
        return False
    needed = min(outage.end - outage.start, TIME_TO_CATCH_UP)
    unheeded = campaign.handled_until < outage.end
    return unheeded and outage.start < campaign.week.deadline < outage.end + needed


def make_up_for(step: Step, outages: Sequence[Outage]) -> Step:
    campaign = step.campaign
    if not (unheeded := [outage for outage in outages if campaign.handled_until < outage.end]):
        return step
    step = step.to(campaign.but(before_outage=_before(campaign, unheeded)))
    if not any(threatens(outage, campaign) for outage in unheeded):
        return step
    later = (campaign.schedule.days_later(campaign.week.deadline, days) for days in count(1))
    deadline = next(at for at in later if at >= step.now + TIME_TO_CATCH_UP)
    return announce_deadline(step.to(step.campaign.with_week(deadline=deadline)), "outage")


def undo_wrong_clock(step: Step) -> Step:
    """If the clock has gone back, takes back what was done by the time that it showed."""
    campaign, now = step.campaign, step.now
    if not is_future(campaign.handled_until, now):
        return step
    righted, before = _without_future_times(campaign, now), campaign.before_outage
    if before and is_future(before.end, now) and not is_future(before.start, now):
        righted = _put_back(righted, before, now)
    step = step.to(righted)
    moved = righted.week.deadline != campaign.week.deadline
    if not (moved or righted.paused_until != campaign.paused_until) or campaign.ended_at:
        return step
    return step if campaign.waiting else announce_deadline(step, "clock")


def _before(campaign: Campaign, outages: Sequence[Outage]) -> BeforeOutage:
    start, end = min(each.start for each in outages), max(each.end for each in outages)
    if (kept := campaign.before_outage) and start < kept.end:  # It is the same outage still.
        return kept.but(end=end)
    return BeforeOutage(**dict(campaign.timing), start=start, end=end, nudged=campaign.week.nudged)


def _put_back(campaign: Campaign, before: BeforeOutage, now: datetime) -> Campaign:
    campaign = campaign.but(
        before_outage=None,
        next_not_before=before.next_not_before,
        paused_until=before.paused_until,
    )
    week = campaign.week
    if week.number == before.week and (week.closed or before.deadline > now):
        return campaign.with_week(deadline=before.deadline, nudged=before.nudged)
    floor = max(now + SHORTEST_WEEK, before.deadline, before.next_not_before or now)
    deadline = min(week.deadline, campaign.schedule.next_after(floor))
    return campaign.with_week(deadline=deadline, nudged=False)


def _without_future_times(campaign: Campaign, now: datetime) -> Campaign:
    """Those by which something is judged. The date on a piece of news harms nobody."""
    week = campaign.week
    campaign = campaign.but(handled_until=now).with_week(
        opened_at=week.opened_at and min(week.opened_at, now),
        told_of_acting={player: min(at, now) for player, at in week.told_of_acting.items()},
    )
    if not (war := campaign.war):
        return campaign
    return campaign.with_war(
        claims={id: claim.but(at=min(claim.at, now)) for id, claim in war.claims.items()},
        retouched={entry: min(at, now) for entry, at in war.retouched.items()},
    )
