"""Orders for one unit: disband and refit."""

from club.campaigns.usecases.moves import unit_orders
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.units import UnitsView
from rules.campaign.forces import UnitSource
from webapp.arguments import Body, LateQuery
from webapp.routing import Routes
from webapp.war import MAP
from webapp.war.orders import OptionalWeekRequest

routes = Routes("Disband and refit")

UNIT = MAP + "/units/{unit}"


@routes.get(MAP + "/units")
async def units(visit: Visit) -> UnitsView:
    """For each unit of one's faction: what has changed in its roster, and its record of battles."""
    return await unit_orders.look(visit)


@routes.put(UNIT + "/disbanding")
async def disband(visit: Visit, unit: str, body: Body[OptionalWeekRequest]) -> MapView:
    """Order a unit to disband once the coming turn is over."""
    return await unit_orders.disband(visit, unit, body.week)


@routes.put(UNIT + "/refit")
async def refit(visit: Visit, unit: str, body: Body[unit_orders.RefitRequest]) -> MapView:
    """Order a unit to be updated from its roster at the coming turn's muster."""
    return await unit_orders.refit(visit, unit, body)


@routes.delete(UNIT + "/order")
async def take_back(
    visit: Visit, unit: str, body: Body[OptionalWeekRequest], query: LateQuery[OptionalWeekRequest]
) -> MapView:
    """Take back a unit's disbanding or refit."""
    return await unit_orders.take_back(visit, unit, body.week or query().week)


@routes.put(UNIT + "/source")
async def match(visit: Visit, unit: str, body: Body[UnitSource]) -> MapView:
    """Match a fielded unit to a unit in one of one's own rosters."""
    return await unit_orders.match(visit, unit, body)
