"""Whether a text is plainly something else than the answer to a prompt that was left open.

Or an order would become a force's name, or reach the enemy as the reason for a dispute.
"""

import re
from contextlib import suppress

from aiogram.types import Message

from bot.campaigns.hand_in import headings
from bot.campaigns.questions import is_addressed
from bot.prompts import Prompt
from club.campaigns.usecases.moves import typed_orders
from club.campaigns.usecases.visit import Visit
from club.context import Actor, Club
from rules.words import Refusal

HEX = re.compile(r"\d\d\D?\d\d")  # «Главный штурм» is a fair name, though it reads as an order.


async def interrupts(message: Message, prompt: Prompt, club: Club) -> bool:
    """A prompt that yields to a move must know its campaign first of all."""
    text = (message.text or "").strip()
    if is_addressed(message) or (text.endswith("?") and "\n" not in text):
        return "question" in prompt.yields_to
    if paper := headings.opening(text):
        return paper in prompt.yields_to
    if "move" in prompt.yields_to and HEX.search(text):
        with suppress(Refusal):  # The prompt's own handler says what is wrong.
            visit = Visit(club, Actor(message.chat.id, name=""), prompt.known[0])
            found = await typed_orders.count(visit, text)
            return found.most and found.legal > 0
    return False
