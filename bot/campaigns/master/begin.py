"""The master begins play on the map. It reaches everyone, so it asks first (C1)."""

from aiogram import Router

from bot.campaigns import master_card
from bot.campaigns.context import CampaignContext
from bot.campaigns.forces import approval
from bot.campaigns.forces.buttons import BeginButton
from bot.campaigns.routing import CampaignRouter
from club.buttons import LeviesButton
from club.campaigns.usecases.turns import setup
from rules.words import N_


async def begin(context: CampaignContext, data: BeginButton) -> None:
    if context.campaign.stage == "playing":
        await master_card.show(context)
    elif data.confirmed:
        await setup.start(context.visit)
        await master_card.show(await context.renewed())
    elif (readiness := (await context.visit.look()).readiness).obstacles:
        await approval.overview(context, LeviesButton())
    else:
        sure = context.button(N_("Yes, begin"), data.but(confirmed=True))
        html = context.page("forces/begin", readiness=readiness)
        await context.dialog.show(html, context.back, [sure])


def router() -> Router:
    router = CampaignRouter("master")
    router.button(BeginButton, begin)
    return router
