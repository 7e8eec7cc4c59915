"""Load, decide, commit for a campaign. Time is caught up with before anyone acts."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Literal

from club.campaigns.engine import autopilot, backlog, battle_reminders, clock, reminders
from club.campaigns.engine.outages import TIME_TO_CATCH_UP, threatens
from club.campaigns.engine.step import Step
from club.campaigns.engine.unsealing import lock_if_read
from club.campaigns.model.campaign import Campaign
from club.context import Actor, Club
from rules.refusals import Conflict, Missing
from rules.words import N_
from store.containing import unless_read_only
from store.records import Change, Once, V

Role = Literal["master", "player", "anyone inside"]
Decide = Callable[[Step], Step]

ENDED = N_("This campaign is over, and nothing in it can change.")


class _BacklogUnknown(Exception):
    """A decision is pure, so it stops for Telegram's backlog to be looked up."""

    def __init__(self, deadline: datetime) -> None:
        super().__init__()
        self.deadline = deadline


async def commit(
    club: Club,
    id: str,
    decide: Decide,
    reply: Callable[[Campaign], V],
    once: Once | None = None,
    *,
    even_ended: bool = False,
    in_thread: bool = False,
) -> V:
    outages = await club.store.pulse.outages(club.now())
    backlog_read: dict[datetime, bool] = {}

    def caught_up(stored: Campaign) -> Step:
        step = clock.catch_up(Step(stored, club.now(), sent_at=club.sent_at), outages)
        if (week := step.campaign.week).overdue:
            if week.deadline not in backlog_read:
                raise _BacklogUnknown(week.deadline)
            step = clock.close_or_hold(step, backlog_read=backlog_read[week.deadline])
        return autopilot.at_deadline(
            stored, lock_if_read(stored, step), club.voice(stored.language)
        )

    def change(stored: Campaign) -> Change[Campaign, V]:
        if stored.ended_at and not even_ended:
            with suppress(Conflict):
                decide(Step(stored, club.now()))  # A stranger is refused as a stranger.
            raise Conflict("ended", ENDED)
        step = caught_up(stored)
        before = step.campaign
        step = autopilot.once_all_are_ready(before, decide(step), club.voice(stored.language))
        step = reminders.remind_overtaken(before, lock_if_read(before, step))
        step = battle_reminders.remind_overtaken(before, step)
        # An imported record may name anyone, so the bot writes only to the campaign's own chats.
        chats = _chats(stored) | _chats(step.campaign)
        notices = [notice for notice in step.notices if notice.chat in chats]
        return Change(clock.with_next_alarm(step.campaign, step.now), reply, notices, step.logs)

    while True:
        try:
            return await club.store.change(Campaign, id, change, once, in_thread=in_thread)
        except _BacklogUnknown as unknown:
            backlog_read[unknown.deadline] = await backlog.is_read(club, id, unknown.deadline)


def _chats(campaign: Campaign) -> set[int]:
    return {campaign.master, *campaign.people, *campaign.applicants, *campaign.group_chats}


def require(campaign: Campaign, actor: Actor, role: Role) -> None:
    allowed = {
        "master": actor.id == campaign.master,
        "player": actor.id in campaign.members,
        "anyone inside": actor.id == campaign.master or actor.id in campaign.members,
    }
    if not allowed[role]:
        raise Missing


async def wake(club: Club, id: str) -> Campaign | None:
    """The campaign as it stands now, whether or not its alarm has gone off yet."""
    campaign = await club.store.find(Campaign, id)
    if campaign and await needs_waking(club, campaign):
        with unless_read_only():
            return await _pass_time(club, id)
    return campaign


async def on_alarm(club: Club, id: str) -> None:
    """Unlike a reader, a job must fail on a full disk, so that it is tried again."""
    campaign = await club.store.find(Campaign, id)
    if campaign and await needs_waking(club, campaign):
        await _pass_time(club, id)


async def _pass_time(club: Club, id: str) -> Campaign:
    """In a thread, as the autopilot may publish a turn."""
    return await commit(
        club, id, lambda step: step, lambda saved: saved, even_ended=True, in_thread=True
    )


async def needs_waking(club: Club, campaign: Campaign) -> bool:
    now = club.now()
    if campaign.is_due(now):
        return True
    near = not campaign.week.closed and campaign.week.deadline < now + TIME_TO_CATCH_UP
    return near and any(threatens(each, campaign) for each in await club.store.pulse.outages(now))
