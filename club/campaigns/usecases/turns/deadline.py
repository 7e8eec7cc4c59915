"""The master moves the deadline. Each move can be looked at first, and is then announced."""

from datetime import date, datetime, time, timedelta
from typing import Annotated, Literal

from pydantic import Field

from club.campaigns.engine.clock import close_week
from club.campaigns.engine.commit import require, wake
from club.campaigns.engine.step import Step
from club.campaigns.engine.weeks import announce_deadline
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.week import ClosedEarly
from club.campaigns.model.schedule import Day as Day
from club.campaigns.model.schedule import Instant
from club.campaigns.model.week import SHORTEST_WEEK, Timing
from club.campaigns.model.week_checks import check_current
from club.campaigns.usecases.terms import PAST_DEADLINE
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView
from rules.refusals import Conflict, Missing
from rules.value import Value
from rules.words import N_, Refusal


class ExtendRequest(Value):
    """A new deadline, or else so many hours more."""

    deadline: Instant | None = None
    hours: Annotated[int, Field(gt=0, le=24 * 31)] = 24


class PostponementRequest(ExtendRequest):
    """A move of the deadline that the master is thinking of."""

    way: Literal["extend", "skip", "pause", "resume"]
    until: Day | None = None  # Of a pause.


class PauseRequest(Value):
    until: Day


class NewDeadline(Value):
    deadline: datetime


class CloseWeekRequest(Value):
    week: int | None = None  # The one that the master was looking at.


async def preview(visit: Visit, asked: PostponementRequest) -> NewDeadline:
    campaign, now = await wake(visit.club, visit.id), visit.club.now()
    if campaign is None:
        raise Missing
    require(campaign, visit.actor, "master")
    if campaign.waiting:
        campaign = campaign.with_week(deadline=campaign.coming_deadline(now))
    match asked:
        case PostponementRequest(way="extend"):
            campaign = _extended(campaign, asked, now)
        case PostponementRequest(way="skip"):
            campaign = _skipped(campaign, now)
        case PostponementRequest(way="resume"):
            campaign = _resumed(campaign, now)
        case PostponementRequest(until=date() as until):
            campaign = _paused(campaign, until, now)
        case _:
            raise Refusal("no_date", N_("Choose the day on which play resumes."))
    return NewDeadline(deadline=campaign.coming_deadline(now))


async def extend(visit: Visit, extension: ExtendRequest) -> CampaignView:
    """Extending a week that has closed opens it again."""

    def decide(step: Step) -> Step:
        why = "reopened" if step.campaign.week.closed else "extended"
        return announce_deadline(step.to(_extended(step.campaign, extension, step.now)), why)

    return await visit.change_campaign("master", decide)


async def skip_week(visit: Visit) -> CampaignView:
    def decide(step: Step) -> Step:
        return announce_deadline(step.to(_skipped(step.campaign, step.now)), "skipped")

    return await visit.change_campaign("master", decide)


async def pause(visit: Visit, until: date) -> CampaignView:
    """Play starts again on `until`. Hand-ins are still taken meanwhile, but nobody is reminded."""

    def decide(step: Step) -> Step:
        return announce_deadline(step.to(_paused(step.campaign, until, step.now)), "paused")

    return await visit.change_campaign("master", decide)


async def resume(visit: Visit) -> CampaignView:
    def decide(step: Step) -> Step:
        if not step.campaign.paused_until:
            return step
        return announce_deadline(step.to(_resumed(step.campaign, step.now)), "resumed")

    return await visit.change_campaign("master", decide)


async def close(visit: Visit, closing: CloseWeekRequest) -> CampaignView:
    """Closes a week that waits for Telegram, or one played on paper while the map is set up."""

    def decide(step: Step) -> Step:
        campaign = step.campaign
        check_current(campaign, closing.week)
        if campaign.week.closed:
            return step
        if campaign.week.overdue:
            return close_week(step)
        if campaign.waiting:
            return close_week(step).announce(ClosedEarly())
        raise Conflict("week_open", N_("This week cannot be closed early."))

    return await visit.change_campaign("master", decide)


def _extended(campaign: Campaign, extension: ExtendRequest, now: datetime) -> Campaign:
    deadline = extension.deadline or _hours_later(campaign, extension.hours, now)
    if deadline <= now:
        raise Refusal("past", PAST_DEADLINE)
    if deadline <= campaign.week.deadline:
        raise Refusal("not_later", N_("The new deadline must be later than the present one."))
    return _outlasting_pause(campaign.with_week(deadline=deadline, closed=False))


def _skipped(campaign: Campaign, now: datetime) -> Campaign:
    return _outlasting_pause(_due_after(campaign, max(now, campaign.coming_deadline(now))))


def _paused(campaign: Campaign, until: date, now: datetime) -> Campaign:
    resumes = campaign.schedule.instant(until, time())
    if resumes <= now:
        raise Refusal("past", PAST_DEADLINE)
    before = _before_pause(campaign, now) if campaign.paused_until else campaign.timing
    if campaign.week.closed:
        campaign = _due_after(campaign, max(resumes, campaign.next_not_before or resumes))
    elif campaign.week.deadline <= resumes:
        campaign = _due_after(campaign, resumes)
    return campaign.but(paused_until=resumes, before_pause=before)


def _resumed(campaign: Campaign, now: datetime) -> Campaign:
    """The pause gives back the time that it added, and none that a skip or an extension did."""
    if not campaign.paused_until:
        return campaign
    before, week = _before_pause(campaign, now), campaign.week
    campaign = campaign.but(paused_until=None, before_pause=None)
    if week.number < before.week:  # A turn was rolled back meanwhile.
        return campaign.but(next_not_before=campaign.schedule.days_later(before.deadline, -7))
    floor = max(now + SHORTEST_WEEK, before.deadline)
    if week.number > before.week:
        deadline = campaign.schedule.next_after(max(floor, before.next_not_before or floor))
        return campaign.but(next_not_before=None).with_week(deadline=min(week.deadline, deadline))
    deadline = floor if floor == before.deadline else campaign.schedule.next_after(floor)
    campaign = campaign.but(next_not_before=before.next_not_before)
    return campaign.with_week(deadline=min(week.deadline, deadline))


def _before_pause(campaign: Campaign, now: datetime) -> Timing:
    if campaign.before_pause:
        return campaign.before_pause
    # An earlier version kept none. A deadline later than the pause needs was set by the master.
    needed = campaign.schedule.next_after(campaign.paused_until or now)
    if campaign.coming_deadline(now) > needed:
        return campaign.timing
    return campaign.timing.but(deadline=now, next_not_before=None)


def _outlasting_pause(campaign: Campaign) -> Campaign:
    """A date that the master sets during a pause stands when the pause is ended."""
    return campaign.but(before_pause=campaign.timing) if campaign.paused_until else campaign


def _hours_later(campaign: Campaign, hours: int, now: datetime) -> datetime:
    days, rest = divmod(hours, 24)
    later = campaign.schedule.days_later(campaign.week.deadline, days) + timedelta(hours=rest)
    return later if later > now else now.replace(second=0, microsecond=0) + timedelta(hours=hours)


def _due_after(campaign: Campaign, moment: datetime) -> Campaign:
    if campaign.week.closed:
        return campaign.but(next_not_before=moment)
    return campaign.with_week(deadline=campaign.schedule.next_after(moment), nudged=False)
