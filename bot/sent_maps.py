"""A faction's map is uploaded once, and Telegram's copy serves its other players."""

import asyncio
from contextlib import AsyncExitStack, suppress
from hashlib import sha256
from weakref import WeakValueDictionary

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import SendPhoto
from aiogram.types import Message

from bot.failures import CallFailure, failure_of
from bot.photos.sending import WAIT_FOR_AN_UPLOAD

REMEMBERED = 500


class SentMaps:
    def __init__(self) -> None:
        self._file_ids: dict[bytes, str] = {}  # By the picture's hash, oldest first.
        self._uploads: WeakValueDictionary[bytes, asyncio.Lock] = WeakValueDictionary()

    async def send(self, bot: Bot, upload: SendPhoto, picture: bytes) -> Message:
        key = sha256(picture).digest()
        async with AsyncExitStack() as uploading:
            with suppress(TimeoutError):
                async with asyncio.timeout(WAIT_FOR_AN_UPLOAD):
                    await uploading.enter_async_context(
                        self._uploads.setdefault(key, asyncio.Lock())
                    )
            if not (file_id := self._file_ids.get(key)):
                return await self._upload(bot, upload, key)
        try:
            return await bot(upload.model_copy(update={"photo": file_id}))
        except TelegramBadRequest as refusal:
            if failure_of(refusal) is not CallFailure.FILE_REFUSED:
                raise
        return await self._upload(bot, upload, key)

    async def _upload(self, bot: Bot, upload: SendPhoto, key: bytes) -> Message:
        sent = await bot(upload)
        if sent and sent.photo:
            self._file_ids[key] = sent.photo[-1].file_id
        if len(self._file_ids) > REMEMBERED:
            del self._file_ids[next(iter(self._file_ids))]
        return sent
