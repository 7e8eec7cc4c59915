"""A bare /move: a player's move or, for a master who does not play, the orders on their map."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.types import Message

from bot.campaigns.callbacks import campaign_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.hand_in.papers import hand_in
from bot.campaigns.orders import force_list
from bot.campaigns.routing import MOST_CHOICES, campaigns_as, find_campaign
from bot.dialog import Dialog
from club.buttons import MoveButton, OrdersButton
from rules.words import N_


async def on_command(message: Message, dialog: Dialog) -> None:
    mastered = await campaigns_as(dialog, "master")
    maps = [each for each in mastered if each.stage == "playing" and not each.me]
    if not maps:
        if context := await find_campaign(dialog, "player", MoveButton.verb, "", ""):
            await hand_in(context, MoveButton())
        return
    choices = [*await campaigns_as(dialog, "player"), *maps][:MOST_CHOICES]
    if len(choices) == 1:
        await force_list.show(CampaignContext(dialog, choices[0]))
        return
    rows = [
        [campaign_button(each.name, MoveButton() if each.me else OrdersButton(), each.id)]
        for each in choices
    ]
    await dialog.tell(N_("Which campaign?"), *rows)


def router() -> Router:
    router = Router(name="a bare /move")
    bare = Command(MoveButton.verb, ignore_case=True, magic=~F.args)
    router.message.register(on_command, bare, F.chat.type == "private")
    return router
