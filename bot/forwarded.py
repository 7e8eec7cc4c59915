"""What is forwarded to the bot may be an army list. Anything else counts only after a tap."""

from aiogram import F, Router
from aiogram.filters import MagicData
from aiogram.types import Message

from bot.authorship import Source, source_of
from bot.campaigns.callbacks import MenuCallback, keep_text
from bot.campaigns.hand_in import order_preview
from bot.campaigns.hand_in.unasked_text import ask_what_it_is
from bot.campaigns.routing import campaigns_as
from bot.dialog import Dialog
from bot.importing import uploads
from bot.prompts import Prompt
from club.buttons import AnswerButton, NewsButton
from rules.words import N_

MASTERS_TEXTS = {
    NewsButton.verb: N_("Send it as the news"),
    AnswerButton.verb: N_("Send it as my answer"),
}


async def on_command(message: Message, dialog: Dialog) -> None:
    await dialog.tell(N_("That command is forwarded, so I have not run it. Type it yourself."))


async def on_text(message: Message, dialog: Dialog, open_prompt: Prompt | None) -> None:
    text, prompt = message.text or message.caption or "", open_prompt
    if prompt and prompt.about in MASTERS_TEXTS:
        campaign, packed = prompt.known
        kept = await keep_text(dialog, text, campaign)
        tap = MenuCallback(verb=prompt.about, packed=packed, kept=kept)
        sure = dialog.button(MASTERS_TEXTS[prompt.about], tap)
        await dialog.tell(
            N_("That text is forwarded. I will send it on only if you say so."), [sure]
        )
    elif dialog.received.photos:
        await ask_what_it_is(dialog, text)
    elif message.text and await order_preview.offer(dialog, text, origin=message.forward_origin):
        return
    elif prompt and not await campaigns_as(dialog, "player"):
        await dialog.tell(N_("That text is forwarded. Type your answer yourself."))
    else:
        await ask_what_it_is(dialog, text, captioned=not message.text)


async def on_anything_else(message: Message, dialog: Dialog) -> None:
    await dialog.tell(N_("I understand only text, photos and roster files. See /help."))


def router() -> Router:
    """Goes first, and takes every forwarded message, so that no other router sees one."""
    commands, rest = Router(), Router()
    command = F.text.startswith("/") | (F.caption.startswith("/") & ~F.document)
    commands.message.register(on_command, command)
    rest.message.register(on_text, F.text | F.caption)
    rest.message.register(on_text, MagicData(F.received.photos))
    rest.message.register(on_anything_else)
    router = Router(name="forwarded")
    router.message.filter(lambda message: source_of(message) is Source.FORWARDED)
    router.include_routers(commands, uploads.router(), rest)
    return router
