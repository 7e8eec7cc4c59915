"""How many photos each person may keep in a campaign, and making room for more."""

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.photos import PhotoList
from club.campaigns.usecases.photos import storage
from club.campaigns.usecases.visit import Visit
from rules.refusals import Conflict
from rules.value import Value
from rules.words import N_, Refusal

MASTERS_SHARE, PLAYERS_SHARES, LARGEST_SHARE = 250, 500, 50
DELETED_AT_ONCE = 10

SHARE_FULL = N_(
    "You can keep {limit} photos in this campaign. To make room, send /photos to the bot."
)


class PhotoShare(Value):
    kept: int
    limit: int
    oldest: list[str]  # Those that making room would delete.


def check_room(campaign: Campaign, photos: PhotoList, sender: int) -> None:
    """No limit is shared, or one player could use it up, and watch the others by it (C37)."""
    if len(photos.sent_by(sender)) >= (share := _share_of(campaign, sender)):
        raise Refusal("too_many", SHARE_FULL, limit=share)


async def own(visit: Visit) -> PhotoShare:
    campaign, viewer = await visit.open()
    sent = (await storage.listed(visit.club, visit.id)).sent_by(viewer.person)
    limit = _share_of(campaign, viewer.person)
    return PhotoShare(kept=len(sent), limit=limit, oldest=sent[:DELETED_AT_ONCE])


async def delete_oldest(visit: Visit, last: str) -> PhotoShare:
    """Up to the one named, so that a second tap deletes no more."""
    oldest = (await own(visit)).oldest
    if last not in oldest:
        raise Conflict("already_deleted", N_("That is already done."))
    await storage.delete(visit.club, visit.id, oldest[: oldest.index(last) + 1])
    return await own(visit)


def _share_of(campaign: Campaign, person: int) -> int:
    if person == campaign.master:
        return MASTERS_SHARE
    return min(LARGEST_SHARE, PLAYERS_SHARES // len(campaign.members))
