"""/rules in chat: reading the rules, and the master's house rules."""

from aiogram import Router

from bot.routers import joined
from bot.rules import house_rules, reading


def router() -> Router:
    return joined(reading, house_rules)
