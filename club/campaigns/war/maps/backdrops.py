"""The club's own picture under the map. It has its own record, so the campaign's stays light."""

import base64
import hashlib
import re

from club.campaigns.war.maps.mapping import open_as_maker
from club.campaigns.war.seeing import MapView
from club.campaigns.war.visits import Visit
from rules.refusals import Missing
from rules.words import N_, Refusal
from store.records import Change, Record

SIGNATURES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/webp": rb"RIFF....WEBP",
}


class Backdrop(Record):
    """It shares its campaign's id, so a new picture takes the old one's place."""

    kind = "backdrop"

    media_type: str = ""
    base64: str = ""


async def hang(visit: Visit, picture: bytes) -> MapView:
    await open_as_maker(visit)
    return await _keep(visit, *framed(visit.id, picture))


def framed(id: str, picture: bytes) -> tuple[Backdrop, str]:
    """Its record, and the name that the campaign knows it by."""
    kinds = [kind for kind, start in SIGNATURES.items() if re.match(start, picture, re.DOTALL)]
    if not kinds:
        raise Refusal("not_a_picture", N_("The picture must be a PNG, JPEG or WebP file."))
    backdrop = Backdrop(id=id, media_type=kinds[0], base64=base64.b64encode(picture).decode())
    return backdrop, hashlib.sha256(picture).hexdigest()[:16]


async def take_down(visit: Visit) -> MapView:
    await open_as_maker(visit)
    return await _keep(visit, Backdrop(id=visit.id), None)


async def picture(visit: Visit) -> tuple[str, bytes]:
    """Its media type and its bytes."""
    campaign, _ = await visit.open()
    if campaign.on_map.backdrop is None:
        raise Missing
    backdrop = await visit.club.store.load(Backdrop, visit.id)
    return backdrop.media_type, base64.b64decode(backdrop.base64)


async def _keep(visit: Visit, backdrop: Backdrop, name: str | None) -> MapView:
    # The picture goes first: its name is what tells phones to fetch it.
    await visit.club.store.upsert(Backdrop, visit.id, lambda _: Change(backdrop, lambda kept: kept))
    return await visit.rule(lambda step: step.to(step.campaign.with_war(backdrop=name)))
