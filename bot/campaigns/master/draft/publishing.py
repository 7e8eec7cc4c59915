"""Closing the week early, and publishing. Both reach everyone, so both ask first.

The answers stand in the last row, below the button that asked, so a double tap confirms nothing.
"""

from bot.campaigns import master_card
from bot.campaigns.context import CampaignContext
from bot.campaigns.master.draft import reading
from bot.campaigns.master.draft.buttons import CloseWeekButton, PublishButton
from bot.campaigns.master.draft.reading import to_draft
from club.buttons import DraftButton
from club.campaigns.usecases.turns import draft
from club.campaigns.usecases.turns.agenda import agenda
from club.campaigns.usecases.turns.draft import PublishRequest, WeekRequest
from rules.words import N_


async def close_week(context: CampaignContext, data: CloseWeekButton) -> None:
    if not data.confirmed:
        context.check_week(data.week)
        warning = N_("Players will be told, and can give no more orders this week.")
        sure = context.button(N_("Yes, close the week"), data.but(confirmed=True))
        await context.dialog.show(context.titled(warning), [sure, *to_draft(context)])
        return
    await draft.close_early(context.visit, WeekRequest(week=data.week))
    await reading.show(await context.renewed(), DraftButton(page=0))


async def publish(context: CampaignContext, data: PublishButton) -> None:
    if not data.confirmed:
        context.check_week(data.week)
        html = context.page("ask_publish", agenda=await agenda(context.visit))
        sure = context.button(N_("Yes, publish"), data.but(confirmed=True))
        await context.dialog.show(html, [sure, *to_draft(context)])
        return
    seen = PublishRequest(week=data.week, version=data.version, fingerprint=data.fingerprint)
    await draft.publish(context.visit, seen)
    await master_card.show(await context.renewed(), published=data.week)
