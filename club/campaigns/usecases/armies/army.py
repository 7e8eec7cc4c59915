"""My army: on a screen, behind a link for printing, and as a file in the chat."""

from club import inbox, links, lists
from club.campaigns.model.army import Army
from club.campaigns.model.notices.army import ArmyPdf
from club.campaigns.usecases.armies import fielded_profiles
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.army import army_view, faction_seen
from club.campaigns.views.force_options import ForceOptions, force_options
from club.campaigns.views.permissions import why_orders_closed
from club.context import Actor


async def read(visit: Visit, player: int) -> Army:
    campaign, viewer = await visit.open()
    faction_seen(campaign, viewer, player)
    forces = campaign.forces_of(player)
    profiles = await fielded_profiles.load(visit.club, campaign, forces)
    return army_view(campaign, viewer, player, profiles, visit.say)


async def options(visit: Visit, force: str) -> ForceOptions:
    return force_options(*await visit.open(), force, visit.say)


async def takes_orders(visit: Visit) -> bool:
    """From this visitor, now."""
    return not why_orders_closed(*await visit.open())


async def send_pdf(visit: Visit, player: int) -> None:
    army = await read(visit, player)
    lists.check_sendable(army)
    campaign, viewer = await visit.open()
    [stored] = ArmyPdf(army=army).addressed(campaign, [viewer.person], visit.club.now())
    await inbox.post(visit.club, visit.actor, stored.but(language=visit.actor.language))


async def print_token(visit: Visit, player: int) -> str:
    """For an outside browser. It names its reader, and stops working once they may not look."""
    faction_seen(*await visit.open(), player)
    purpose = _purpose(visit, player)
    return await links.sign(visit.club, purpose, str(visit.actor.id), lists.PRINT_LINK_LIFETIME)


async def by_print_token(visit: Visit, player: int, token: str) -> Army:
    """Of the visit's actor only the language counts."""
    reader = int(await links.signed_id(visit.club, _purpose(visit, player), token))
    actor = Actor(reader, name="", language=visit.actor.language)
    return await read(Visit(visit.club, actor, visit.id, visit.eyes), player)


def _purpose(visit: Visit, player: int) -> str:
    return f"print army {[visit.id, player, visit.eyes]!a}"
