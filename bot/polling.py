"""Fetches updates and hands each over once: in order within a chat, and chats side by side.

aiogram's own polling acknowledges an update before it is handled, so a crash would lose a move.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

from aiogram import Bot, Dispatcher
from aiogram.dispatcher.middlewares.user_context import UserContextMiddleware
from aiogram.exceptions import TelegramConflictError, TelegramRetryAfter, TelegramUnauthorizedError
from aiogram.types import Update
from redis.exceptions import RedisError

from bot.connection import BadToken, describe
from store.records import Once
from store.updates import Updates, stamp

log = logging.getLogger(__name__)

LONG_POLL = 25  # seconds
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 15


async def insist(bot: Bot, attempt: Callable[[], Awaitable[object]]) -> None:
    """Try until it works, however long Telegram or Redis is away."""
    pause = FIRST_PAUSE
    while True:
        try:
            await attempt()
            return
        except (TelegramUnauthorizedError, BadToken):
            raise BadToken from None
        except TelegramRetryAfter as flood:
            await asyncio.sleep(flood.retry_after)
        except Exception as error:
            log.warning("The bot will try again in %g s. %s", pause, describe(error, bot))
            await asyncio.sleep(pause)
            pause = min(pause * 2, LONGEST_PAUSE)


class Poller:
    def __init__(self, bot: Bot, dispatcher: Dispatcher, updates: Updates) -> None:
        self._bot = bot
        self._dispatcher = dispatcher
        self._updates = updates
        self._offset: int | None = None
        self._begun: dict[str, asyncio.Task[None]] = {}
        self._turns: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()

    async def run(self) -> None:
        try:
            while True:
                await insist(self._bot, self._begin_unfinished)
                await insist(self._bot, self._fetch)
        finally:
            for task in self._begun.values():
                task.cancel()
            await asyncio.gather(*self._begun.values(), return_exceptions=True)

    async def _fetch(self) -> None:
        try:
            batch = await self._bot.get_updates(
                self._offset,
                timeout=LONG_POLL,
                allowed_updates=self._dispatcher.resolve_used_update_types(),
                request_timeout=LONG_POLL + 10,
            )
        except TelegramConflictError as conflict:
            if "webhook" in conflict.message:
                await self._bot.delete_webhook()
            else:
                log.error("Another program polls with this BOT_TOKEN. Stop one of the two.")
            raise
        for update in batch:
            await self._updates.accept(update.model_dump_json(exclude_unset=True, by_alias=True))
        self._offset = batch[-1].update_id + 1 if batch else None

    async def _begin_unfinished(self) -> None:
        self._begun = {kept: task for kept, task in self._begun.items() if not task.done()}
        for kept in await self._updates.unfinished():
            if kept not in self._begun:
                self._begun[kept] = asyncio.create_task(self._handle_in_turn(kept))

    async def _handle_in_turn(self, kept: str) -> None:
        update = Update.model_validate_json(kept, context={"bot": self._bot})
        context = UserContextMiddleware.resolve_event_context(update)
        async with self._turns.setdefault(context.chat_id or context.user_id, asyncio.Lock()):
            await insist(self._bot, lambda: self._handle(update, Once(f"update-{stamp(kept)}")))
            await insist(self._bot, lambda: self._updates.finish(kept))

    async def _handle(self, update: Update, once: Once) -> None:
        try:
            await self._dispatcher.feed_update(self._bot, update, once=once)
        except RedisError:
            raise  # Tried again until Redis is back, which `once` makes safe.
        except Exception as error:
            log.error("Update %d failed. %s", update.update_id, describe(error, self._bot))
