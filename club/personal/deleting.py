"""Deleting a person's data. docs/en/data.md says what stays, and why.

It is many writes. Each can be made again, and the indexes go last, so a second try finishes it.
"""

from club import signin
from club.armlists import KeptArmlist
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.fielded_profiles import FieldedProfiles
from club.campaigns.model.scoreboards import Scoreboards
from club.campaigns.usecases.map.backdrops import Backdrop
from club.campaigns.usecases.photos import storage
from club.catalogues import removing
from club.context import Actor, Club
from club.favourites import Favourites
from club.matches.match import Match
from club.personal import leaving_campaigns, leaving_games
from club.personal.export import EXPORT
from club.personal.owned import Address, records_of
from club.players import FORMER_PLAYER, Player
from club.rosters import KeptRoster
from club.tables import Table
from store import erasing


async def check(club: Club, actor: Actor) -> None:
    """Refuses as `delete` would."""
    leaving_campaigns.check_not_master((await records_of(club, actor.id)).campaigns, actor.id)


async def delete(club: Club, actor: Actor) -> None:
    person, held = actor.id, await records_of(club, actor.id)
    leaving_campaigns.check_not_master(held.campaigns, person)
    doomed: set[Address] = {(Player, str(person)), (Favourites, str(person)), *held.missing}
    doomed |= {(KeptArmlist, kept.id) for kept in held.armlists}
    doomed |= {(KeptRoster, kept.id) for kept in held.rosters}
    for campaign in held.campaigns:
        if leaving_campaigns.is_deserted(campaign, person):
            doomed.add((Campaign, campaign.id))
        else:
            await leaving_campaigns.leave(club, actor, campaign)
            await storage.delete_sent_by(club, campaign.id, person)
    campaigns = [id for kind, id in doomed if kind is Campaign]
    for id in campaigns:
        await storage.delete_all(club, id)
    doomed |= {(kind, id) for kind in (Backdrop, FieldedProfiles, Scoreboards) for id in campaigns}
    for table in held.tables:
        if await leaving_games.is_own_table(club, table, person):
            doomed.add((Table, table.id))
        else:
            await leaving_games.leave_table(club, table.id, person)
    masked = Actor(person, club.voice(actor.language)(FORMER_PLAYER), actor.language)
    for match in held.matches:
        if leaving_games.is_own_match(match, person):
            doomed.add((Match, match.id))
        else:
            await leaving_games.leave_match(club, match, masked)
    await removing.remove_all_of(club, person)
    await erasing.drop_records(club.store, doomed)
    await erasing.drop_personal(club.store, person)
    for purpose in (EXPORT, signin.LOGIN, signin.SESSION):
        await club.store.tickets.revoke(
            purpose, signin.TokenOwner, lambda holder: holder.id == person
        )
