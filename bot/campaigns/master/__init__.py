"""The master's week: the desk, the deadline, the draft and the group's digest."""

from aiogram import Router

from bot.campaigns.master import begin, deadline, desk, digest, draft
from bot.routers import joined


def router() -> Router:
    return joined(begin, deadline, desk, digest, draft)
