"""A campaign's photos in its file. They stand among its logs, to be read one at a time."""

from base64 import b64decode, b64encode
from collections.abc import AsyncIterator
from datetime import timedelta
from pathlib import Path

from pydantic import AwareDatetime, Field

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.photos import ListedPhoto, Photo
from club.campaigns.usecases.photos import storage
from club.campaigns.usecases.transfer.file import bad_file
from club.campaigns.usecases.transfer.spool import line_batches
from club.context import Club
from club.resizing import MOST_BYTES, resized
from rules.photos import PhotoId
from rules.value import Value
from rules.words import N_, Refusal
from store import formats

PHOTOS = "photos"
MOST_IN_FILE = 3_000  # Four times what a campaign's shares add up to, as people come and go.
TOO_MANY = N_("A campaign’s file holds at most {limit} photos.")
# Those that no text names then are deleted, as are all those of an import that has failed.
CHECKED_AFTER = timedelta(hours=1)


class FiledPhoto(Value):
    id: PhotoId
    sender: int | None = Field(gt=0)  # None is the master, who is another on another server.
    at: AwareDatetime
    jpeg: str = Field(max_length=MOST_BYTES * 4 // 3 + 4)  # In Base64.


class CheckedPhoto(FiledPhoto):
    thumbnail: str


async def attached(club: Club, campaign: Campaign) -> dict[str, ListedPhoto]:
    listed = await storage.listed(club, campaign.id)
    unchecked = [id for id, photo in listed.by_id.items() if photo.expires]
    return listed.without(await storage.unused(club, campaign.id, unchecked)).by_id


async def filed(
    club: Club, campaign: Campaign, photos: dict[str, ListedPhoto]
) -> AsyncIterator[FiledPhoto]:
    for id, photo in photos.items():
        if jpeg := await storage.jpeg(club, campaign.id, id):
            sender = None if photo.sender == campaign.master else photo.sender
            yield FiledPhoto(id=id, sender=sender, at=photo.at, jpeg=b64encode(jpeg).decode())


def checked(photo: FiledPhoto) -> CheckedPhoto:
    """It is drawn anew, as any photo that is sent."""
    try:
        drawn = Photo.of(photo.id, resized(b64decode(photo.jpeg, validate=True)))
    except (Refusal, ValueError):
        raise bad_file(N_("A photo in the file is damaged.")) from None
    return CheckedPhoto(**dict(photo) | {"jpeg": drawn.jpeg}, thumbnail=drawn.thumbnail)


async def keep_all(club: Club, campaign: Campaign, lines: Path) -> None:
    async for batch in line_batches(lines):
        await _keep(club, campaign, [formats.read(CheckedPhoto, line.decode()) for line in batch])


async def _keep(club: Club, campaign: Campaign, photos: list[CheckedPhoto]) -> None:
    people, expires = campaign.former | campaign.awaited, club.now() + CHECKED_AFTER
    new = {
        each.id: ListedPhoto(
            sender=each.sender if each.sender in people else campaign.master,
            at=each.at,
            expires=expires,
        )
        for each in photos
    }
    await storage.edit_list(club, campaign.id, lambda kept: kept.but(by_id=kept.by_id | new))
    for each in photos:
        address = Photo.address(campaign.id, each.id)
        await storage.keep(club, Photo(id=address, jpeg=each.jpeg, thumbnail=each.thumbnail))
