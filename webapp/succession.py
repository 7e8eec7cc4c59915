"""Routes by which a master names a deputy, replaces a player, hands over, or ends it all."""

from club.campaigns.usecases.people import succession
from club.campaigns.usecases.turns import ending
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView
from rules.value import Value
from webapp.arguments import Body
from webapp.campaigns import CAMPAIGN, PLAYER
from webapp.routing import Routes

routes = Routes("Master's desk")


class PlayerRequest(Value):
    player: int


@routes.put(CAMPAIGN + "/deputy")
async def name_deputy(visit: Visit, body: Body[PlayerRequest]) -> CampaignView:
    """Name a deputy."""
    return await succession.name_deputy(visit, body.player)


@routes.delete(CAMPAIGN + "/deputy")
async def dismiss_deputy(visit: Visit) -> CampaignView:
    """Dismiss the deputy."""
    return await succession.name_deputy(visit, None)


@routes.post(PLAYER + "/replacement")
async def replace(visit: Visit, player: int, body: Body[succession.ReplaceRequest]) -> CampaignView:
    """Pass a player's forces to another player."""
    return await succession.replace(visit, player, body)


@routes.put(CAMPAIGN + "/master")
async def hand_over(visit: Visit, body: Body[PlayerRequest]) -> CampaignView:
    """Hand the campaign over to a new master."""
    return await succession.hand_over(visit, body.player)


@routes.post(CAMPAIGN + "/ending")
async def end(visit: Visit, body: Body[ending.EndRequest]) -> CampaignView:
    """End the campaign."""
    return await ending.end(visit, body)


@routes.delete(CAMPAIGN + "/ending")
async def reopen(visit: Visit) -> CampaignView:
    """Reopen an ended campaign."""
    return await ending.reopen(visit)
