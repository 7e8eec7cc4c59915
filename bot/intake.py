"""Gets Telegram's updates into the store: by asking for them, or by having them sent.

aiogram's own polling acknowledges an update before it is handled, so a crash would lose a move.
"""

import asyncio
import json
import logging
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramConflictError
from aiogram.methods import TelegramMethod
from redis.exceptions import RedisError

from bot.insisting import insist
from bot.outage import Apologies
from bot.webhook import Webhook
from store.updates import Updates

log = logging.getLogger(__name__)

LONG_POLL = 25  # seconds
BETWEEN_CHECKS = 60  # seconds


class GetUnparsedUpdates(TelegramMethod[list[dict[str, Any]]]):
    """Or one update of a shape that aiogram does not know yet would hold up all the others."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


async def poll(bot: Bot, kinds: list[str], updates: Updates, apologies: Apologies) -> None:
    offset: int | None = None

    async def fetch() -> None:
        nonlocal offset
        try:
            asked = GetUnparsedUpdates(offset=offset, timeout=LONG_POLL, allowed_updates=kinds)
            batch = await bot(asked, request_timeout=LONG_POLL + 10)
        except TelegramConflictError as conflict:
            if "webhook" in conflict.message:
                await bot.delete_webhook()
            else:
                log.error("Another program polls with this BOT_TOKEN. Stop one of the two.")
            raise
        try:
            for update in batch:
                await updates.accept(json.dumps(update))
        except RedisError:
            for update in batch:  # Unacknowledged, they wait with Telegram.
                await apologies.make(json.dumps(update))
            raise
        offset = batch[-1]["update_id"] + 1 if batch else None

    while True:
        await insist(bot, fetch)


async def keep_webhook(bot: Bot, kinds: list[str], webhook: Webhook) -> None:
    """Sets the webhook, and sets it again should another program remove it."""

    async def register() -> None:
        # One connection, so that updates arrive in the order in which they were made.
        await bot.set_webhook(
            webhook.url, secret_token=webhook.secret, allowed_updates=kinds, max_connections=1
        )

    async def check() -> None:
        if (await bot.get_webhook_info()).url != webhook.url:
            log.error("Another program has changed the webhook. Stop it.")
            await register()

    await insist(bot, register)
    while True:
        await asyncio.sleep(BETWEEN_CHECKS)
        await insist(bot, check)
