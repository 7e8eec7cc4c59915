"""A move or a question is no answer to a prompt that was left open.

Or an order would become a force's name, or reach the enemy as the reason for a dispute.
"""

import re
from contextlib import suppress

from aiogram import F, Router
from aiogram.types import Message

from bot.campaigns import questions
from bot.campaigns.forces.buttons import RenameForceButton, SplitPickedButton
from bot.campaigns.hand_in import headings, order_preview, papers, unasked_text
from bot.campaigns.orders.buttons import ActButton
from bot.campaigns.results.buttons import FormNoteButton
from bot.campaigns.routing import find_campaign
from bot.dialog import Dialog
from bot.prompts import Prompt, answered_by, withdraw
from club.buttons import AnotherDateButton, AskButton, DisputeResultButton, MoveButton
from club.campaigns.usecases.moves import typed_orders
from club.campaigns.usecases.visit import Visit
from club.context import Actor, Club
from rules.words import Refusal

# A reply to the master may well read as an order, and so may news: those prompts are not here.
NEVER_AN_ORDER = (
    RenameForceButton,
    SplitPickedButton,
    AnotherDateButton,
    ActButton,
    AskButton,
    DisputeResultButton,
    FormNoteButton,
)
NEVER_A_QUESTION = (RenameForceButton, SplitPickedButton, AnotherDateButton, ActButton, MoveButton)
NUMBER = re.compile(r"\d\d\D?\d\d")  # «Главный штурм» is a fair name, though it reads as an order.


async def is_move(message: Message, club: Club) -> dict[str, str] | bool:
    """A filter that gives its handler the `campaign`."""
    text, prompt = message.text or "", await answered_by(message, club)
    if not (prompt and any(prompt.about == kind.verb for kind in NEVER_AN_ORDER)):
        return False
    meant = headings.opening(text) == "move" and "?" not in text
    if meant or (NUMBER.search(text) and await _gives_orders(message, club, prompt)):
        return {"campaign": prompt.known[0]}
    return False


async def _gives_orders(message: Message, club: Club, prompt: Prompt) -> bool:
    visit = Visit(club, Actor(message.chat.id, name=""), prompt.known[0])
    with suppress(Refusal):  # The prompt's own handler says what is wrong.
        found = await typed_orders.count(visit, message.text or "")
        return found.most and found.legal > 0
    return False


async def on_move(message: Message, dialog: Dialog, campaign: str) -> None:
    await withdraw(dialog)
    text = message.text or ""
    if headings.opening(text):
        await papers.on_move(dialog, campaign, text)
    elif context := await find_campaign(dialog, "anyone inside", MoveButton.verb, campaign, text):
        await order_preview.show(context, text, None)


async def is_question(message: Message, club: Club) -> bool:
    text = (message.text or "").strip()
    if not text.endswith("?") or "\n" in text or headings.opening(text):
        return False
    prompt = await answered_by(message, club)
    return prompt is not None and any(prompt.about == kind.verb for kind in NEVER_A_QUESTION)


async def on_question(message: Message, dialog: Dialog) -> None:
    await withdraw(dialog)
    addressed = questions.is_addressed(message)
    await (questions.on_addressed if addressed else unasked_text.on_loose_text)(message, dialog)


def router() -> Router:
    """Goes before the routers of those prompts."""
    router = Router(name="interruptions")
    router.message.filter(F.chat.type == "private", F.text, ~F.text.startswith("/"))
    router.message.register(on_move, is_move)
    router.message.register(on_question, is_question)
    return router
