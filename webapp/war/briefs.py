"""A battle's brief, and what its sides arrange before it."""

from urllib.parse import urlencode

from aiohttp import web
from pydantic import Field

from club import limits
from club.campaigns.usecases.battles import arrangements, briefs
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.brief import BriefView
from club.campaigns.views.map import MapView
from club.context import Club
from rules.campaign.forces import Id
from rules.value import Value
from templates.sheets.brief import brief_pdf
from webapp.arguments import Body
from webapp.files import link_language, pdf_reply
from webapp.replies import PdfFile
from webapp.routing import Routes
from webapp.war import MAP

routes = Routes("Battles")

BATTLE = MAP + "/battles/{battle}"
PRINTED = "/print/briefs/{id}/{battle}/{token}"


class PickRequest(Value):
    units: tuple[Id, ...] = Field(min_length=1)


class MissionRequest(arrangements.MissionWords):
    reinforcements: bool | None = None


class JointRequest(Value):
    battle: Id


class PrintLink(Value):
    pdf: str


@routes.get(BATTLE)
async def read(visit: Visit, battle: str) -> BriefView:
    """The battle's brief."""
    return await briefs.read(visit, battle)


@routes.put(BATTLE + "/pick")
async def pick(visit: Visit, battle: str, body: Body[PickRequest]) -> MapView:
    """Pick the units that fight."""
    return await arrangements.pick(visit, battle, body.units)


@routes.put(BATTLE + "/mission")
async def set_mission(visit: Visit, battle: str, body: Body[MissionRequest]) -> MapView:
    """Set the battle's mission and whether it has reinforcements."""
    return await arrangements.set_mission(visit, battle, body, body.reinforcements)


@routes.put(BATTLE + "/joint")
async def join(visit: Visit, battle: str, body: Body[JointRequest]) -> MapView:
    """Offer or agree to fight two battles as one."""
    return await arrangements.join(visit, battle, body.battle)


@routes.delete(BATTLE + "/joint")
async def call_off(visit: Visit, battle: str) -> MapView:
    """Call off a joint battle."""
    return await arrangements.call_off(visit, battle)


@routes.get(BATTLE + "/pdf", rate=limits.PRINTS)
async def get_pdf(visit: Visit, battle: str) -> PdfFile:
    """The brief as a PDF."""
    return pdf_reply(await brief_pdf(await briefs.paper(visit, battle), visit.actor.language))


@routes.post(BATTLE + "/send", rate=limits.POSTS)
async def send_pdf(visit: Visit, battle: str) -> None:
    """Have the bot send the brief as a PDF."""
    await briefs.send_pdf(visit, battle)


@routes.get(BATTLE + "/links")
async def get_print_link(visit: Visit, battle: str) -> PrintLink:
    """Make an expiring link to the brief's PDF."""
    token = await briefs.print_token(visit, battle)
    query = {"lang": visit.actor.language} | ({"eyes": visit.eyes} if visit.eyes else {})
    path = PRINTED.format(id=visit.id, battle=battle, token=token)
    return PrintLink(pdf=f"{path}?{urlencode(query)}")


@routes.get(PRINTED, public=True, rate=limits.PRINTS)
async def get_linked_pdf(
    request: web.Request,
    club: Club,
    id: str,
    battle: str,
    token: str,
    eyes: str | None,
    lang: str | None,
) -> PdfFile:
    """The brief's PDF behind an expiring link."""
    paper = await briefs.by_print_token(club, id, battle, eyes, token)
    return pdf_reply(await brief_pdf(paper, link_language(request, lang)))
