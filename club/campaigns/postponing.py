"""The master moves the deadline. Every move is announced."""

from datetime import date, datetime, time, timedelta
from typing import Annotated

from pydantic import Field

from club.campaigns.acting import act
from club.campaigns.campaign import SHORTEST_WEEK, Campaign
from club.campaigns.founding import PAST_DEADLINE
from club.campaigns.passing_time import announce_deadline
from club.campaigns.schedule import Instant
from club.campaigns.step import Step
from club.campaigns.views import CampaignView
from club.context import Actor, Club
from rules.value import Value
from rules.words import N_, Refusal


class Extension(Value):
    """A new deadline, or else so many hours more."""

    deadline: Instant | None = None
    hours: Annotated[int, Field(gt=0, le=24 * 31)] = 24


async def extend(club: Club, actor: Actor, id: str, extension: Extension) -> CampaignView:
    """Extending a week that has closed opens it again."""

    def decide(step: Step) -> Step:
        campaign = step.campaign
        deadline = extension.deadline or _hours_later(campaign, extension.hours, step.now)
        if deadline <= step.now:
            raise Refusal("past", PAST_DEADLINE)
        if deadline <= campaign.week.deadline:
            raise Refusal("not_later", N_("The new deadline must be later than the present one."))
        step = step.to(campaign.with_week(deadline=deadline, closed=False))
        return announce_deadline(step, "extended")

    return await act(club, actor, id, "master", decide)


async def skip_week(club: Club, actor: Actor, id: str) -> CampaignView:
    def decide(step: Step) -> Step:
        skipped = step.campaign.coming_deadline(step.now)
        return announce_deadline(step.to(_due_after(step.campaign, skipped)), "skipped")

    return await act(club, actor, id, "master", decide)


async def pause(club: Club, actor: Actor, id: str, until: date) -> CampaignView:
    """Play starts again on `until`. Hand-ins are still taken meanwhile, but nobody is reminded."""

    def decide(step: Step) -> Step:
        campaign = _unpaused(step.campaign, step.now)
        resumes = campaign.schedule.instant(until, time())
        if resumes <= step.now:
            raise Refusal("past", PAST_DEADLINE)
        if campaign.coming_deadline(step.now) <= resumes or campaign.week.closed:
            campaign = _due_after(campaign, resumes)
        return announce_deadline(step.to(campaign.but(paused_until=resumes)), "paused")

    return await act(club, actor, id, "master", decide)


async def resume(club: Club, actor: Actor, id: str) -> CampaignView:
    def decide(step: Step) -> Step:
        if not step.campaign.paused_until:
            return step
        return announce_deadline(step.to(_unpaused(step.campaign, step.now)), "resumed")

    return await act(club, actor, id, "master", decide)


def _hours_later(campaign: Campaign, hours: int, now: datetime) -> datetime:
    days, rest = divmod(hours, 24)
    later = campaign.schedule.days_later(campaign.week.deadline, days) + timedelta(hours=rest)
    return later if later > now else now.replace(second=0, microsecond=0) + timedelta(hours=hours)


def _due_after(campaign: Campaign, moment: datetime) -> Campaign:
    if campaign.week.closed:
        return campaign.but(next_not_before=moment)
    return campaign.with_week(deadline=campaign.schedule.next_after(moment), nudged=False)


def _unpaused(campaign: Campaign, now: datetime) -> Campaign:
    if not campaign.paused_until:
        return campaign
    campaign = campaign.but(paused_until=None, next_not_before=None)
    soonest = campaign.schedule.next_after(now + SHORTEST_WEEK)
    return campaign.with_week(deadline=min(campaign.week.deadline, soonest))
