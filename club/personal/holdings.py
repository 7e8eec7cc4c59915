"""The records that have something of one person's."""

from dataclasses import dataclass

from club.armlists import KeptArmlist
from club.campaigns.campaign import Campaign
from club.context import Club
from club.matches.match import Match
from club.rosters import KeptRoster
from club.tables import Table
from store.records import R, Record

Address = tuple[type[Record], str]


@dataclass(frozen=True)
class Holdings:
    """With deleted lists, and whatever the person has since left."""

    armlists: list[KeptArmlist]
    rosters: list[KeptRoster]
    tables: list[Table]
    matches: list[Match]
    campaigns: list[Campaign]
    missing: set[Address]  # Never made, or half deleted.


async def holdings_of(club: Club, person: int) -> Holdings:
    """Unlike a screen's list, this refuses when a record cannot be read: none may be missed."""
    missing: set[Address] = set()

    async def shelved(kind: type[R]) -> list[R]:
        ids = await club.store.shelves.ids(kind, person)
        found = {id: await club.store.find(kind, id) for id in ids}
        missing.update((kind, id) for id, record in found.items() if record is None)
        return [record for record in found.values() if record]

    return Holdings(
        armlists=[kept for kept in await shelved(KeptArmlist) if kept.owner == person],
        rosters=[kept for kept in await shelved(KeptRoster) if kept.owner == person],
        tables=await shelved(Table),
        matches=await shelved(Match),
        campaigns=await shelved(Campaign),
        missing=missing,
    )
