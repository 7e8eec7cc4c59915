"""Someone sends a photo, and then attaches it to a text. One that is never attached expires."""

import hmac
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from functools import partial

from club.campaigns.engine.commit import ENDED
from club.campaigns.model.photos import ListedPhoto, Photo, PhotoList
from club.campaigns.usecases.photos import shares, storage
from club.campaigns.usecases.visit import Visit
from club.context import Club
from club.resizing import resized
from club.subprocesses import in_subprocess
from rules.photos import ID_LENGTH, PhotoId
from rules.refusals import Conflict, TooBig
from rules.value import Value
from rules.words import N_, Refusal
from store import forms
from store.records import Replayed

MOST_MEGABYTES = 10  # Of the file that is sent.
UNATTACHED_FOR = forms.LIFETIME  # A half-made report may be waiting with it.
READING_SECONDS, PROCESSOR_SECONDS = 60, 10

NOT_YOURS = N_("A photo is no longer stored. Remove it, and attach it again.")


class SentPhoto(Value):
    id: PhotoId


def check_size(size: int) -> None:
    if size > MOST_MEGABYTES * 1024 * 1024:
        message = N_("A photo’s file can be {limit} MB at most.")
        raise TooBig("too_big", message, limit=MOST_MEGABYTES)


async def upload(visit: Visit, picture: bytes) -> SentPhoto:
    club, sender = visit.club, visit.actor.id
    campaign, _ = await visit.open()
    if campaign.ended_at:
        raise Conflict("ended", ENDED)
    check_size(len(picture))
    id = await _id_for(visit, picture)
    entry = ListedPhoto(sender=sender, at=club.now(), expires=club.now() + UNATTACHED_FOR)

    def with_it(photos: PhotoList) -> PhotoList:
        if id in photos.by_id:
            return photos
        shares.check_room(campaign, photos, sender)
        return photos.but(by_id=photos.by_id | {id: entry})

    with_it(await storage.listed(club, visit.id))  # A refusal should not wait for the resizing.
    work = partial(resized, picture)
    files = await in_subprocess(sender, work, READING_SECONDS, PROCESSOR_SECONDS)
    await storage.edit_list(club, visit.id, with_it)
    await storage.keep(club, Photo.of(Photo.address(visit.id, id), files))
    return SentPhoto(id=id)


@asynccontextmanager
async def attaching(
    visit: Visit, ids: Sequence[str], before: Collection[str] = ()
) -> AsyncIterator[None]:
    """Goes around the commit that saves a text with these photos, which must be the actor's own.

    `before` are those that the text had. Whoever sent them, they may stay; the rest are deleted.
    """
    club, new = visit.club, set(ids).difference(before)
    if new:
        await visit.open()  # A stranger is refused as a stranger.
        if new.difference((await storage.listed(club, visit.id)).sent_by(visit.actor.id)):
            raise Refusal("no_such_photo", NOT_YOURS)
    try:
        yield
    except Replayed:  # The first try may have ended between the two writes.
        await _keep_for_good(club, visit.id, new)
        raise
    await _keep_for_good(club, visit.id, new)
    removed = set(before).difference(ids)
    await storage.delete(club, visit.id, await storage.unused(club, visit.id, removed))


async def withdraw(visit: Visit, id: str) -> None:
    """Its sender takes back a photo that no text has yet. Any other is left alone."""
    await visit.open()
    photo = (await storage.listed(visit.club, visit.id)).by_id.get(id)
    if photo and photo.expires and photo.sender == visit.actor.id:
        await storage.delete(visit.club, visit.id, await storage.unused(visit.club, visit.id, [id]))


async def expire(club: Club, campaign: str) -> None:
    photos, now = await storage.listed(club, campaign), club.now()
    due = {id for id, each in photos.by_id.items() if each.expires and each.expires <= now}
    doomed = await storage.unused(club, campaign, due)
    await storage.delete(club, campaign, doomed)
    await _keep_for_good(club, campaign, due - doomed)


async def _keep_for_good(club: Club, campaign: str, ids: Collection[str]) -> None:
    if ids:
        await storage.edit_list(club, campaign, lambda kept: kept.with_changed(ids, expires=None))


async def _id_for(visit: Visit, picture: bytes) -> str:
    """Nobody can guess it, and a repeated request gets the same one."""
    key, request = await visit.club.store.tickets.signing_key(), visit.actor.new_id()
    named = f"photo {visit.actor.id} {request} ".encode() + picture
    return hmac.new(key, named, "sha256").hexdigest()[:ID_LENGTH]
