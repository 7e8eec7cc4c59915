"""A player's own settings and calendar link."""

from club import players
from club.context import Actor, Club
from club.links import new_token
from club.players import Player, Settings


async def change_settings(club: Club, actor: Actor, settings: Settings) -> Player:
    return await players.update(club, actor, lambda player: player.but(settings=settings))


async def renew_calendar(club: Club, actor: Actor) -> Player:
    token = new_token(str(actor.id))
    return await players.update(club, actor, lambda player: player.but(calendar=token))
