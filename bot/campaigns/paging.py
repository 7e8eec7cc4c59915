"""A list that is too long for one message's buttons."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.campaigns.context import CampaignContext
from bot.links import Row
from club.buttons import CampaignButton

T = TypeVar("T")

PAGE = 10


def paged(
    context: CampaignContext,
    items: Sequence[T],
    page: int,
    turn_to: Callable[[int], CampaignButton],
    size: int = PAGE,
) -> tuple[Sequence[T], Row]:
    """The items of that page, or of the last one, and the buttons that turn it."""
    last = max(0, len(items) - 1) // size
    page = min(page, last)
    turns = [
        context.choice(label.format(to * size + 1, min(len(items), (to + 1) * size)), turn_to(to))
        for to, label in ((page - 1, "‹ {}–{}"), (page + 1, "{}–{} ›"))
        if 0 <= to <= last
    ]
    return items[page * size : (page + 1) * size], turns
