"""Sample data for the local trial."""

from club import players
from club.context import Club
from club.signin import trial_actor

NAMES = ("Мастер", "Красный", "Синий", "Зелёный")


async def furnish(club: Club) -> None:
    for name in NAMES:
        await players.meet(club, trial_actor(name))
