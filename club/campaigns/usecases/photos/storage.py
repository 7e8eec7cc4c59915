"""A campaign's photos in the store. Who may do what with them is decided elsewhere."""

from base64 import b64decode
from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence

from club.campaigns.engine import logs
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.checkpoints import Checkpoint
from club.campaigns.model.photos import Photo, PhotoList
from club.context import Club
from club.long_logs import batches, each_of
from rules.value import Value
from store import erasing
from store.records import Change


async def listed(club: Club, campaign: str) -> PhotoList:
    return await club.store.find(PhotoList, campaign) or PhotoList(id=campaign)


async def still_stored(club: Club, campaign: str, ids: Sequence[str]) -> list[str]:
    photos = (await listed(club, campaign)).by_id if ids else {}
    return [id for id in ids if id in photos]


async def edit_list(club: Club, campaign: str, edit: Callable[[PhotoList], PhotoList]) -> None:
    def decide(kept: PhotoList | None) -> Change[PhotoList, PhotoList]:
        return Change(edit(kept or PhotoList(id=campaign)), lambda saved: saved)

    await club.store.upsert(PhotoList, campaign, decide)


async def keep(club: Club, photo: Photo) -> None:
    await club.store.upsert(Photo, photo.id, lambda kept: Change(kept or photo, lambda it: it))


async def jpeg(club: Club, campaign: str, id: str, *, thumbnail: bool = False) -> bytes | None:
    photo = await club.store.find(Photo, Photo.address(campaign, id))
    return b64decode(photo.thumbnail if thumbnail else photo.jpeg) if photo else None


async def file_ids(club: Club, campaign: str, ids: Collection[str]) -> dict[str, str]:
    photos = (await listed(club, campaign)).by_id
    return {id: each.file_id for id, each in photos.items() if id in ids and each.file_id}


async def keep_file_ids(club: Club, campaign: str, by_photo: Mapping[str, str]) -> None:
    def edit(photos: PhotoList) -> PhotoList:
        for id, file_id in by_photo.items():
            photos = photos.with_changed([id], file_id=file_id)
        return photos

    if by_photo:
        await edit_list(club, campaign, edit)


async def delete(club: Club, campaign: str, ids: Collection[str]) -> None:
    """A text may go on naming them, and is shown without them."""
    if ids:
        await erasing.drop_plain(club.store, Photo, [Photo.address(campaign, id) for id in ids])
        await edit_list(club, campaign, lambda photos: photos.without(ids))


async def delete_sent_by(club: Club, campaign: str, person: int) -> None:
    await delete(club, campaign, (await listed(club, campaign)).sent_by(person))


async def delete_all(club: Club, campaign: str) -> None:
    await delete(club, campaign, (await listed(club, campaign)).by_id)
    await erasing.drop_plain(club.store, PhotoList, [campaign])


async def unused(club: Club, campaign: str, ids: Collection[str]) -> set[str]:
    """Those that no text names, nor one that a rollback could bring back."""
    left = set(ids)
    values = _values(club, campaign)
    while left and (value := await anext(values, None)):
        stored = value.model_dump_json()
        left = {id for id in left if id not in stored}
    return left


async def _values(club: Club, id: str) -> AsyncIterator[Value]:
    if campaign := await club.store.find(Campaign, id):
        yield campaign
        async for post in logs.each_post(club, campaign, backwards=True):
            yield post
        async for week in logs.each_week(club, campaign):
            yield week
        async for kept in each_of(batches(club, campaign, "checkpoints", Checkpoint, 1)):
            yield kept.war.but(briefing_photos={})  # A rollback leaves the briefings as they are.
