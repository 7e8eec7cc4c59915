"""Routes for a campaign's master. Each replies with the campaign as the master sees it."""

from club import limits
from club.campaigns.usecases import groups, terms
from club.campaigns.usecases.people import factions, membership
from club.campaigns.usecases.turns import deadline, week
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView
from rules.value import Value
from webapp.arguments import Body, Query
from webapp.campaigns import CAMPAIGN, PLAYER
from webapp.routing import Routes

routes = Routes("Master's desk")

FACTION = CAMPAIGN + "/factions/{faction}"


class MarkBattleRequest(Value):
    has_battle: bool


@routes.put(CAMPAIGN + "/terms")
async def change_terms(visit: Visit, body: Body[terms.TermsRequest]) -> CampaignView:
    """Change the campaign's name, schedule and reminders."""
    return await terms.change_terms(visit, body)


@routes.post(CAMPAIGN + "/invite")
async def renew_invite(visit: Visit) -> CampaignView:
    """Make a new invite, and revoke the old one."""
    return await membership.renew_invite(visit)


@routes.delete(CAMPAIGN + "/group")
async def unlink_group(visit: Visit) -> CampaignView:
    """Unlink the campaign's Telegram group."""
    return await groups.link(visit, None)


@routes.post(CAMPAIGN + "/factions")
async def add_faction(visit: Visit, body: Body[factions.FactionRequest]) -> CampaignView:
    """Add a faction."""
    return await factions.add(visit, body)


@routes.put(FACTION)
async def change_faction(
    visit: Visit, faction: str, body: Body[factions.FactionRequest]
) -> CampaignView:
    """Change a faction's name, colour or emblem."""
    return await factions.change(visit, faction, body)


@routes.delete(FACTION)
async def disband_faction(visit: Visit, faction: str) -> CampaignView:
    """Disband a faction."""
    return await factions.disband(visit, faction)


@routes.post(PLAYER + "/approval")
async def approve(visit: Visit, player: int) -> CampaignView:
    """Let an applicant in."""
    return await membership.approve(visit, player)


@routes.delete(PLAYER)
async def remove(visit: Visit, player: int) -> CampaignView:
    """Remove a player, or decline an applicant."""
    return await membership.remove(visit, player)


@routes.put(PLAYER + "/battle")
async def mark_battle(visit: Visit, player: int, body: Body[MarkBattleRequest]) -> CampaignView:
    """Say whether a player owes a battle's results this week."""
    return await week.mark_battle(visit, player, body.has_battle)


@routes.post(PLAYER + "/answers", rate=limits.POSTS)
async def answer(visit: Visit, player: int, body: Body[week.TextRequest]) -> CampaignView:
    """Send a player a private answer."""
    return await week.answer(visit, player, body)


@routes.post(CAMPAIGN + "/news", rate=limits.POSTS)
async def post_news(visit: Visit, body: Body[week.TextRequest]) -> CampaignView:
    """Post news to everyone."""
    return await week.post_news(visit, body)


@routes.post(CAMPAIGN + "/weeks")
async def open_next_week(visit: Visit) -> CampaignView:
    """Open the next week of a campaign with no map."""
    return await week.open_next_week(visit)


@routes.post(CAMPAIGN + "/closing")
async def close_week(visit: Visit, body: Body[deadline.CloseWeekRequest]) -> CampaignView:
    """Close the week at once."""
    return await deadline.close(visit, body)


@routes.get(CAMPAIGN + "/postponement")
async def preview_postponement(
    visit: Visit, query: Query[deadline.PostponementRequest]
) -> deadline.NewDeadline:
    """The deadline that an extension, a skip or a pause would give."""
    return await deadline.preview(visit, query)


@routes.post(CAMPAIGN + "/extension")
async def extend(visit: Visit, body: Body[deadline.ExtendRequest]) -> CampaignView:
    """Extend this week's deadline."""
    return await deadline.extend(visit, body)


@routes.post(CAMPAIGN + "/skip")
async def skip_week(visit: Visit) -> CampaignView:
    """Move the deadline a week on."""
    return await deadline.skip_week(visit)


@routes.put(CAMPAIGN + "/pause")
async def pause(visit: Visit, body: Body[deadline.PauseRequest]) -> CampaignView:
    """Pause the campaign until a day."""
    return await deadline.pause(visit, body.until)


@routes.delete(CAMPAIGN + "/pause")
async def resume(visit: Visit) -> CampaignView:
    """End the pause."""
    return await deadline.resume(visit)
