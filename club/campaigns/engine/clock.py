"""What happens to a campaign as time passes, with nobody touching it."""

from collections.abc import Sequence
from datetime import datetime, time

from club.campaigns.engine import battle_reminders, reminders, settling, stand_ins
from club.campaigns.engine.outages import make_up_for, undo_wrong_clock
from club.campaigns.engine.step import Step
from club.campaigns.engine.weeks import announce_deadline
from club.campaigns.model import unconfirmed
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.week import (
    ClosedEarly,
    ClosedSheet,
    HandedInPhotos,
    ResolvePrompt,
    WeekClosed,
)
from club.campaigns.model.schedule import FRIDAY
from club.campaigns.views.secrecy import master_knows_all, master_reads
from store.backlog import KEPT_BY_TELEGRAM
from store.pulse import Outage

PROMPT_AT = time(12)


def catch_up(step: Step, outages: Sequence[Outage]) -> Step:
    """Do whatever came due since the campaign was last touched. A deadline leaves it overdue."""
    step = undo_wrong_clock(step)
    if step.campaign.ended_at:
        return step
    step = make_up_for(step, outages)
    if step.campaign.waiting:
        step = step.to(step.campaign.with_week(deadline=step.campaign.fair_deadline(step.now)))
    step = step.to(_marked(step.campaign, step.now))
    campaign = step.campaign
    if campaign.week.closed:
        step = _prompt_master(step)
    elif not campaign.week.overdue:
        step = reminders.remind(step)
    if campaign.paused_until and campaign.paused_until <= step.now:
        step = step.to(step.campaign.but(paused_until=None))
        if not campaign.week.late:
            step = announce_deadline(step, "pause_over")
    return battle_reminders.remind(stand_ins.tell_the_rest(step))


def close_or_hold(step: Step, *, backlog_read: bool) -> Step:
    """An overdue week waits for Telegram for as long as Telegram keeps a message."""
    week = step.campaign.week
    if step.sent_at and step.sent_at < week.deadline:  # Its sender is in time.
        return step.to(step.campaign.with_week(overdue=False))
    if backlog_read:
        return close_week(step.to(step.campaign.with_week(overdue=False)))
    return close_week(step) if step.now >= week.deadline + KEPT_BY_TELEGRAM else step


def with_next_alarm(campaign: Campaign, now: datetime) -> Campaign:
    """The campaign with its alarm set for the next thing that comes due."""
    campaign = _marked(campaign, now)
    now = max(now, campaign.handled_until)  # Another process's clock may be a little ahead.
    if campaign.ended_at:
        return campaign.but(handled_until=now, next_due=None)
    if campaign.waiting:
        times = []
    elif campaign.week.closed:
        times = [at for at in [_prompt_time(campaign)] if at > now]
    elif campaign.week.overdue:
        times = [campaign.week.deadline + KEPT_BY_TELEGRAM]
    else:
        times = [campaign.week.deadline, *(at for at in reminders.all_times(campaign) if at > now)]
    times += [at for at in battle_reminders.all_times(campaign) if at > now]
    times += stand_ins.all_times(campaign)
    if campaign.paused_until:
        times.append(campaign.paused_until)
    return campaign.but(handled_until=now, next_due=min(times, default=None))


def in_time(campaign: Campaign, now: datetime) -> Campaign:
    """A deadline that passed while the campaign was over or in a file moves on to the next."""
    campaign = campaign.but(before_outage=None)
    if campaign.paused_until and campaign.paused_until <= now:
        campaign = campaign.but(paused_until=None)
    if campaign.week.closed or campaign.week.deadline > now:
        return campaign
    return campaign.with_week(deadline=campaign.fair_deadline(now), nudged=False)


def _marked(campaign: Campaign, now: datetime) -> Campaign:
    running = not (campaign.week.closed or campaign.waiting or campaign.ended_at)
    overdue = running and campaign.week.deadline <= now
    return campaign if overdue == campaign.week.overdue else campaign.with_week(overdue=overdue)


def close_week(step: Step) -> Step:
    """One that is closed while still overdue may lack moves that were sent in time."""
    unread = step.campaign.week.overdue
    if step.campaign.playing:
        step = settling.settle_unopposed(step)
        step = step.to(step.campaign.with_war(offers=()))  # C6: offers lapse.
    campaign = step.campaign.with_week(closed=True, overdue=False)
    factions = {faction.id: faction.name for faction in campaign.factions}
    sheets = tuple(
        ClosedSheet(
            name=member.name,
            faction=factions.get(member.faction or ""),
            move=campaign.sheet(member.id).move,
            results=campaign.sheet(member.id).results,
            owes=tuple(campaign.owed_by(member.id)),
            forces=len(campaign.orderable(member.id)),
            on_map=bool(campaign.forces_of(member.id)),
            unordered=len(campaign.unordered(member.id)),
            unconfirmed=tuple(each.text for each in unconfirmed.waiting(campaign, member.id)),
        )
        for member in campaign.members.values()
        if master_reads(campaign, member.id)
    )
    sealed = not master_knows_all(campaign)
    closed = WeekClosed(draft=campaign.playing, sheets=sheets, sealed=sealed, unread=unread)
    step = step.to(campaign).tell(campaign.master, closed)
    for sheet in sheets:
        if photos := sheet.results and sheet.results.photos:
            step = step.tell(campaign.master, HandedInPhotos(name=sheet.name, photos=photos))
    return settling.call_judges(step) if campaign.playing else step


def close_early(step: Step) -> Step:
    """On a map, a player who owes nothing next hears of the turn itself."""
    campaign = step.campaign
    done = [id for id in campaign.members if campaign.playing and not campaign.owed_by(id)]
    return close_week(step).announce(ClosedEarly(), inbox_only=done)


def _prompt_time(campaign: Campaign) -> datetime:
    """C4: the turn is resolved before Saturday."""
    return campaign.schedule.but(weekday=FRIDAY, at=PROMPT_AT).next_after(campaign.week.deadline)


def _prompt_master(step: Step) -> Step:
    campaign = step.campaign
    if campaign.paused_until or not campaign.handled_until < _prompt_time(campaign) <= step.now:
        return step
    return step.tell(step.campaign.master, ResolvePrompt(draft=step.campaign.playing))
