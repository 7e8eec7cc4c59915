"""A player's own settings and calendar."""

from datetime import datetime, timedelta

from club import links, players
from club.campaigns.model.battles import fighters
from club.campaigns.model.dates import GAME_LENGTH, dated
from club.campaigns.model.week import SHORTEST_WEEK
from club.campaigns.usecases import campaigns
from club.campaigns.usecases.people import membership
from club.context import Actor, Club
from club.players import Player, Settings
from rules.refusals import Missing
from rules.value import Value

WEEKS_AHEAD = 8


class Deadline(Value):
    campaign_id: str
    campaign: str
    week: int
    at: datetime


class CalendarBattle(Value):
    campaign_id: str
    campaign: str
    battle: str
    hex: str
    at: datetime
    length: timedelta = GAME_LENGTH


async def change_settings(club: Club, actor: Actor, settings: Settings) -> Player:
    try:
        return await players.update(club, actor, lambda player: player.but(settings=settings))
    finally:
        # Also for a repeated request, whose first try may have ended between the two writes.
        await membership.follow_habits(
            club, actor, (await players.find_or_create(club, actor)).settings.habits
        )


async def renew_calendar(club: Club, actor: Actor) -> Player:
    token = links.new_token(str(actor.id))
    return await players.update(club, actor, lambda player: player.but(calendar=token))


async def calendar(club: Club, token: str) -> tuple[Player, list[Deadline]]:
    """The coming deadlines of whoever this calendar link belongs to."""
    player = await club.store.find(Player, links.record_id(token))
    if player is None:
        raise Missing(links.DEAD_LINK)
    links.check_token(token, player.calendar)
    deadlines = []
    for campaign in await campaigns.campaigns_of(club, int(player.id)):
        if campaign.ended_at or campaign.waiting:
            continue
        first, at = (
            campaign.week.number + campaign.week.closed,
            campaign.coming_deadline(club.now()),
        )
        for week in range(first, first + WEEKS_AHEAD):
            deadline = Deadline(campaign_id=campaign.id, campaign=campaign.name, week=week, at=at)
            deadlines.append(deadline)
            at = campaign.schedule.next_after(at + SHORTEST_WEEK)
    return player, deadlines


async def calendar_battles(club: Club, player: int) -> list[CalendarBattle]:
    """The battles whose date this player has agreed."""
    return [
        CalendarBattle(
            campaign_id=each.id, campaign=each.name, battle=battle.id, hex=battle.at, at=at
        )
        for each in await campaigns.campaigns_of(club, player)
        for battle, at in dated(each)
        if player in fighters(each, battle)
    ]
