"""A player's Mech Battalion armlists. What can be done with one is in club/lists.py."""

from club import lists
from club.context import Actor, Club
from rules.mechs import BUILDS, Armlist

SAMPLES = {
    "Стальной кулак": ("Молот", "Бастион", "Оса", "Таран", "Гром"),
    "Дозор": ("Вепрь", "Утёс", "Стриж"),
}


class KeptArmlist(lists.Kept[Armlist]):
    kind = "armlist"


async def add_samples(club: Club, actor: Actor) -> None:
    """Lists to play with in the local trial, for someone who has never had any."""
    if await club.store.shelves.ids(KeptArmlist, actor.id):
        return
    for name, callsigns in SAMPLES.items():
        mechs = (BUILDS[n % len(BUILDS)].but(name=sign) for n, sign in enumerate(callsigns))
        armlist = Armlist(name=name, mechs=tuple(mechs))
        await lists.create(club, actor, KeptArmlist, armlist, lambda kept: kept)
