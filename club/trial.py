"""Sample data for the local trial."""

from club import armlists, players, sample_campaign, sample_rosters
from club.campaigns import acting
from club.context import Club
from club.signin import trial_actor

NAMES = ("Мастер", "Красный", "Синий", "Зелёный")


async def furnish(club: Club) -> None:
    """Safe to repeat: what is already there stays as it is."""
    master, *commanders = [trial_actor(name) for name in NAMES]
    if await acting.campaigns_of(club, master.id):
        return
    for actor in (*commanders, master):
        await players.meet(club, actor)
        await armlists.add_samples(club, actor)
        await sample_rosters.add_samples(club, actor)
    await sample_campaign.play(club, master, commanders)
