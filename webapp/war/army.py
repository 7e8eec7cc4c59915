"""A player's army, for their faction and for the master."""

import asyncio
from urllib.parse import urlencode

from aiohttp import web

from club import limits
from club.campaigns.usecases.armies import army
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.army import Army
from club.context import Actor, Club
from templates.sheets.army import army_page, army_pdf
from webapp.files import PRIVATE, link_language, pdf_reply
from webapp.lists import PAGE_POLICY, PrintLinks
from webapp.replies import HtmlPage, PdfFile
from webapp.routing import Routes
from webapp.war import MAP

routes = Routes("My army")

ARMY = MAP + "/armies/{player}"
PRINTED = "/print/armies/{id}/{player}/{token}"


@routes.get(ARMY)
async def read(visit: Visit, player: int) -> Army:
    """Everything that a player fields."""
    return await army.read(visit, player)


@routes.get(ARMY + "/pdf", rate=limits.PRINTS)
async def get_pdf(visit: Visit, player: int) -> PdfFile:
    """The army as a PDF."""
    return pdf_reply(await army_pdf(await army.read(visit, player), visit.actor.language))


@routes.post(ARMY + "/send", rate=limits.POSTS)
async def send_pdf(visit: Visit, player: int) -> None:
    """Have the bot send the army as a PDF."""
    await army.send_pdf(visit, player)


@routes.get(ARMY + "/links")
async def get_print_links(visit: Visit, player: int) -> PrintLinks:
    """Make expiring links to the army's page and PDF."""
    page = PRINTED.format(id=visit.id, player=player, token=await army.print_token(visit, player))
    query = _query(visit)
    return PrintLinks(page=f"{page}?{query}", pdf=f"{page}/pdf?{query}")


@routes.get(PRINTED, public=True, rate=limits.PRINTS)
async def get_linked_page(
    request: web.Request,
    club: Club,
    id: str,
    player: int,
    token: str,
    eyes: str | None,
    lang: str | None,
) -> HtmlPage:
    """The army behind an expiring link, as a page."""
    reads = link_language(request, lang)
    visit = Visit(club, Actor(0, name="", language=reads), id, eyes)
    shown = await army.by_print_token(visit, player, token)
    page = await asyncio.to_thread(army_page, shown, reads, f"{request.path}/pdf?{_query(visit)}")
    return web.Response(text=page, content_type="text/html", headers=PRIVATE | PAGE_POLICY)


@routes.get(PRINTED + "/pdf", public=True, rate=limits.PRINTS)
async def get_linked_pdf(
    request: web.Request,
    club: Club,
    id: str,
    player: int,
    token: str,
    eyes: str | None,
    lang: str | None,
) -> PdfFile:
    """The army behind an expiring link, as a PDF."""
    reads = link_language(request, lang)
    visit = Visit(club, Actor(0, name="", language=reads), id, eyes)
    return pdf_reply(await army_pdf(await army.by_print_token(visit, player, token), reads))


def _query(visit: Visit) -> str:
    return urlencode({"lang": visit.actor.language} | ({"eyes": visit.eyes} if visit.eyes else {}))
