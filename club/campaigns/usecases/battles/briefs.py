"""A battle's brief: on a screen, behind a link for printing, and as a file in the chat."""

from club import inbox, links
from club.campaigns.model.briefs import PrintedBrief
from club.campaigns.model.notices.battles import BriefPdf
from club.campaigns.text.briefs import brief_of
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.brief import BriefView, brief_view
from club.campaigns.views.secrecy import battle_seen
from club.context import Actor, Club
from club.lists import PRINT_LINK_LIFETIME


async def read(visit: Visit, id: str) -> BriefView:
    return brief_view(*await visit.open(), id, visit.say)


async def paper(visit: Visit, id: str) -> PrintedBrief:
    campaign, viewer = await visit.open()
    battle = battle_seen(campaign, viewer, id)
    return PrintedBrief(campaign=campaign.name, dossier=brief_of(campaign, battle, viewer.person))


async def send_pdf(visit: Visit, id: str) -> None:
    campaign, viewer = await visit.open()
    told = brief_of(campaign, battle_seen(campaign, viewer, id), viewer.person)
    pdf = BriefPdf(battle=id, dossier=told)
    [stored] = pdf.addressed(campaign, [viewer.person], visit.club.now())
    await inbox.post(visit.club, visit.actor, stored.but(language=visit.actor.language))


async def print_token(visit: Visit, id: str) -> str:
    """For an outside browser. It names its reader, and so stops working if they leave."""
    await paper(visit, id)
    purpose = _purpose(visit.id, id, visit.eyes)
    return await links.sign(visit.club, purpose, str(visit.actor.id), PRINT_LINK_LIFETIME)


async def by_print_token(
    club: Club, campaign: str, id: str, eyes: str | None, token: str
) -> PrintedBrief:
    reader = int(await links.signed_id(club, _purpose(campaign, id, eyes), token))
    return await paper(Visit(club, Actor(reader, name=""), campaign, eyes), id)


def _purpose(campaign: str, battle: str, eyes: str | None) -> str:
    return f"print brief {[campaign, battle, eyes]!a}"
