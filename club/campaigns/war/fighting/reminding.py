"""Fighters are reminded of an agreed date, whether the week is open, closed or paused."""

from datetime import datetime, timedelta

from club.campaigns.campaign import Campaign
from club.campaigns.step import Step
from club.campaigns.war.battles.parties import fighters
from club.campaigns.war.fighting.fixtures import dated, tell_of, zone_of
from store.notices import Notice

REMINDER = "battle_reminder"
LEADS = (timedelta(days=1), timedelta(hours=2))


def all_times(campaign: Campaign) -> list[datetime]:
    return [
        at
        for battle, date in dated(campaign)
        for player in fighters(campaign, battle)
        for at in _times(campaign, player, date)
    ]


def remind(step: Step) -> Step:
    """However many of a player's reminders have come due, only the latest is sent."""
    campaign = step.campaign
    for battle, date in dated(campaign):
        for player in fighters(campaign, battle):
            times = _times(campaign, player, date)
            if step.now < date and any(campaign.handled_until < at <= step.now for at in times):
                replaced_at = min([date, *(at for at in times if at > step.now)])
                step = tell_of(step, battle, [player], REMINDER, replaced_at, date=date)
    return step


def still_due(campaign: Campaign, notice: Notice) -> bool:
    reminded_of = notice.facts["battle"], datetime.fromisoformat(notice.facts["date"])
    return any(
        (battle.id, date) == reminded_of and notice.chat in fighters(campaign, battle)
        for battle, date in dated(campaign)
    )


def _times(campaign: Campaign, player: int, date: datetime) -> list[datetime]:
    times = [date - lead for lead in LEADS]
    if quiet := campaign.member(player).habits.quiet_hours or campaign.quiet_hours:
        return [quiet.before(at, zone_of(campaign, player)) for at in times]
    return times
