"""Every call to Telegram passes here, to keep inside its rates and lengths and ride out faults."""

import asyncio
import time
from collections import Counter
from contextvars import ContextVar
from typing import Any, NamedTuple

from aiogram import Bot
from aiogram.client.session.middlewares.base import (
    BaseRequestMiddleware,
    NextRequestMiddlewareType,
)
from aiogram.exceptions import AiogramError, TelegramRetryAfter
from aiogram.methods import SendMessage, TelegramMethod

from bot.connection import PROXY_ERRORS
from bot.dialog import NO_CHAT
from bot.failures import worth_repeating
from bot.replies import on_long_wait
from bot.session import posts
from bot.splitting import split
from store.rates import Limits, Rate, Rates

GIVE_WAY = 0.1  # seconds
LONG_WAIT = 1  # seconds
CATCH_UP = 0.2  # Seconds of missed turns that notices may make up for at once.
NOTICES, OVERALL = "notices", "overall"

# True while sending notices, which give way to replies: nobody is looking at the chat for them.
in_bulk: ContextVar[bool] = ContextVar("in_bulk", default=False)
# True while saying that Redis is away, as the rates are counted there.
unpaced: ContextVar[bool] = ContextVar("unpaced", default=False)


class PacingLimits(NamedTuple):
    """Notices count against the first three limits too. Their own leave room for replies."""

    chat: Rate = Rate(3, 3)
    group: Rate = Rate(20, 60)
    overall: Rate = Rate(30, 1)
    notices_in_chat: Rate = Rate(1, 1)
    notices_in_group: Rate = Rate(15, 60)
    notices_overall: Rate = Rate(29, 1)
    retries: tuple[float, ...] = (0.5, 2, 5)  # Seconds before each further try after an outage.
    next_part: float = 3  # Seconds to wait for the rest of a text that a client may have cut.
    next_photo: float = 2  # And for the rest of an album.

    def limits(self, chat: int, *, edit: bool, bulk: bool) -> Limits:
        candidates = [
            (bulk, f"notices {chat}", self.notices_in_chat),
            (bulk and chat < 0, f"group notices {chat}", self.notices_in_group),
            (not edit, f"chat {chat}", self.chat),
            (chat < 0, f"group {'edits' if edit else 'messages'} {chat}", self.group),
            (bulk, NOTICES, self.notices_overall),
            (True, OVERALL, self.overall),
        ]
        return [(name, rate) for applies, name, rate in candidates if applies]


class Pacing(BaseRequestMiddleware):
    def __init__(self, rates: Rates, pace: PacingLimits) -> None:
        self._rates = rates
        self._pace = pace
        self._replies_waiting: Counter[int] = Counter()
        self._taking = asyncio.Lock()
        self._line = asyncio.Lock()
        self._next_notice = 0.0

    async def __call__(
        self, make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]
    ) -> Any:
        if unpaced.get():
            return await make_request(bot, method)
        chat = getattr(method, "chat_id", None)
        if getattr(method, "inline_message_id", None):
            chat = NO_CHAT
        if not isinstance(chat, int) or not posts(method):
            return await make_request(bot, method)
        for part in _parts(method):
            result = await self._persist(make_request, bot, part, chat)
        return result

    async def _persist(
        self,
        make_request: NextRequestMiddlewareType[Any],
        bot: Bot,
        method: TelegramMethod[Any],
        chat: int,
    ) -> Any:
        pauses = list(self._pace.retries)
        # An inline message's chat is unknown, so a 429 holds only that message.
        held = getattr(method, "inline_message_id", None) or str(chat)
        while True:
            await self._wait_for_turn(chat, held, edit=method.__api_method__.startswith("edit"))
            try:
                return await make_request(bot, method)
            except TelegramRetryAfter as flood:
                await self._rates.hold(held, max(flood.retry_after, 1))
            except (AiogramError, *PROXY_ERRORS) as error:
                if not (pauses and worth_repeating(error)):
                    raise
                await asyncio.sleep(pauses.pop(0))

    async def _wait_for_turn(self, chat: int, held: str, *, edit: bool) -> None:
        bulk = in_bulk.get()
        self._replies_waiting[chat] += not bulk
        try:
            while wait := await self._take_turn(chat, held, edit=edit, bulk=bulk):
                if wait > LONG_WAIT:
                    on_long_wait.get()()
                await asyncio.sleep(wait)
        finally:
            self._replies_waiting -= Counter({chat: not bulk})

    async def _take_turn(self, chat: int, held: str, *, edit: bool, bulk: bool) -> float:
        if bulk and self._replies_waiting[chat]:
            return GIVE_WAY
        if wait := await self._rates.held_for(held):
            return wait
        limits = self._pace.limits(chat, edit=edit, bulk=bulk)
        return await (self._take_in_line if bulk else self._take_ahead)(limits)

    async def _take_ahead(self, limits: Limits) -> float:
        """A reply that finds the bot's rate used up halts the notices of every process."""
        async with self._taking:
            wait = await self._rates.take(limits)
        if wait and (full := await self._rates.wait_for([(OVERALL, self._pace.overall)])):
            await self._rates.hold(NOTICES, full + GIVE_WAY)
        return wait

    async def _take_in_line(self, limits: Limits) -> float:
        """Notices go evenly spaced, so that a turn is always about to come free for a reply.

        Only the first in line asks Redis. One whose own chat must wait does so out of the line.
        """
        rates, (calls, seconds) = self._rates, self._pace.notices_overall
        shared = [limit for limit in limits if limit[0] in (NOTICES, OVERALL)]
        own = [limit for limit in limits if limit not in shared]
        async with self._line:
            wait = self._next_notice - time.monotonic()
            while True:
                await asyncio.sleep(wait)
                for_chat, *for_all = await asyncio.gather(
                    rates.wait_for(own), rates.wait_for(shared), rates.held_for(NOTICES)
                )
                if for_chat:
                    return for_chat
                if not (wait := max(for_all) or await rates.spend(limits)):
                    earliest = time.monotonic() - CATCH_UP
                    self._next_notice = max(self._next_notice, earliest) + seconds / calls
                    return 0


def _parts(method: TelegramMethod[Any]) -> list[TelegramMethod[Any]]:
    """A long message as several, with its buttons under the last."""
    if not isinstance(method, SendMessage) or method.parse_mode is None:
        return [method]
    *first, last = split(method.text) or [method.text]
    return [
        *(method.model_copy(update={"text": text, "reply_markup": None}) for text in first),
        method.model_copy(update={"text": last}),
    ]
