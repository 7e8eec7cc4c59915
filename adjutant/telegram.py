"""Wires in the bot. Kept apart so that the trial and the web role never import aiogram."""

from contextlib import AbstractAsyncContextManager

from adjutant.settings import Settings
from bot.connection import Access
from bot.service import Service, connect
from club.context import Club


def access_of(settings: Settings) -> Access:
    return Access(settings.bot_token or "", settings.telegram_api_url, settings.telegram_proxy)


def connect_bot(club: Club, settings: Settings) -> AbstractAsyncContextManager[Service]:
    return connect(club, access_of(settings), settings.public_url, settings.local_url)
