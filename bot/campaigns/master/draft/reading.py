"""The draft: its map, then its words a page at a time."""

from dataclasses import replace

from bot.campaigns.context import CampaignContext
from bot.campaigns.maps import upload
from bot.campaigns.master.draft.buttons import (
    CloseWeekButton,
    DraftNewsButton,
    PublishButton,
    UnsealButton,
)
from bot.campaigns.text_pages import text_page
from bot.links import Row
from bot.splitting import split
from club.buttons import DeskButton, DraftButton, RulingsButton
from club.campaigns.usecases.turns import draft, draft_edits
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.secrecy import ALL
from rules.words import N_
from templates.map.picture import map_picture

PAGE_LENGTH = 2_500


def all_seeing(context: CampaignContext) -> Visit:
    return replace(context.visit, eyes=ALL)


def to_draft(context: CampaignContext) -> Row:
    return context.back_to(DraftButton(page=0))


async def show(context: CampaignContext, data: DraftButton) -> None:
    dialog, campaign, visit = context.dialog, context.campaign, all_seeing(context)
    to_desk = context.back_to(DeskButton())
    if campaign.desk and campaign.desk.sealed:
        unseal = context.button(N_("Lock my orders and look"), UnsealButton(week=campaign.week))
        await dialog.show(context.page("draft_sealed"), to_desk, [unseal])
        return
    seen, texts = await draft.preview(visit), await draft_edits.texts(visit, None)
    if data.page is None:
        picture = await map_picture(await draft.picture(visit), dialog.language)
        await dialog.send("", picture=upload(picture))
        dialog = replace(dialog, tapped=None)  # The words go under the picture.
    pages = split(context.page("draft", draft=seen, texts=texts), PAGE_LENGTH)
    html, turns = text_page(context, pages, data.page or 0, lambda page: DraftButton(page=page))
    week = seen.turn
    edits = [context.button(N_("Rewrite the news"), DraftNewsButton(week=week))]
    if seen.questions or seen.spies or seen.refits:
        edits.insert(0, context.button(N_("Rule on actions"), RulingsButton()))
    onward = context.button(N_("Close the week now"), CloseWeekButton(week=week))
    if campaign.closed:
        shown = PublishButton(week=week, version=texts.version, fingerprint=seen.fingerprint)
        onward = context.button(N_("Publish the turn"), shown)
    await dialog.show(
        html,
        turns,
        edits,
        [onward],
        dialog.app_button(N_("Open the draft"), f"/campaigns/{campaign.id}/draft"),
        to_desk,
    )


async def unseal(context: CampaignContext, data: UnsealButton) -> None:
    await context.visit.unseal(data.week)
    await show(await context.renewed(), DraftButton())
