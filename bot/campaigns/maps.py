"""/map: one's own map in private, and the public one in the club's group."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.types import BufferedInputFile, Message

from bot.campaigns.buttons import MapButton
from bot.campaigns.context import CampaignContext
from bot.campaigns.routing import CampaignRouter
from bot.dialog import Dialog
from club.campaigns.usecases.map import pictures
from rules.words import N_
from templates.map.picture import Picture, map_picture


def upload(picture: Picture) -> BufferedInputFile:
    return BufferedInputFile(picture.data, picture.filename)


async def own_map(context: CampaignContext) -> None:
    dialog = context.dialog
    picture = await map_picture(await pictures.own_map(context.visit), dialog.language)
    opens = dialog.app_button(N_("Open the map"), f"/campaigns/{context.campaign.id}/map")
    await dialog.send("", opens, picture=upload(picture))


async def public_map(message: Message, dialog: Dialog) -> None:
    for scene in await pictures.public_maps(dialog.club, dialog.chat):
        await dialog.send("", picture=upload(await map_picture(scene, dialog.language)))


def router() -> Router:
    router = Router(name="map")
    router.message.register(public_map, Command("map", ignore_case=True), F.chat.type != "private")
    private = CampaignRouter("anyone inside")
    private.command(MapButton, own_map)
    router.include_router(private)
    return router
