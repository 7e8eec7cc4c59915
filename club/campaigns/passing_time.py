"""What happens to a campaign as time passes, with nobody touching it."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from itertools import count

from club.campaigns import reminders
from club.campaigns.campaign import SHORTEST_WEEK, Campaign
from club.campaigns.schedule import FRIDAY
from club.campaigns.step import Step
from club.campaigns.war.fighting import reminding
from club.campaigns.war.results import settling
from store.pulse import Outage

TIME_TO_CATCH_UP = timedelta(hours=6)  # The least that players get after an outage.
PROMPT_AT = time(12)


def catch_up(step: Step, outages: Sequence[Outage]) -> Step:
    """Do whatever came due since the campaign was last touched."""
    if step.campaign.ended_at:
        return step
    campaign, week = step.campaign, step.campaign.week
    if week.closed:
        step = _prompt_master(step)
    elif step.now < week.deadline:
        step = reminders.remind(step)
    elif any(outage.start < week.deadline <= outage.end for outage in outages):
        step = _extend_after_outage(step)
    else:
        step = close_week(step)
    if campaign.paused_until and campaign.paused_until <= step.now:
        step = step.to(step.campaign.but(paused_until=None))
        if not step.campaign.week.closed:
            step = announce_deadline(step, "resumed")
    return reminding.remind(step)


def wound_up(campaign: Campaign, now: datetime) -> Campaign:
    """The campaign with its alarm set for the next thing that comes due."""
    now = max(now, campaign.handled_until)  # Another process's clock may be a little ahead.
    if campaign.ended_at:
        return campaign.but(handled_until=now, next_due=None)
    if campaign.week.closed:
        times = [at for at in [_prompt_time(campaign)] if at > now]
    else:
        times = [campaign.week.deadline, *(at for at in reminders.all_times(campaign) if at > now)]
    times += [at for at in reminding.all_times(campaign) if at > now]
    if campaign.paused_until:
        times.append(campaign.paused_until)
    return campaign.but(handled_until=now, next_due=min(times, default=None))


def in_time(campaign: Campaign, now: datetime) -> Campaign:
    """A deadline that passed while the campaign was over or in a file moves on to the next."""
    if campaign.paused_until and campaign.paused_until <= now:
        campaign = campaign.but(paused_until=None)
    if campaign.week.closed or campaign.week.deadline > now:
        return campaign
    deadline = campaign.schedule.next_after(max(now + SHORTEST_WEEK, campaign.paused_until or now))
    return campaign.with_week(deadline=deadline, nudged=False)


def announce_deadline(step: Step, why: str) -> Step:
    campaign = step.campaign
    deadline = campaign.coming_deadline(step.now)
    return step.announce("deadline_moved", why=why, deadline=deadline, until=campaign.paused_until)


def _extend_after_outage(step: Step) -> Step:
    campaign = step.campaign
    later = (campaign.schedule.days_later(campaign.week.deadline, days) for days in count(1))
    deadline = next(at for at in later if at >= step.now + TIME_TO_CATCH_UP)
    step = announce_deadline(step.to(campaign.with_week(deadline=deadline)), "outage")
    if campaign.master in campaign.members:
        return step
    return step.tell(campaign.master, "deadline_moved", why="outage", deadline=deadline, until=None)


def close_week(step: Step) -> Step:
    if step.campaign.playing:
        step = settling.settle_unopposed(step)
    campaign = step.campaign.with_week(closed=True)
    factions = {faction.id: faction.name for faction in campaign.factions}
    sheets = [
        {
            "name": member.name,
            "faction": factions.get(member.faction or ""),
            "move": campaign.sheet(member.id).move,
            "results": campaign.sheet(member.id).results,
            "owes": campaign.owed_by(member.id),
            "forces": len(campaign.orderable(member.id)),
            "on_map": bool(campaign.forces_of(member.id)),
            "unordered": len(campaign.unordered(member.id)),
        }
        for member in campaign.members.values()
        if not campaign.sealed_from_master(member.id)
    ]
    moved = {player for player in campaign.members if campaign.sheet(player).move}
    if not campaign.playing and campaign.master in campaign.members and moved - {campaign.master}:
        # They are about to read the others' moves, so no extension reopens their own.
        campaign = campaign.with_locked(campaign.master)
    step = _call_master(step.to(campaign), "week_closed", sheets=sheets, sealed=campaign.sealed)
    return settling.call_judges(step) if campaign.playing else step


def _call_master(step: Step, kind: str, **facts: object) -> Step:
    """On a map the turn has resolved itself, and the notice opens its draft."""
    draft = step.campaign.playing
    screen = "/draft" if draft else ""
    return step.tell(step.campaign.master, kind, None, screen, draft=draft, **facts)


def _prompt_time(campaign: Campaign) -> datetime:
    """C4: the turn is resolved before Saturday."""
    return campaign.schedule.but(weekday=FRIDAY, at=PROMPT_AT).next_after(campaign.week.deadline)


def _prompt_master(step: Step) -> Step:
    campaign = step.campaign
    if campaign.paused_until or not campaign.handled_until < _prompt_time(campaign) <= step.now:
        return step
    return _call_master(step, "resolve_prompt")
