"""Armlists are built in the app. In chat they are asked for as PDFs."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message

from bot.talk import Talk, button
from club import lists
from club.armlists import KeptArmlist
from rules.words import N_

SHOWN = 20


class Print(CallbackData, prefix="pdf"):
    armlist: str = ""  # Without one, a blank sheet.


async def on_command(message: Message, talk: Talk) -> None:
    rows = [
        [button(kept.content.name.strip() or talk.words(N_("Armlist")), Print(armlist=kept.id))]
        for kept in (await lists.mine(talk.club, talk.actor, KeptArmlist))[:SHOWN]
    ]
    blank = [talk.button(N_("Blank armlist"), Print())]
    app = talk.app_button(N_("Open the app"), "/lists")
    await talk.tell(N_("Which armlist shall I send as a PDF?"), *rows, blank, app)


async def on_tap(query: CallbackQuery, callback_data: Print, talk: Talk) -> None:
    if callback_data.armlist:
        await lists.send_pdf(talk.club, talk.actor, KeptArmlist, callback_data.armlist)
    else:
        await lists.send_blank(talk.club, talk.actor, KeptArmlist)


def router() -> Router:
    router = Router(name="armlists")
    router.message.register(
        on_command, Command("armlists", ignore_case=True), F.chat.type == "private"
    )
    router.callback_query.register(on_tap, Print.filter())
    return router
