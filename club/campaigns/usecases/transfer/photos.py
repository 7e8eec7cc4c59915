"""A campaign's photos in its file. They stand among its logs, to be read one at a time."""

from base64 import b64decode, b64encode
from collections.abc import AsyncIterator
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


class FiledPhoto(Value):
    id: PhotoId
    sender: int | None = Field(gt=0)  # None is the master, who is another on another server.
    at: AwareDatetime
    jpeg: str = Field(max_length=MOST_BYTES * 4 // 3 + 4)  # In Base64.


class CheckedPhoto(FiledPhoto):
    thumbnail: str


async def attached(club: Club, campaign: Campaign) -> dict[str, ListedPhoto]:
    listed = await storage.listed(club, campaign.id)
    return {id: photo for id, photo in listed.by_id.items() if not photo.expires}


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
    new = {p.id: ListedPhoto(sender=p.sender or campaign.master, at=p.at) for p in photos}
    await storage.edit_list(club, campaign.id, lambda kept: kept.but(by_id=kept.by_id | new))
    for each in photos:
        address = Photo.address(campaign.id, each.id)
        await storage.keep(club, Photo(id=address, jpeg=each.jpeg, thumbnail=each.thumbnail))
