"""Stands before the routers, and keeps from them whatever nobody has said to the bot."""

from typing import Any

from aiogram.types import Message, TelegramObject

from bot.authorship import Source, is_own_edit, source_of
from bot.campaigns.hand_in.interruptions import interrupts
from bot.campaigns.quoted import quoted_question
from bot.middleware import Handler, reopen
from bot.photos import albums
from bot.prompts import Prompt, answered_by
from bot.received import Received, is_visual
from club.campaigns.usecases import groups
from club.context import Club
from store import prompts


async def filter_message(handler: Handler, message: TelegramObject, data: dict[str, Any]) -> None:
    assert isinstance(message, Message)
    source = source_of(message)
    if source is Source.AUTOMATIC:
        await _note_event(data["club"], message, data["once"].key)
    elif message.chat.type == "private":
        club, parts = data["club"], data["parts"]
        said = albums.as_text(parts) if any(map(is_visual, parts)) else message
        received, prompt = await albums.received_in(club, parts), await _open_prompt(said, club)
        await handler(said, data | {"received": received, "open_prompt": prompt})
    elif source is Source.OWN:
        await handler(message, data | {"received": Received(), "open_prompt": None})


async def filter_edit(handler: Handler, message: TelegramObject, data: dict[str, Any]) -> None:
    assert isinstance(message, Message)
    if message.chat.type == "private" and await is_own_edit(data["club"].store, message):
        await handler(message, data)


async def _open_prompt(message: Message, club: Club) -> Prompt | None:
    """The one that this message may answer. Only what the person says themselves withdraws it."""
    own = source_of(message) is Source.OWN
    if own and (message.text or "").startswith("/"):
        return None
    prompt = quoted_question(message) or await answered_by(message, club)
    if own and prompt and await interrupts(message, prompt, club):
        await prompts.forget(club.store, message.chat.id)
        return None
    return prompt


async def _note_event(club: Club, message: Message, stamp: str) -> None:
    """Telegram itself writes these, so whoever caused them need not be admitted."""
    chat = message.chat.id
    old, new = message.migrate_from_chat_id or chat, message.migrate_to_chat_id or chat
    if old != new:
        await groups.migrate(club, old, new)
    await reopen(club, chat, stamp)  # A topic may have been reopened, or writing allowed.
