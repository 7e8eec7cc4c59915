"""Fetches a file that someone has sent to the bot."""

import asyncio
import logging
from pathlib import Path

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiohttp import ClientError, ClientResponseError

from bot.connection import PROXY_ERRORS
from rules.words import N_, Refusal

log = logging.getLogger(__name__)

NOT_SERVED = N_("This bot’s server cannot fetch files, only text. Tell whoever runs the bot.")


async def download(bot: Bot, file_id: str) -> bytes:
    try:
        path = (await bot.get_file(file_id)).file_path or ""
        if (content := await asyncio.to_thread(_read_from_disk, bot, path)) is not None:
            return content
        if file := await bot.download_file(path):
            return file.read()
    except (AiogramError, ClientError, *PROXY_ERRORS) as error:
        if isinstance(error, ClientResponseError) and error.status in (403, 404):
            log.error(
                "The Bot API server does not serve files. Run it with --local and let Adjutant "
                "read its folder at the same path, or serve that folder at TELEGRAM_API_URL/file/."
            )
            raise Refusal("files_not_served", NOT_SERVED) from None
    raise Refusal("no_file", N_("Telegram did not give me that file. Send it again."))


def _read_from_disk(bot: Bot, path: str) -> bytes | None:
    """A server run with --local names a file in this bot's own folder. No other is read."""
    try:
        file = Path(path).resolve()
        folders = {bot.token, bot.token.replace(":", "~")}
        return file.read_bytes() if Path(path).is_absolute() and folders & {*file.parts} else None
    except OSError:
        return None
