"""Routes for signing in, and for a player's own settings and inbox."""

from datetime import datetime
from typing import Annotated

import segno
from aiohttp import web
from pydantic import Field

from club import account, inbox, limits, players, signin
from club.context import Actor, Club
from club.trial import NAMES
from rules.refusals import NotSignedIn
from rules.value import Value
from templates.notices import inbox_html
from webapp.auth import credentials
from webapp.requests import SITE, asking, body, club_of, public, reply
from webapp.streams import stream

routes = web.RouteTableDef()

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


class Inbox(Value):
    notices: list[InboxEntry]


class Unread(Value):
    unread: int


class ReadUpTo(Value):
    id: Annotated[str, Field(pattern=r"^[0-9]{1,18}-[0-9]{1,18}$")]


class QrText(Value):
    text: Annotated[str, Field(min_length=1, max_length=500)]


class Qr(Value):
    svg: str


@routes.get("/api/site")
@public
async def get_site(request: web.Request) -> web.Response:
    site = request.app[SITE]
    return reply(
        SiteView(
            trial=site.trial,
            names=NAMES if site.trial else (),
            url=site.url,
            bot_name=site.bot_name,
            has_main_app=site.has_main_app,
        )
    )


@routes.post("/api/session")
@public
async def redeem_login_link(request: web.Request) -> web.Response:
    link = await body(request, signin.Session)
    try:
        return reply(await signin.redeem(club_of(request), link.token))
    except NotSignedIn:  # Only failures count, so that nobody can lock the others out.
        await limits.spend(club_of(request), limits.FAILED_SIGN_INS, request.remote or "")
        raise


@routes.delete("/api/session")
async def sign_out(request: web.Request) -> web.Response:
    await signin.sign_out(club_of(request), credentials(request)[1])
    return reply()


@routes.get("/api/me")
async def get_me(request: web.Request) -> web.Response:
    return reply(await players.meet(*asking(request)))


@routes.put("/api/me/settings")
async def put_settings(request: web.Request) -> web.Response:
    settings = await body(request, players.Settings)
    return reply(await account.change_settings(*asking(request), settings))


@routes.post("/api/me/calendar")
async def renew_calendar_link(request: web.Request) -> web.Response:
    return reply(await account.renew_calendar(*asking(request)))


@routes.get("/api/inbox")
async def get_inbox(request: web.Request) -> web.Response:
    return reply(await _inbox(*asking(request)))


@routes.get("/api/inbox/live")
async def watch_inbox(request: web.Request) -> web.StreamResponse:
    club, actor = asking(request)

    async def count() -> Unread:
        return Unread(unread=len(await club.store.mailboxes.unread(actor.id)))

    return await stream(request, club.store.mailboxes.watch(actor.id), count)


@routes.put("/api/inbox/read")
async def mark_read(request: web.Request) -> web.Response:
    club, actor = asking(request)
    await club.store.mailboxes.mark_read(actor.id, (await body(request, ReadUpTo)).id)
    return reply()


@routes.post("/api/qr")
async def draw_qr(request: web.Request) -> web.Response:
    code = segno.make_qr((await body(request, QrText)).text)
    return reply(Qr(svg=code.svg_inline(omitsize=True, light="#fff", border=3)))


async def _inbox(club: Club, actor: Actor) -> Inbox:
    unread = {posted.id for posted in await club.store.mailboxes.unread(actor.id)}
    reader = await players.find(club, actor.id)
    return Inbox(
        notices=[
            InboxEntry(
                id=posted.id,
                kind=posted.notice.kind,
                at=posted.notice.at,
                html=inbox_html(inbox.as_read_by(reader, posted.notice)),
                path=posted.notice.path,
                unread=posted.id in unread,
            )
            for posted in await club.store.mailboxes.latest(actor.id, INBOX_SHOWN)
        ]
    )
