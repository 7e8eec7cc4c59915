"""/battle: the brief of one's battle, and its PDF."""

from aiogram import Router

from bot.campaigns.errands import Aside, Errand, errands
from bot.campaigns.results import OPEN_BATTLE
from club.campaigns.war.battles import briefs
from club.campaigns.war.visits import Visit
from rules.words import N_
from templates.jinja import render

AS_PDF = N_("The brief as a PDF")
MOST_LISTED = 90  # Telegram takes 100 buttons.


async def battle(errand: Errand) -> None:
    if errand.arg:
        await _brief(errand, errand.arg)
        return
    lines = (await _visit(errand).look()).battles if errand.campaign.stage else []
    if len(lines) == 1:
        await _brief(errand, lines[0].id)
        return
    rows = [[errand.choice(line.title, "battle", line.id)] for line in lines[:MOST_LISTED]]
    asked = N_("Which battle’s brief?") if rows else N_("You have no battle to fight on the map.")
    await errand.talk.show(errand.titled(asked), *rows)


async def send_pdf(errand: Errand) -> None:
    await briefs.send_pdf(_visit(errand), errand.arg)


async def _brief(errand: Errand, id: str) -> None:
    talk, visit, campaign = errand.talk, _visit(errand), errand.campaign.id
    paper = await briefs.paper(visit, id)
    await talk.send(
        render("messages/notices/brief.html", talk.language, **dict(paper), speak=talk.words),
        [talk.button(AS_PDF, Aside(verb="brief_pdf", campaign=campaign, arg=id))],
        talk.app_button(OPEN_BATTLE, f"/campaigns/{campaign}/battles/{id}"),
    )


def _visit(errand: Errand) -> Visit:
    return Visit(errand.talk.club, errand.talk.actor, errand.campaign.id)


def router() -> Router:
    return errands("anyone inside", {"battle": battle}, {"brief_pdf": send_pdf})
