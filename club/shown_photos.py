"""Gives a photo to whoever may read a text that has it, as `campaigns/views/photos.py` says."""

from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Iterable, Sequence

from club.campaigns.engine import logs
from club.campaigns.model.campaign import Campaign
from club.campaigns.usecases.photos import storage
from club.campaigns.usecases.visit import Visit
from club.campaigns.views import photos
from club.context import Club
from club.notice_kinds import read_notice
from rules.refusals import Missing
from rules.value import Value
from store.containing import contained
from store.mailboxes import Posted


class NoticePhotos(Value):
    campaign: str
    ids: list[str]


async def fetch(visit: Visit, id: str, *, thumbnail: bool = False) -> bytes:
    """One that is secret, one that is deleted and one that never was are refused alike."""
    campaign, _ = await visit.open()
    if await readable(visit.club, campaign, visit.actor.id, [id]) and (
        jpeg := await storage.jpeg(visit.club, visit.id, id, thumbnail=thumbnail)
    ):
        return jpeg
    raise Missing


async def in_inbox(club: Club, person: int, inbox: Iterable[Posted]) -> dict[str, NoticePhotos]:
    """By notice, those that its reader may still see."""
    named: dict[str, dict[str, Sequence[str]]] = defaultdict(dict)  # By campaign, then by notice.
    for posted in inbox:
        with contained(f"a {posted.notice.kind} notice"):
            if ids := read_notice(posted.notice).photo_ids():
                named[posted.notice.facts["id"]][posted.id] = ids
    shown = {}
    for id, notices in named.items():
        with contained(f"the campaign {id}"):
            campaign = await club.store.find(Campaign, id)
            every = {photo for ids in notices.values() for photo in ids}
            allowed = await readable(club, campaign, person, every) if campaign else set()
            for notice, ids in notices.items():
                if seen := [photo for photo in ids if photo in allowed]:
                    shown[notice] = NoticePhotos(campaign=id, ids=seen)
    return shown


async def readable(club: Club, campaign: Campaign, person: int, ids: Collection[str]) -> set[str]:
    listed = await storage.listed(club, campaign.id)
    if not photos.is_inside(campaign, person):
        return set()
    stored = listed.by_id.keys() & ids
    left = stored - photos.as_sender(listed, person)
    texts = _in_texts(club, campaign, person)
    while left and (found := await anext(texts, None)) is not None:
        left.difference_update(found)
    return stored - left


async def _in_texts(club: Club, campaign: Campaign, person: int) -> AsyncIterator[Iterable[str]]:
    """The cheapest to look through come first."""
    yield photos.in_campaign(campaign, person)
    async for post in logs.each_post(club, campaign, backwards=True):
        yield post.photos
    for posted in await club.store.mailboxes.everything(person):
        named: Iterable[str] = ()
        if posted.notice.facts.get("id") == campaign.id:
            with contained(f"a {posted.notice.kind} notice"):
                named = photos.in_notice(campaign, posted.notice, read_notice(posted.notice))
        yield named
    async for week in logs.each_week(club, campaign):
        yield photos.in_past_week(campaign, week, person)
