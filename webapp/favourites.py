"""Rolls that take one tap: a player's favourites and the campaign's checks."""

from aiohttp import web
from pydantic import Field

from club import favourites
from rules.campaign.checks import Checks
from rules.value import Value
from webapp.requests import about, asking, body, reply

routes = web.RouteTableDef()

RESERVE_MODIFIERS = range(-3, 4)


class Keeping(Value):
    expression: str
    place: int = Field(0, ge=0, le=favourites.MAX_FAVOURITES)


class ChecksView(Value):
    """The face needed in each case, so that the client works nothing out."""

    alone: dict[str, int]
    with_partner: dict[str, int]
    reserves: dict[int, dict[int, int]]  # By modifier, then by turn.


@routes.get("/api/favourites")
async def my_favourites(request: web.Request) -> web.Response:
    return reply(await favourites.mine(*asking(request)))


@routes.post("/api/favourites")
async def keep_favourite(request: web.Request) -> web.Response:
    asked = await body(request, Keeping)
    return reply(await favourites.keep(*asking(request), asked.expression, asked.place))


@routes.delete("/api/favourites/{id}")
async def drop_favourite(request: web.Request) -> web.Response:
    return reply(await favourites.drop(*about(request)))


@routes.get("/api/checks")
async def campaign_checks(_: web.Request) -> web.Response:
    checks = Checks()
    return reply(
        ChecksView(
            alone=checks.actions(partner=False),
            with_partner=checks.actions(partner=True),
            reserves={modifier: checks.arrivals(modifier) for modifier in RESERVE_MODIFIERS},
        )
    )
