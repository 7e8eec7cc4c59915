"""/battle: the brief of one's battle, its PDF, and the way to all that is done about it."""

from aiogram import Router

from bot.campaigns.context import CampaignContext
from bot.campaigns.photo_texts import send_photos
from bot.campaigns.routing import MOST_CHOICES, CampaignRouter
from bot.links import Row
from bot.why import why_row
from club.buttons import (
    AcceptDateButton,
    AnotherDateButton,
    BriefButton,
    BriefPdfButton,
    CampaignButton,
    JointBattleButton,
    JudgeBattleButton,
    PickFightersButton,
    ReportBattleButton,
)
from club.campaigns.usecases.battles import briefs, fixture, results
from rules.words import N_
from templates.jinja import render
from templates.languages import moment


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
    await dialog.show(
        render("messages/notices/brief.html", dialog.language, **dict(paper), speak=dialog.words),
        *([action] for action in await _actions(context, id)),
        [context.button(N_("The brief as a PDF"), BriefPdfButton(battle=id), replaces=False)],
        dialog.app_button(N_("Open the battle"), f"/campaigns/{campaign}/battles/{id}"),
        why_row(dialog.language, (r.rule for r in paper.dossier.rulings(dialog.words)), campaign),
    )
    await send_photos(context, paper.dossier.photos)


async def _actions(context: CampaignContext, id: str) -> Row:
    visit, words = context.visit, context.dialog.words
    options, sheet = (await briefs.read(visit, id)).options, await results.read(visit, id)
    dates = await fixture.look(visit, id)
    actions: dict[str, CampaignButton] = {}
    if sheet.fights:
        label = N_("See the result") if sheet.reported else N_("Report the result")
        actions[words(label)] = ReportBattleButton(battle=id)
    if options.picks:
        actions[words(N_("Pick who fights"))] = PickFightersButton(battle=id)
    if dates.arranges and not sheet.reported:
        if dates.proposal and dates.proposal.yours_to_answer:
            at = dates.proposal.at
            label = words(N_("Play on {at}"), at=moment(context.dialog.language, at, dates.zone))
            actions[label] = AcceptDateButton(battle=id, at=at)
        label = N_("Propose a date") if dates.fights else N_("Set the date")
        label = N_("Another date") if dates.date or dates.proposal else label
        actions[words(label)] = AnotherDateButton(battle=id)
    if options.joints:
        actions[words(N_("Joint battle"))] = JointBattleButton(battle=id)
    if sheet.judges:
        actions[words(N_("Rule as the judge"))] = JudgeBattleButton(battle=id)
    return [context.choice(label, data) for label, data in actions.items()]


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.command(BriefButton, battle)
    router.button(BriefPdfButton, send_pdf)
    return router
