"""Orders, and the splitting and merging that comes before them."""

from club.campaigns.usecases.moves import musters, orders, paths, regrouping
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from rules.names import Named
from rules.value import Value
from webapp.arguments import Body, LateQuery, Query
from webapp.routing import Routes
from webapp.war import MAP

routes = Routes("Orders")

FORCE = MAP + "/forces/{force}"


class OptionalWeekRequest(Value):
    week: int | None = None


@routes.get(FORCE + "/reach")
async def reach(visit: Visit, force: str) -> paths.Reach:
    """Where a force can go, in each mode."""
    return await paths.reach_of(visit, force)


@routes.get(FORCE + "/plot")
async def plot(visit: Visit, force: str, query: Query[paths.PlotRequest]) -> paths.Plot:
    """A force's path through these hexes, and what it could do at the end."""
    return await paths.plot(visit, force, query)


@routes.put(FORCE + "/order")
async def give(visit: Visit, force: str, body: Body[orders.OrderRequest]) -> MapView:
    """Give a force its order."""
    return await orders.give(visit, force, body)


@routes.delete(FORCE + "/order")
async def cancel(
    visit: Visit, force: str, body: Body[OptionalWeekRequest], query: LateQuery[OptionalWeekRequest]
) -> MapView:
    """Cancel a force's order."""
    return await orders.cancel(visit, force, body.week or query().week)


@routes.post(MAP + "/holds")
async def hold_the_rest(
    visit: Visit,
    body: Body[OptionalWeekRequest],
    query: LateQuery[OptionalWeekRequest],
    faction: str | None,
) -> MapView:
    """Order every force that has no order to hold."""
    return await orders.hold_the_rest(visit, body.week or query().week, faction)


@routes.put(MAP + "/muster")
async def muster(visit: Visit, body: Body[musters.MusterRequest], faction: str | None) -> MapView:
    """Order a muster for a faction that has no force left."""
    return await musters.order(visit, body, faction)


@routes.delete(MAP + "/muster")
async def cancel_muster(
    visit: Visit,
    body: Body[OptionalWeekRequest],
    query: LateQuery[OptionalWeekRequest],
    faction: str | None,
) -> MapView:
    """Cancel that muster."""
    return await musters.cancel(visit, body.week or query().week, faction)


@routes.post(FORCE + "/split")
async def split(visit: Visit, force: str, body: Body[regrouping.SplitRequest]) -> MapView:
    """Split units off into a new force."""
    return await regrouping.split(visit, force, body)


@routes.post(FORCE + "/merge")
async def merge(visit: Visit, force: str, body: Body[regrouping.MergeRequest]) -> MapView:
    """Merge other forces into this one."""
    return await regrouping.merge(visit, force, body)


@routes.put(FORCE + "/units/{unit}/seats")
async def set_seats(
    visit: Visit, force: str, unit: str, body: Body[regrouping.SeatsRequest]
) -> MapView:
    """Set how many models a transport carries."""
    return await regrouping.set_seats(visit, force, unit, body)


@routes.put(FORCE + "/name")
async def rename(visit: Visit, force: str, body: Body[Named]) -> MapView:
    """Rename a force."""
    return await regrouping.rename(visit, force, body)
