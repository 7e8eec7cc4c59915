"""What a player writes: a move, typed orders, results, or a text that nobody asked for."""

from aiogram import Router

from bot.campaigns.hand_in import move_command, papers, typed_orders, unasked_text
from bot.routers import joined


def router() -> Router:
    """A bare /move is picked out before any other, and `unasked_text` takes whatever is left."""
    return joined(typed_orders, move_command, papers, unasked_text)
