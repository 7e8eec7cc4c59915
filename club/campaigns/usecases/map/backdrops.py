"""The club's own picture under the map. It has its own record, so the campaign's stays light."""

import base64
import hashlib
from functools import partial

from cachetools import LRUCache

from club.campaigns.model.campaign import Campaign
from club.campaigns.usecases.map.maps import open_as_maker
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.picture import AlignedBackdrop
from club.context import Club
from club.pictures import media_type_of
from club.resizing import as_data_url
from club.subprocesses import in_subprocess
from rules.refusals import Missing
from rules.words import Refusal
from store.records import Change, Record

READING_SECONDS, PROCESSOR_SECONDS = 60, 5
DRAWN_SIDE = 2560  # Pixels, as of the largest picture in the chat.
KEPT_BYTES = 40 * 1024**2  # The largest that a shrunk one can be is 35 MB.
SHRINKING = -2  # Takes its turns as one player's work would.

_shrunk: LRUCache[str, str] = LRUCache(KEPT_BYTES, getsizeof=len)  # By name.


class Backdrop(Record):
    """It shares its campaign's id, so a new picture takes the old one's place."""

    kind = "backdrop"

    media_type: str = ""
    base64: str = ""


async def upload(visit: Visit, picture: bytes) -> MapView:
    await open_as_maker(visit)
    reading = partial(media_type_of, picture)
    media_type = await in_subprocess(visit.actor.id, reading, READING_SECONDS, PROCESSOR_SECONDS)
    return await _keep(visit, *_named(visit.id, picture, media_type))


def framed(id: str, picture: bytes) -> tuple[Backdrop, str]:
    """For work that is in a subprocess already."""
    return _named(id, picture, media_type_of(picture))


def _named(id: str, picture: bytes, media_type: str) -> tuple[Backdrop, str]:
    """Its record, and the name that the campaign knows it by."""
    backdrop = Backdrop(id=id, media_type=media_type, base64=base64.b64encode(picture).decode())
    return backdrop, _name(picture)


def _name(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()[:16]


async def remove(visit: Visit) -> MapView:
    await open_as_maker(visit)
    return await _keep(visit, Backdrop(id=visit.id), None)


async def picture(visit: Visit) -> tuple[str, bytes]:
    """Its media type and its bytes."""
    campaign, _ = await visit.open()
    if campaign.on_map.backdrop is None:
        raise Missing
    backdrop = await visit.club.store.load(Backdrop, visit.id)
    return backdrop.media_type, base64.b64decode(backdrop.base64)


async def aligned(club: Club, campaign: Campaign) -> AlignedBackdrop | None:
    """For drawing a picture of the map. A process shrinks each backdrop once."""
    name, alignment = campaign.on_map.backdrop, campaign.on_map.alignment
    if name is None or not alignment.opacity:
        return None
    if (url := _shrunk.get(name)) is None:
        stored = await club.store.find(Backdrop, campaign.id)
        if not (stored and stored.base64):  # It is being removed.
            return None
        picture = base64.b64decode(stored.base64)
        name = _name(picture)  # The next one may have taken its place already.
        shrinking = partial(as_data_url, picture, DRAWN_SIDE)
        try:
            _shrunk[name] = url = await in_subprocess(SHRINKING, shrinking, READING_SECONDS)
        except Refusal:  # The map is needed more than what lies under it.
            return None
    return AlignedBackdrop(name=name, alignment=alignment, data_url=url)


async def _keep(visit: Visit, backdrop: Backdrop, name: str | None) -> MapView:
    # The picture goes first: its name is what tells phones to fetch it.
    await visit.club.store.upsert(Backdrop, visit.id, lambda _: Change(backdrop, lambda kept: kept))
    return await visit.change_map_as_master(
        lambda step: step.to(step.campaign.with_war(backdrop=name))
    )
