"""A text that answers no prompt and has no heading: the bot asks what it is."""

import re

from aiogram import F, Router
from aiogram.filters import MagicData
from aiogram.types import Message

from bot.campaigns.buttons import AddToMoveButton, AddToResultsButton
from bot.campaigns.callbacks import campaign_button, keep_text
from bot.campaigns.context import CampaignContext
from bot.campaigns.hand_in import order_preview, unasked_photos
from bot.campaigns.hand_in.papers import GIVE_ORDERS, PAPER_BUTTONS, PAPERS, REPORT, saved_paper
from bot.campaigns.routing import NO_CAMPAIGN, campaigns_as
from bot.dialog import Dialog
from bot.links import Row
from club.buttons import (
    AnswerButton,
    AskButton,
    NewsButton,
    OrdersButton,
    ReportBattleButton,
    WeekButton,
)
from club.campaigns.usecases.moves import order_menu
from club.campaigns.usecases.moves.hand_ins import Paper
from club.campaigns.views.campaign import CampaignView
from rules.words import N_

ADD_BUTTONS: dict[Paper, type[WeekButton]] = {
    "move": AddToMoveButton,
    "results": AddToResultsButton,
}
REPLACE = {"move": N_("Replace the move"), "results": N_("Replace the results")}
ADD = {"move": N_("Add to the move"), "results": N_("Add to the results")}


async def on_text(message: Message, dialog: Dialog) -> None:
    typed = None if dialog.received.photos else message.text
    if not (typed and await order_preview.offer(dialog, typed)):
        text = message.text or message.caption or ""
        await ask_what_it_is(dialog, text, captioned=not message.text)


async def ask_what_it_is(dialog: Dialog, text: str, *more: Row, captioned: bool = False) -> None:
    """Nothing is saved on a guess, and the text waits while we ask."""
    if dialog.received.photos:
        await unasked_photos.ask_what_for(dialog, text, *more)
    elif playing := await campaigns_as(dialog, "player"):
        prompt = N_("What is this? Nothing is saved until you choose.")
        if captioned:
            prompt = N_("I can pass on only the caption, not the file. What is it?")
        await _ask_which(dialog, playing, text, prompt, *more)
    elif await campaigns_as(dialog, "master"):
        kept = await keep_text(dialog, text)
        row = [
            campaign_button(dialog.words(N_("News for everyone")), NewsButton(), kept=kept),
            campaign_button(dialog.words(N_("Answer a player")), AnswerButton(), kept=kept),
        ]
        await dialog.tell(N_("What is this? Nothing is saved until you choose."), row, *more)
    else:
        await dialog.tell(NO_CAMPAIGN["anyone inside"], *more)


async def on_edit(message: Message, dialog: Dialog) -> None:
    text = re.sub(r"^/(move|results)\b(@\w+)?\s*", "", message.text or message.caption or "")
    if not text or text.startswith("/") or await order_preview.offer(dialog, text):
        return
    if playing := await campaigns_as(dialog, "player"):
        prompt = N_("Editing a message does not change what is saved. Save the new text?")
        await _ask_which(dialog, playing, text, prompt)


async def _ask_which(
    dialog: Dialog, playing: list[CampaignView], text: str, prompt: str, *more: Row
) -> None:
    on_map = len(playing) == 1 and playing[0].stage == "playing"
    context = CampaignContext(dialog, playing[0], text)
    found = await order_preview.count(context, text) if on_map else None
    if found and not (found.lines or found.unread or more):  # A greeting, or thanks.
        await dialog.tell(N_("I am here. /campaign says what you owe, and /help what I can do."))
        return
    kept, rows = await keep_text(dialog, text), []
    for paper, label in PAPERS.items():
        written = any((saved := saved_paper(c, paper)) and saved.text for c in playing)
        add, save = ADD_BUTTONS[paper](), PAPER_BUTTONS[paper]()
        ways = {ADD[paper]: add, REPLACE[paper]: save} if written else {label: save}
        rows.append([campaign_button(dialog.words(w), data, kept=kept) for w, data in ways.items()])
    question = [campaign_button(dialog.words(N_("Ask the master")), AskButton(), kept=kept)]
    if any(campaign.desk is None for campaign in playing):
        asks = "?" in text or all(campaign.closed for campaign in playing)
        rows.insert(0 if asks else len(rows), question)
    hint = ""
    if found and "?" not in text:
        hint, menus = await _on_a_map(context, attempted=found.attempted)
        rows.insert(0, menus)
    await dialog.send(hint + dialog.line(prompt), *rows, *more)


async def _on_a_map(context: CampaignContext, *, attempted: bool) -> tuple[str, Row]:
    """A note moves no force and settles no battle, so the buttons that do are offered too."""
    me, hint, menus = context.campaign.me, "", []
    if me and "results" in me.owes:
        menus.append(context.button(REPORT, ReportBattleButton(), replaces=False))
    if attempted:
        listed = await order_menu.order_list(context.visit, context.dialog.actor.id)
        if forces := [each for each in listed.forces if each.orderable]:
            hint = context.page("no_order_read", forces=forces) + "\n\n"
            menus.append(context.button(GIVE_ORDERS, OrdersButton(), replaces=False))
    return hint, menus


def router() -> Router:
    """Goes after every router that takes text."""
    router = Router(name="unasked text")
    router.message.filter(F.chat.type == "private")
    router.message.register(on_text, (F.text & ~F.text.startswith("/")) | F.caption)
    router.message.register(on_text, ~F.text, MagicData(F.received.photos))
    router.edited_message.register(on_edit, F.chat.type == "private")
    return router
