"""A battle's date, table and match, brought up to date for a look."""

from club.campaigns.usecases.battles import battle_matches
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.fixture import FixtureView, fixture_view
from club.campaigns.views.secrecy import battle_seen


async def look(visit: Visit, id: str) -> FixtureView:
    campaign, viewer = await visit.open()
    await battle_matches.reconcile(visit.club, campaign, battle_seen(campaign, viewer, id))
    return fixture_view(*await visit.open(), id, visit.club.now())
