"""Before a battle: its brief, its date, who fights, and joining it with another."""

from aiogram import Router

from bot.campaigns.battles import brief, dates, fighters, joint
from bot.routers import joined


def router() -> Router:
    return joined(brief, dates, fighters, joint)
