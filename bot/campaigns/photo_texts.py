"""A standing text with photos, such as a briefing: showing it, and changing it by a message."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.campaigns.context import CampaignContext
from bot.links import Row
from bot.photos import sending
from club.buttons import short_id
from rules.photos import MOST_PHOTOS


class Written(NamedTuple):
    text: str
    photos: tuple[str, ...]

    @property
    def stamp(self) -> str:
        """For a button that must not act on photos other than those it was shown with."""
        return short_id(" ".join(self.photos))


async def amended(context: CampaignContext, old: Written) -> Written:
    """Photos alone are added. With a text they replace the old ones, which a text alone keeps."""
    kept = () if context.text else old.photos
    new = await context.store_photos(MOST_PHOTOS - len(kept))
    return Written(context.text or old.text, (*kept, *new) if new else old.photos)


async def show_with_photos(
    context: CampaignContext, html: str, photos: Sequence[str], *rows: Row
) -> None:
    await context.dialog.show(html, *rows)
    await send_photos(context, photos)


async def send_photos(context: CampaignContext, photos: Sequence[str]) -> None:
    """They must come from a view that was made for this reader."""
    dialog = context.dialog
    for album in sending.in_albums(photos):
        call = sending.call_to(dialog.chat)
        await sending.send(dialog.bot, dialog.club, context.campaign.id, album, call)
