"""Setting up: briefings, rules, starting forces and the start of play."""

from club.campaigns.usecases import briefings, rulebook
from club.campaigns.usecases.armies import levies, levy_approval
from club.campaigns.usecases.turns import setup
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from webapp.arguments import Body
from webapp.routing import Routes
from webapp.war import MAP

LEVY = MAP + r"/levies/{player:\d{1,18}}"

routes = Routes("Setup")


@routes.get(MAP + "/briefings/{faction}")
async def read_briefing(visit: Visit, faction: str) -> briefings.Briefing:
    """A faction's briefing."""
    return await briefings.read(visit, faction)


@routes.put(MAP + "/briefings/{faction}")
async def brief(visit: Visit, faction: str, body: Body[briefings.Briefing]) -> briefings.Briefing:
    """Write a faction's briefing."""
    return await briefings.write(visit, faction, body)


@routes.get(MAP + "/rules")
async def read_rules(visit: Visit) -> rulebook.RulesView:
    """The campaign's numbers and options."""
    return await rulebook.read(visit)


@routes.put(MAP + "/rules")
async def amend_rules(visit: Visit, body: Body[rulebook.RulesRequest]) -> rulebook.RulesView:
    """Change the campaign's numbers and options."""
    return await rulebook.amend(visit, body)


@routes.put(MAP + "/forces/{force}/units/{unit}")
async def rule_unit(
    visit: Visit, force: str, unit: str, body: Body[rulebook.UnitRulesRequest]
) -> MapView:
    """Set a unit's special rules."""
    return await rulebook.rule_unit(visit, force, unit, body)


@routes.post(LEVY + "/units")
async def add_units(visit: Visit, player: int, body: Body[levies.AddUnitsRequest]) -> MapView:
    """Add units from a roster to a player's starting forces."""
    return await levies.add_units(visit, player, body)


@routes.put(LEVY + "/units/{unit}")
async def move_unit(
    visit: Visit, player: int, unit: str, body: Body[levies.MoveUnitRequest]
) -> MapView:
    """Move a unit to another starting force."""
    return await levies.move_unit(visit, player, unit, body)


@routes.delete(LEVY + "/units/{unit}")
async def drop_unit(visit: Visit, player: int, unit: str) -> MapView:
    """Remove a unit from the starting forces."""
    return await levies.drop_unit(visit, player, unit)


@routes.put(LEVY + "/forces/{force}")
async def place_force(
    visit: Visit, player: int, force: str, body: Body[levies.PlaceForceRequest]
) -> MapView:
    """Name or place a starting force."""
    return await levies.post_force(visit, player, force, body)


@routes.delete(LEVY + "/forces/{force}")
async def drop_force(visit: Visit, player: int, force: str) -> MapView:
    """Remove a starting force."""
    return await levies.drop_force(visit, player, force)


@routes.post(LEVY + "/submission")
async def submit(visit: Visit, player: int) -> MapView:
    """Submit the starting forces for approval."""
    return await levy_approval.submit(visit, player)


@routes.delete(LEVY + "/submission")
async def withdraw(visit: Visit, player: int) -> MapView:
    """Withdraw the submitted forces."""
    return await levy_approval.withdraw(visit, player)


@routes.post(LEVY + "/approval")
async def approve(visit: Visit, player: int, body: Body[levy_approval.ApproveRequest]) -> MapView:
    """Approve a player's starting forces."""
    return await levy_approval.approve(visit, player, body.stamp, body.at)


@routes.post(LEVY + "/return")
async def send_back(visit: Visit, player: int, body: Body[levy_approval.ReturnRequest]) -> MapView:
    """Return a player's starting forces with a remark."""
    return await levy_approval.send_back(visit, player, body)


@routes.post(MAP + "/start")
async def start(visit: Visit) -> MapView:
    """Start play on the map."""
    return await setup.start(visit)
