"""/battle: the brief of one's battle, and its PDF."""

from aiogram import Router

from bot.campaigns.context import CampaignContext
from bot.campaigns.photo_texts import send_photos
from bot.campaigns.routing import MOST_CHOICES, CampaignRouter
from bot.why import why_row
from club.buttons import BriefButton, BriefPdfButton
from club.campaigns.usecases import briefs
from rules.words import N_
from templates.jinja import render


async def battle(context: CampaignContext, data: BriefButton) -> None:
    if data.battle:
        await _brief(context, data.battle)
        return
    lines = (await context.visit.look()).battles if context.campaign.stage else []
    if len(lines) == 1:
        await _brief(context, lines[0].id)
        return
    rows = [
        [context.choice(line.title, BriefButton(battle=line.id))] for line in lines[:MOST_CHOICES]
    ]
    asked = N_("Which battle’s brief?") if rows else N_("You have no battle to fight on the map.")
    await context.dialog.show(context.titled(asked), *rows)


async def send_pdf(context: CampaignContext, data: BriefPdfButton) -> None:
    await briefs.send_pdf(context.visit, data.battle)


async def _brief(context: CampaignContext, id: str) -> None:
    dialog, visit, campaign = context.dialog, context.visit, context.campaign.id
    paper = await briefs.paper(visit, id)
    await dialog.send(
        render("messages/notices/brief.html", dialog.language, **dict(paper), speak=dialog.words),
        [context.button(N_("The brief as a PDF"), BriefPdfButton(battle=id), replaces=False)],
        dialog.app_button(N_("Open the battle"), f"/campaigns/{campaign}/battles/{id}"),
        why_row(dialog.language, (r.rule for r in paper.dossier.rulings(dialog.words)), campaign),
    )
    await send_photos(context, paper.dossier.photos)


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.command(BriefButton, battle)
    router.button(BriefPdfButton, send_pdf)
    return router
