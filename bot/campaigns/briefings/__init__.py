"""What the master writes for a faction or a mission, and players read."""

from aiogram import Router

from bot.campaigns.briefings import briefing, mission
from bot.routers import joined


def router() -> Router:
    return joined(briefing, mission)
