"""When and how a battle is fought: its date, its dice table, or a match in its place."""

from datetime import datetime

from pydantic import AwareDatetime, Field

from club.campaigns.usecases.battles import battle_matches, battle_tables, dates, fixture
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.fixture import FixtureView
from club.campaigns.views.map import MapView
from rules.value import Value
from webapp.arguments import Body
from webapp.routing import Routes
from webapp.war.briefs import BATTLE

routes = Routes("Battles")


class ProposeDateRequest(Value):
    at: datetime  # With no offset, it is in the player's own time zone.


class AcceptDateRequest(Value):
    at: AwareDatetime


class MatchRequest(Value):
    players: tuple[int, ...] = Field(default=(), max_length=2)


@routes.get(BATTLE + "/fixture")
async def get_fixture(visit: Visit, battle: str) -> FixtureView:
    """When and how the battle is fought."""
    return await fixture.look(visit, battle)


@routes.put(BATTLE + "/date")
async def propose_date(visit: Visit, battle: str, body: Body[ProposeDateRequest]) -> MapView:
    """Propose a date for the battle. A time with no offset is in the player's zone."""
    return await dates.propose(visit, battle, body.at)


@routes.post(BATTLE + "/date/acceptance")
async def accept_date(visit: Visit, battle: str, body: Body[AcceptDateRequest]) -> MapView:
    """Accept the proposed date."""
    return await dates.accept(visit, battle, body.at)


@routes.post(BATTLE + "/table")
async def open_table(visit: Visit, battle: str) -> battle_tables.OpenedTable:
    """Open or join the battle's dice table."""
    return await battle_tables.open_table(visit, battle)


@routes.post(BATTLE + "/match")
async def order_match(visit: Visit, battle: str, body: Body[MatchRequest]) -> MapView:
    """Have a Mech Battalion match decide the battle."""
    return await battle_matches.order(visit, battle, body.players)


@routes.delete(BATTLE + "/match")
async def call_off_match(visit: Visit, battle: str) -> MapView:
    """Call that match off."""
    return await battle_matches.call_off(visit, battle)
