"""Alliances. The master adds `?faction=` to act for one."""

from club.campaigns.usecases.moves import alliances
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from rules.campaign.forces import Id
from rules.value import Value
from webapp.arguments import Body
from webapp.routing import Routes
from webapp.war import MAP

routes = Routes("Alliances")

OFFER = MAP + "/offers/{other}"


class AllianceRequest(Value):
    to: Id


@routes.post(MAP + "/offers")
async def propose(visit: Visit, body: Body[AllianceRequest], faction: str | None) -> MapView:
    """Offer an alliance to another faction. The master adds `?faction=` to act for one."""
    return await alliances.propose(visit, body.to, faction)


@routes.post(OFFER + "/acceptance")
async def accept(visit: Visit, other: str, faction: str | None) -> MapView:
    """Accept a faction's offer of an alliance."""
    return await alliances.accept(visit, other, faction)


@routes.delete(OFFER)
async def drop_offer(visit: Visit, other: str, faction: str | None) -> MapView:
    """Withdraw or decline an offer."""
    return await alliances.drop_offer(visit, other, faction)


@routes.delete(MAP + "/alliance")
async def end_alliance(visit: Visit, faction: str | None) -> MapView:
    """Leave the alliance."""
    return await alliances.end_alliance(visit, faction)
