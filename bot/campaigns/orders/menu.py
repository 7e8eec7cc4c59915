"""What the screens of the menu share: one message, whose text is the caption of a close-up."""

from contextlib import suppress

from bot.campaigns.context import CampaignContext
from bot.campaigns.maps import upload
from bot.dialog import CAPTION_LENGTH
from bot.links import Row
from bot.splitting import length
from club.campaigns.views.picture import CloseUp
from rules.words import Refusal
from templates.map.picture import close_up_picture

CUTS = (700, 350, 200, 140, 100, 60, 30, 15)  # Characters of each text, until the caption fits.


def caption(context: CampaignContext, template: str, /, **facts: object) -> str:
    """The template cuts its long texts to `most` characters."""
    for most in CUTS:
        html = context.page(template, most=most, **facts)
        if length(html) <= CAPTION_LENGTH:
            break
    return html


async def show(context: CampaignContext, shown: CloseUp | None, html: str, *rows: Row) -> None:
    picture = None
    if shown:
        with suppress(Refusal):  # A drawing that fails must not cost anyone their move.
            picture = upload(await close_up_picture(shown, context.dialog.language))
    await context.dialog.show(html, *rows, picture=picture)
