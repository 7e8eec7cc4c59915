"""Stands before the routers, and keeps from them whatever nobody has said to the bot."""

from typing import Any

from aiogram.types import Message, TelegramObject

from bot.authorship import Source, is_own_edit, source_of
from bot.middleware import Handler, reopen
from bot.photos import albums
from bot.received import Received, is_visual
from club.campaigns.usecases import groups
from club.context import Club


async def filter_message(handler: Handler, message: TelegramObject, data: dict[str, Any]) -> None:
    assert isinstance(message, Message)
    source = source_of(message)
    if source is Source.AUTOMATIC:
        await _note_event(data["club"], message, data["once"].key)
    elif message.chat.type == "private":
        parts = data["parts"]
        data["received"] = await albums.received_in(data["club"], parts)
        await handler(albums.as_text(parts) if any(map(is_visual, parts)) else message, data)
    elif source is Source.OWN:
        await handler(message, data | {"received": Received()})


async def filter_edit(handler: Handler, message: TelegramObject, data: dict[str, Any]) -> None:
    assert isinstance(message, Message)
    if message.chat.type == "private" and await is_own_edit(data["club"].store, message):
        await handler(message, data)


async def _note_event(club: Club, message: Message, stamp: str) -> None:
    """Telegram itself writes these, so whoever caused them need not be admitted."""
    chat = message.chat.id
    old, new = message.migrate_from_chat_id or chat, message.migrate_to_chat_id or chat
    if old != new:
        await groups.migrate(club, old, new)
    await reopen(club, chat, stamp)  # A topic may have been reopened, or writing allowed.
