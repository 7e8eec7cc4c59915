"""A text that is too long for one message, a page at a time."""

from collections.abc import Callable, Sequence

from bot.campaigns.context import CampaignContext
from bot.links import Row
from club.buttons import CampaignButton


def text_page(
    context: CampaignContext,
    pages: Sequence[str],
    page: int,
    turn_to: Callable[[int], CampaignButton],
) -> tuple[str, Row]:
    """That page, or the last one, and the buttons that turn it."""
    page = min(page, len(pages) - 1)
    turns = [
        context.choice(label.format(to + 1, len(pages)), turn_to(to))
        for to, label in ((page - 1, "‹ {}/{}"), (page + 1, "{}/{} ›"))
        if 0 <= to < len(pages)
    ]
    return pages[page], turns
