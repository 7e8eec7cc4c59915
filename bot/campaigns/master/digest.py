"""/digest: whether the group hears who fights, and who won."""

from aiogram import Router

from bot.campaigns.buttons import DigestButton
from bot.campaigns.context import CampaignContext
from bot.campaigns.routing import CampaignRouter
from club.campaigns.usecases import terms
from rules.words import N_


async def digest(context: CampaignContext, data: DigestButton) -> None:
    public = context.campaign.public_battles
    if data.public is not None:
        public = (await terms.announce_battles(context.visit, data.public)).public_battles
    label = N_("Keep battles secret") if public else N_("Announce battles")
    change = context.button(label, DigestButton(public=not public))
    await context.dialog.show(context.page("digest", public=public), [change], context.back)


def router() -> Router:
    router = CampaignRouter("master")
    router.command(DigestButton, digest)
    return router
