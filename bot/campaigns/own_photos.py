"""/photos: how many of mine a campaign keeps, and deleting the oldest to make room."""

from aiogram import Router

from bot.campaigns.buttons import OwnPhotosButton
from bot.campaigns.context import CampaignContext
from bot.campaigns.routing import CampaignRouter
from club.campaigns.usecases.photos import shares
from rules.words import N_

KEPT = N_("Your photos in this campaign: {kept} of {limit}. A deleted one is gone from the app.")


async def own_photos(context: CampaignContext, data: OwnPhotosButton) -> None:
    visit = context.visit
    share = await (shares.delete_oldest(visit, data.last) if data.last else shares.own(visit))
    label = context.dialog.words(N_("Delete the oldest: {count}"), count=len(share.oldest))
    await context.dialog.show(
        context.titled(KEPT, kept=share.kept, limit=share.limit),
        context.back,
        [context.choice(label, OwnPhotosButton(last=last)) for last in share.oldest[-1:]],
    )


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.command(OwnPhotosButton, own_photos)
    return router
