"""Routes for signing in, and for a player's own settings and inbox."""

from datetime import datetime
from typing import Annotated

import segno
from aiohttp import web
from pydantic import Field

from club import account, inbox, limits, players, shown_photos, signin
from club.context import Actor, Club
from club.trial import NAMES
from rules.refusals import NotSignedIn
from rules.value import Value
from store.containing import contained
from store.mailboxes import ID_PATTERN
from store.notices import StoredNotice
from templates.attachments import map_of
from templates.notices import inbox_html
from webapp.arguments import Body
from webapp.auth import credentials
from webapp.replies import Events
from webapp.routing import Routes
from webapp.site import Site
from webapp.streams import stream

routes = Routes("Account")

INBOX_SHOWN = 100


class SiteView(Value):
    trial: bool
    names: tuple[str, ...]  # The trial's sample players.
    url: str | None
    bot_name: str | None
    has_main_app: bool


class InboxEntry(Value):
    id: str
    kind: str
    at: datetime
    html: str
    path: str | None
    unread: bool
    photos: shown_photos.NoticePhotos | None = None
    map: str | None = None  # The route of its picture of the map.


class InboxView(Value):
    notices: list[InboxEntry]


class UnreadCount(Value):
    unread: int


class MarkReadRequest(Value):
    id: Annotated[str, Field(pattern=ID_PATTERN)]


class QrRequest(Value):
    text: Annotated[str, Field(min_length=1, max_length=500)]


class Qr(Value):
    svg: str


@routes.get("/api/site", public=True)
async def get_site(site: Site) -> SiteView:
    """Whether this is the local trial, and where the app and the bot are."""
    return SiteView(
        trial=site.trial,
        names=NAMES if site.trial else (),
        url=site.url,
        bot_name=site.bot_name,
        has_main_app=site.has_main_app,
    )


@routes.post("/api/session", public=True)
async def redeem_login_link(
    request: web.Request, club: Club, body: Body[signin.Session]
) -> signin.Session:
    """Trade the token of a /login link for a session."""
    try:
        return await signin.redeem(club, body.token)
    except NotSignedIn:  # Only failures count, so that nobody can lock the others out.
        await limits.spend(club, limits.FAILED_SIGN_INS, request.remote or "")
        raise


@routes.delete("/api/session")
async def sign_out(request: web.Request, club: Club) -> None:
    """End this browser's session."""
    await signin.sign_out(club, credentials(request)[1])


@routes.get("/api/me")
async def get_me(club: Club, actor: Actor) -> players.Player:
    """The player's name and settings."""
    return await players.find_or_create(club, actor)


@routes.put("/api/me/settings")
async def put_settings(club: Club, actor: Actor, body: Body[players.Settings]) -> players.Player:
    """Change the player's settings."""
    return await account.change_settings(club, actor, body)


@routes.post("/api/me/calendar")
async def renew_calendar_link(club: Club, actor: Actor) -> players.Player:
    """Make a new calendar link, and revoke the old one."""
    return await account.renew_calendar(club, actor)


@routes.get("/api/inbox")
async def get_inbox(club: Club, actor: Actor) -> InboxView:
    """The latest notices, newest first."""
    return await _inbox(club, actor)


@routes.get("/api/inbox/live")
async def watch_inbox(
    request: web.Request, club: Club, actor: Actor
) -> Annotated[web.StreamResponse, Events(UnreadCount)]:
    """Follow the count of unread notices."""

    async def count() -> UnreadCount:
        return UnreadCount(unread=len(await club.store.mailboxes.unread(actor.id)))

    return await stream(request, club.store.mailboxes.watch(actor.id), count)


@routes.put("/api/inbox/read")
async def mark_read(club: Club, actor: Actor, body: Body[MarkReadRequest]) -> None:
    """Mark notices as read, up to this one."""
    await club.store.mailboxes.mark_read(actor.id, body.id)


@routes.post("/api/qr", rate=limits.RECKONINGS)
async def draw_qr(body: Body[QrRequest]) -> Qr:
    """Draw a text as a QR code."""
    code = segno.make_qr(body.text)
    return Qr(svg=code.svg_inline(omitsize=True, light="#fff", border=3))


async def _inbox(club: Club, actor: Actor) -> InboxView:
    unread = {posted.id for posted in await club.store.mailboxes.unread(actor.id)}
    reader = await players.find(club, actor.id)
    latest = await club.store.mailboxes.latest(actor.id, INBOX_SHOWN)
    photos = await shown_photos.in_inbox(club, actor.id, latest)
    return InboxView(
        notices=[
            InboxEntry(
                id=posted.id,
                kind=posted.notice.kind,
                at=posted.notice.at,
                html=inbox_html(inbox.as_read_by(reader, posted.notice)),
                path=posted.notice.path,
                unread=posted.id in unread,
                photos=photos.get(posted.id),
                map=_map_route(posted.notice),
            )
            for posted in latest
        ]
    )


def _map_route(notice: StoredNotice) -> str | None:
    with contained(f"a {notice.kind} notice"):
        if asked := map_of(notice):
            entry = "" if asked.entry is None else f"?entry={asked.entry}"
            return f"/api/campaigns/{asked.campaign}/map/story/{asked.turn}/picture{entry}"
    return None
