"""Hands each stored update over once: in order within a chat, and chats side by side.

Every bot process looks at the same queue, and a chat belongs to whichever holds its lease.
Taps in a group and inline mode expire soon, so they have queues of their own beside the messages.
"""

import asyncio
import json
import logging
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from itertools import dropwhile

from aiogram import Bot, Dispatcher
from aiogram.types import Message
from redis.exceptions import RedisError

from bot import long_texts
from bot.connection import describe
from bot.outage import OutageReplies
from bot.pacing import PacingLimits
from bot.photos import albums
from bot.received import is_visual
from bot.retries import keep_trying
from bot.update_parsing import read_update
from rules.photos import MOST_PHOTOS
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


class UpdateWorker:
    def __init__(
        self,
        bot: Bot,
        dispatcher: Dispatcher,
        updates: Updates,
        leases: Leases,
        outage_replies: OutageReplies,
        pace: PacingLimits,
    ) -> None:
        self._bot = bot
        self._dispatcher = dispatcher
        self._updates = updates
        self._leases = leases
        self._outage_replies = outage_replies
        self._pace = pace
        self._queues: dict[str, asyncio.Task[None]] = {}
        self._stopping = False

    async def run(self) -> None:
        with self._updates.watch() as watch:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(LOOK_AGAIN):
                        await anext(watch)
                await keep_trying(self._bot, lambda: self._begin_unfinished(watch))

    async def finish(self) -> None:
        """What is cut short stays in the queue, for another process or the next start."""
        self._stopping = True
        if self._queues:
            await asyncio.wait(self._queues.values(), timeout=GRACE)
        await stop(*self._queues.values())
        await self._dispatcher["replies"].stop()

    async def _begin_unfinished(self, watch: Watch) -> None:
        waiting = defaultdict(list)
        for stored in await self._updates.unfinished():
            waiting[queue_of(stored)].append(stored)
        for queue in waiting.keys() - self._queues.keys():
            self._queues[queue] = asyncio.create_task(
                self._take_queue(queue, waiting[queue], watch)
            )

    async def _take_queue(self, queue: str, waiting: list[str], watch: Watch) -> None:
        try:
            if await self._leases.run(queue, lambda: self._in_order(waiting)):
                watch.ring()  # More may have come from this chat meanwhile.
        except RedisError as error:
            log.warning("A chat's updates will be tried again. %s", error)
        finally:
            del self._queues[queue]

    async def _in_order(self, waiting: list[str]) -> None:
        for stored in waiting:
            # Another process may have dealt with it between our look and our lease.
            if not self._stopping and await self._updates.is_unfinished(stored):
                await self._handle(stored)

    async def _handle(self, stored: str) -> None:
        parts: dict[str, Message] = {}
        try:
            update = read_update(stored, self._bot)
            if update.message:
                parts = await self._all_parts(stored, update.message)
                if update.message.text:
                    whole = long_texts.joined([*parts.values()])
                    update = update.model_copy(update={"message": whole})
            once = Once(f"update-{stamp(stored)}")
            await self._dispatcher.feed_update(
                self._bot, update, once=once, parts=[*parts.values()]
            )
        except Exception as error:
            if is_outage(error):
                await self._outage_replies.make(stored)
                raise  # It stays in the queue until Redis is back, which `once` makes safe.
            log.error("An update failed. %s", describe(error, self._bot))
            UPDATES.labels("failed").inc()
        else:
            UPDATES.labels("handled").inc()
        # The first part goes last: after a crash it is known again by `once`, and the rest are not.
        for part in reversed([*parts] or [stored]):
            await keep_trying(self._bot, partial(self._updates.finish, part))

    async def _all_parts(self, stored: str, message: Message) -> dict[str, Message]:
        """The message, and those in which it goes on, each under its stored update."""
        if message.media_group_id and message.chat.type == "private":
            return await self._album(stored, message)
        parts = {stored: message}
        while long_texts.may_go_on(message) and len(parts) < long_texts.MOST_PARTS:
            following = await self._next_message(stored, self._pace.next_part)
            if not (following and long_texts.goes_on_in(message, following[1])):
                break
            stored, message = following
            parts[stored] = message
        return parts

    async def _album(self, stored: str, first: Message) -> dict[str, Message]:
        """Documents that were sent together are still read one by one."""
        parts, last, wanted = {stored: first}, stored, partial(albums.same_album, first)
        while len(parts) < MOST_PHOTOS:
            if not (following := await self._next_message(last, self._pace.next_photo, wanted)):
                break
            last, message = following
            parts[last] = message
        return parts if any(map(is_visual, parts.values())) else {stored: first}

    async def _next_message(
        self, after: str, seconds: float, wanted: Callable[[Message], bool] = lambda message: True
    ) -> tuple[str, Message] | None:
        until = asyncio.get_running_loop().time() + seconds
        with self._updates.watch() as watch:
            while True:
                later = dropwhile(lambda stored: stored != after, await self._updates.unfinished())
                for stored in [stored for stored in later if queue_of(stored) == queue_of(after)][
                    1:
                ]:
                    with suppress(ValueError):
                        message = read_update(stored, self._bot).message
                        if message and wanted(message):
                            return stored, message
                if not await watch.rings_before(until):
                    return None


@lru_cache(maxsize=1024)
def queue_of(stored: str) -> str:
    """Updates of one queue are handled in order."""
    chat, update = chat_of(stored), json.loads(stored)
    tap = update.get("callback_query")
    if isinstance(tap, dict) and (chat < 0 or "message" not in tap):
        return f"taps-{chat}"
    inline = update.keys() & {"inline_query", "chosen_inline_result"}
    return f"{'taps' if inline else 'chat'}-{chat}"
