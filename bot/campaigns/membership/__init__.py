"""Making a campaign, and gathering its players, its seats and its group."""

from aiogram import Router

from bot.campaigns.membership import groups, new_campaign, players, seats
from bot.routers import joined


def router() -> Router:
    return joined(groups, new_campaign, players, seats)
