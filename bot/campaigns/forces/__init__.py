"""/forces: a player's army in chat, from starting forces to musters and alliances."""

from aiogram import Router

from bot.campaigns.forces import (
    alliances,
    approval,
    army,
    force,
    levy,
    levy_edits,
    lists,
    muster,
    picking,
    regrouping,
)
from bot.routers import joined


def router() -> Router:
    return joined(
        army, force, regrouping, muster, alliances, levy, levy_edits, approval, lists, picking
    )
