"""Sends a campaign's photos. Each is uploaded once, and Telegram's copy serves the other chats."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress
from typing import Any
from weakref import WeakValueDictionary

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import SendMediaGroup, SendPhoto, TelegramMethod
from aiogram.types import BufferedInputFile, InlineKeyboardMarkup, InputMediaPhoto, Message

from bot.failures import CallFailure, failure_of
from club.campaigns.usecases.photos import storage
from club.context import Club
from rules.photos import MOST_PHOTOS

WAIT_FOR_AN_UPLOAD = 10  # seconds. The chat that it goes to may be held for much longer.

File = str | BufferedInputFile
Call = Callable[[Sequence[File]], TelegramMethod[Any]]
Sent = list[Message] | None

_uploads: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


def in_albums(ids: Sequence[str]) -> list[tuple[str, ...]]:
    return [tuple(ids[n : n + MOST_PHOTOS]) for n in range(0, len(ids), MOST_PHOTOS)]


def call_to(
    chat: int,
    topic: int | None = None,
    caption: str | None = None,
    markup: InlineKeyboardMarkup | None = None,
) -> Call:
    """An album takes no buttons."""

    def call(files: Sequence[File]) -> TelegramMethod[Any]:
        first, *rest = files
        if not rest:
            return SendPhoto(
                chat_id=chat,
                message_thread_id=topic,
                photo=first,
                caption=caption,
                reply_markup=markup,
            )
        album = [InputMediaPhoto(media=first, caption=caption)]
        album += [InputMediaPhoto(media=file) for file in rest]
        return SendMediaGroup(chat_id=chat, message_thread_id=topic, media=[*album])

    return call


async def send(bot: Bot, club: Club, campaign: str, ids: Sequence[str], call: Call) -> Sent:
    """None if every one of them has been deleted, so that nothing was sent."""
    async with AsyncExitStack() as uploading:
        lock = _uploads.setdefault(f"{campaign} {ids}", asyncio.Lock())
        with suppress(TimeoutError):
            async with asyncio.timeout(WAIT_FOR_AN_UPLOAD):
                await uploading.enter_async_context(lock)
        known = await storage.file_ids(club, campaign, ids)
        if len(known) == len(ids):
            await uploading.aclose()
        try:
            return await _send(bot, club, campaign, {id: known.get(id) for id in ids}, call)
        except TelegramBadRequest as refusal:
            if not known or failure_of(refusal) is not CallFailure.FILE_REFUSED:
                raise
        # A file's id is good for one bot only, and a backup may have been restored to another.
        return await _send(bot, club, campaign, dict.fromkeys(ids), call)


async def _send(
    bot: Bot, club: Club, campaign: str, file_ids: dict[str, str | None], call: Call
) -> Sent:
    files: dict[str, File] = {}
    for id, file_id in file_ids.items():
        if file_id:
            files[id] = file_id
        elif jpeg := await storage.jpeg(club, campaign, id):
            files[id] = BufferedInputFile(jpeg, "photo.jpg")
    if not files:
        return None
    sent: Message | list[Message] | None = await bot(call([*files.values()]))
    messages = sent if isinstance(sent, list) else [sent] if sent else []
    uploaded = {
        id: message.photo[-1].file_id
        for id, message in zip(files, messages, strict=False)
        if message.photo and not file_ids[id]
    }
    await storage.keep_file_ids(club, campaign, uploaded)
    return messages
