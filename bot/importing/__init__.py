"""Bringing a campaign roster in through the chat."""

from aiogram import Router

from bot.importing import mending, preview, uploads
from bot.routers import joined


def router() -> Router:
    return joined(mending, uploads, preview)
