"""Routes for a campaign's players."""

from functools import partial
from typing import Annotated

from aiohttp import web

from club.campaigns.usecases import campaigns, terms
from club.campaigns.usecases.moves import hand_ins
from club.campaigns.usecases.people import factions, membership
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView
from club.context import Actor, Club
from rules.value import Value
from webapp.arguments import Body
from webapp.replies import Events
from webapp.routing import Routes
from webapp.streams import stream

routes = Routes("Campaigns")

CAMPAIGN = "/api/campaigns/{id}"
PLAYER = CAMPAIGN + "/players/{player:[0-9]{1,18}}"
FACTION_REQUEST = PLAYER + "/requests/{faction}"


class EnlistRequest(Value):
    faction: str


@routes.get("/api/campaigns")
async def list_campaigns(club: Club, actor: Actor) -> campaigns.CampaignList:
    """The campaigns that the player is in."""
    return await campaigns.my_campaigns(club, actor)


@routes.post("/api/campaigns")
async def create_campaign(
    club: Club, actor: Actor, body: Body[terms.CreateCampaignRequest]
) -> CampaignView:
    """Create a campaign, with the caller as its master."""
    return await terms.create(club, actor, body)


@routes.get(CAMPAIGN)
async def look(visit: Visit) -> CampaignView:
    """The campaign as this viewer may see it."""
    return await campaigns.look(visit)


@routes.get(CAMPAIGN + "/live")
async def watch(
    request: web.Request, visit: Visit
) -> Annotated[web.StreamResponse, Events(CampaignView)]:
    """Follow the campaign as it changes."""
    seen = partial(campaigns.look, visit)
    await seen()
    return await stream(request, visit.watch(), seen)


@routes.get("/api/invites/{id}")
async def invitation(club: Club, actor: Actor, id: str) -> membership.Invitation:
    """What an invite leads to. `id` is the invite."""
    return await membership.invitation(club, actor, id)


@routes.post("/api/invites/{id}")
async def join(club: Club, actor: Actor, id: str) -> CampaignView:
    """Join a campaign, or apply to it. `id` is the invite."""
    return await membership.join(club, actor, id, welcome=True)


@routes.post(CAMPAIGN + "/leave")
async def leave(visit: Visit) -> membership.Left:
    """Leave the campaign."""
    return await membership.leave(visit)


@routes.put(PLAYER + "/faction")
async def enlist(visit: Visit, player: int, body: Body[EnlistRequest]) -> CampaignView:
    """Put a player in a faction, or ask the master for it."""
    return await factions.enlist(visit, player, body.faction)


@routes.post(FACTION_REQUEST + "/approval")
async def approve_request(visit: Visit, player: int, faction: str) -> CampaignView:
    """Approve a player's request for a faction."""
    return await membership.approve(visit, player, faction)


@routes.delete(FACTION_REQUEST)
async def drop_request(visit: Visit, player: int, faction: str) -> CampaignView:
    """Withdraw or decline a request for a faction."""
    return await factions.drop(visit, player, faction)


@routes.get(CAMPAIGN + "/move")
async def read_move(visit: Visit) -> hand_ins.SavedHandIn:
    """The player's written move for this week."""
    return await hand_ins.read(visit, "move")


@routes.get(CAMPAIGN + "/results")
async def read_results(visit: Visit) -> hand_ins.SavedHandIn:
    """The player's written results for this week."""
    return await hand_ins.read(visit, "results")


@routes.put(CAMPAIGN + "/move")
async def hand_in_move(visit: Visit, body: Body[hand_ins.MoveRequest]) -> hand_ins.Receipt:
    """Hand in this week's move. An empty one means that all hold.

    `orders` replaces all of the player's orders or none, and forces left out hold.
    """
    return await hand_ins.hand_in(visit, "move", body)


@routes.put(CAMPAIGN + "/results")
async def hand_in_results(visit: Visit, body: Body[hand_ins.ResultsRequest]) -> hand_ins.Receipt:
    """Hand in Saturday's results as text."""
    return await hand_ins.hand_in(visit, "results", body)
