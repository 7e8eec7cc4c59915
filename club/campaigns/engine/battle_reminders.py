"""Fighters are reminded of an agreed date, whether the week is open, closed or paused."""

from datetime import datetime, timedelta

from club.campaigns.engine.step import Step
from club.campaigns.model.battles import fighters
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.dates import dated, zone_of
from club.campaigns.model.notices.battles import BattleReminder
from club.reminder_settings import Moved, out_of_quiet, overtaken
from rules.campaign.position import Battle

LEADS = (timedelta(days=1), timedelta(hours=2))


def all_times(campaign: Campaign) -> list[datetime]:
    return [
        at
        for battle, date in dated(campaign)
        for player in fighters(campaign, battle)
        for at in _times(campaign, player, date).values()
    ]


def remind(step: Step) -> Step:
    """However many of a player's reminders have come due, only the latest is sent."""
    campaign = step.campaign
    for battle, date in dated(campaign):
        for player in fighters(campaign, battle):
            times = _times(campaign, player, date).values()
            if step.now < date and any(campaign.handled_until < at <= step.now for at in times):
                step = _remind(step, battle, player, date)
    return step


def remind_overtaken(before: Campaign, step: Step) -> Step:
    """A reminder that a change has put in quiet hours already begun goes at once."""
    campaign, earlier = step.campaign, _dates(before)
    for battle, date in dated(campaign):
        for player in fighters(campaign, battle):
            known = player in (*before.members, before.master) and (battle.id, date) in earlier
            old = _times(before, player, date) if known else {}
            if overtaken(old, _times(campaign, player, date), step.now):
                step = _remind(step, battle, player, date)
    return step


def _remind(step: Step, battle: Battle, player: int, date: datetime) -> Step:
    """Only the last goes to the chat."""
    campaign = step.campaign
    later = [at for at in _times(campaign, player, date).values() if at > step.now]
    ours = battle.side(campaign.faction_in(battle, player) or "")
    enemies = (
        id for id in fighters(campaign, battle) if campaign.faction_in(battle, id) not in ours
    )
    against = tuple(campaign.person(id).name for id in enemies)
    reminder = BattleReminder(battle=battle.id, hex=battle.at, date=date, against=against)
    return step.to_inbox([player], reminder) if later else step.tell(player, reminder, date)


def _dates(campaign: Campaign) -> set[tuple[str, datetime]]:
    return {(battle.id, date) for battle, date in dated(campaign)}


def _times(campaign: Campaign, player: int, date: datetime) -> Moved:
    quiet = campaign.person(player).habits.quiet_hours or campaign.quiet_hours
    return out_of_quiet((date - lead for lead in LEADS), quiet, zone_of(campaign, player))
