"""Hands each stored update over once: in order within a chat, and chats side by side.

Every bot process looks at the same queue, and a chat belongs to whichever holds its lease.
"""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress

from aiogram import Bot, Dispatcher
from aiogram.types import Update
from redis.exceptions import RedisError

from bot.connection import describe
from bot.insisting import insist
from bot.outage import Apologies
from store.containing import is_outage
from store.leases import Leases
from store.live import Watch
from store.metrics import UPDATES
from store.records import Once
from store.tasks import stop
from store.updates import Updates, chat_of, stamp

log = logging.getLogger(__name__)

LOOK_AGAIN = 1.0  # seconds. A process that dies tells nobody.
GRACE = 3  # seconds, for the updates in hand when the process is told to stop.


class Handling:
    def __init__(
        self,
        bot: Bot,
        dispatcher: Dispatcher,
        updates: Updates,
        leases: Leases,
        apologies: Apologies,
    ) -> None:
        self._bot = bot
        self._dispatcher = dispatcher
        self._updates = updates
        self._leases = leases
        self._apologies = apologies
        self._chats: dict[int, asyncio.Task[None]] = {}
        self._stopping = False

    async def run(self) -> None:
        with self._updates.watch() as watch:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(LOOK_AGAIN):
                        await anext(watch)
                await insist(self._bot, lambda: self._begin_unfinished(watch))

    async def finish(self) -> None:
        """What is cut short stays in the queue, for another process or the next start."""
        self._stopping = True
        if self._chats:
            await asyncio.wait(self._chats.values(), timeout=GRACE)
        await stop(*self._chats.values())

    async def _begin_unfinished(self, watch: Watch) -> None:
        waiting = defaultdict(list)
        for kept in await self._updates.unfinished():
            waiting[chat_of(kept)].append(kept)
        for chat in waiting.keys() - self._chats.keys():
            self._chats[chat] = asyncio.create_task(self._take_chat(chat, waiting[chat], watch))

    async def _take_chat(self, chat: int, waiting: list[str], watch: Watch) -> None:
        try:
            if await self._leases.run(f"chat-{chat}", lambda: self._in_order(waiting)):
                watch.ring()  # More may have come from this chat meanwhile.
        except RedisError as error:
            log.warning("A chat's updates will be tried again. %s", error)
        finally:
            del self._chats[chat]

    async def _in_order(self, waiting: list[str]) -> None:
        for kept in waiting:
            # Another process may have dealt with it between our look and our lease.
            if not self._stopping and await self._updates.is_unfinished(kept):
                await self._settle(kept)

    async def _settle(self, kept: str) -> None:
        await self._handle(kept)
        await insist(self._bot, lambda: self._updates.finish(kept))

    async def _handle(self, kept: str) -> None:
        try:
            update = Update.model_validate_json(kept, context={"bot": self._bot})
            once = Once(f"update-{stamp(kept)}")
            await self._dispatcher.feed_update(self._bot, update, once=once)
        except Exception as error:
            if is_outage(error):
                await self._apologies.make(kept)
                raise  # It stays in the queue until Redis is back, which `once` makes safe.
            log.error("An update failed. %s", describe(error, self._bot))
            UPDATES.labels("failed").inc()
        else:
            UPDATES.labels("handled").inc()
