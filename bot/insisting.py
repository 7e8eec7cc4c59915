"""Trying again through an outage."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from aiogram import Bot
from aiogram.exceptions import TelegramRetryAfter, TelegramUnauthorizedError

from bot.connection import BadToken, describe

log = logging.getLogger(__name__)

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
