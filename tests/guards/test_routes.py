"""Every route, tried by those who have no right to it and then by someone who has."""

import re
from dataclasses import replace

import pytest

from tests.guards.furnished import a_letter_off
from tests.guards.walking import ENTRIES, RIGHTFUL, SERVED, prepare, refused_by, send
from webapp.app import make_app

POSE = {"eyes": "all", "faction": "red", "player": "1"}


@pytest.fixture
def unvisited():
    return set()


@pytest.fixture
async def http(aiohttp_client, club, site, unvisited):
    async def visited(request, _):
        unvisited.discard(request.match_info.route)

    app = make_app(club, site)
    app.on_response_prepare.append(visited)
    client = await aiohttp_client(app)
    yield client
    await client.close()


async def test_no_route_gives_an_intruder_anything(furnished, http, unvisited):
    unvisited |= {route for route in http.app.router.routes() if route.method != "HEAD"}
    faults = []
    for group, ask in ENTRIES.values():
        before = await prepare(furnished, ask.after)
        for check in (refused, served if group in SERVED else works_for_its_owner):
            faults += [f"{ask.line}: {f}" async for f in check(furnished, group, ask, before)]
    faults += [f"{r.method} {r.resource.canonical} needs a line in routes.py" for r in unvisited]
    assert not faults, "\n".join(faults)


async def refused(furnished, group, ask, before):
    tried = forged(furnished, ask) if group == "BY_LINK" else ask
    refusals = dict.fromkeys(refused_by(group), 404)
    if group not in ("PUBLIC", "BY_LINK"):
        refusals[None] = 401
    if ask.line == "POST /api/session":
        refusals = dict.fromkeys(refusals, 401)
    for who, status in refusals.items():
        answer = await send(furnished, who, tried, POSE if who == "poser" else None)
        if answer.status != status or furnished.leaks(answer.text):
            yield f"{who} got {answer.status} {answer.text[:150]}"
    if changed := await furnished.changed_since(before):
        yield f"a refusal changed {changed}"


async def served(furnished, group, ask, before):
    reds = group == "PLAYERS" and await furnished.reds_affairs()
    for who in SERVED[group]:
        answer = await send(furnished, who, ask)
        if answer.status != 200 or furnished.leaks(answer.text):
            yield f"{who} got {answer.status} {furnished.leaks(answer.text) or answer.text[:150]}"
    in_campaign = bool(reds) or ask.line == "PUT /api/me/settings"  # Its reminders follow them.
    if others := await furnished.changed_since(before, SERVED[group], in_campaign):
        yield f"someone else's {others} changed"
    if reds:
        answer = await send(furnished, "poser", ask, POSE)
        if leaked := furnished.leaks(answer.text):
            yield f"the poser got {leaked}"
        if await furnished.reds_affairs() != reds:
            yield "Red's affairs changed"


async def works_for_its_owner(furnished, group, ask, _):
    """So each refusal of the same request was the guard's, and not the parser's."""
    if (answer := await send(furnished, RIGHTFUL[group], ask)).status != 200:
        yield f"even its owner got {answer.status} {answer.text[:150]}"


def forged(furnished, ask):
    name = re.findall(r"<(\w+)>", f"{ask.line} {ask.body}")[-1]
    wrong = a_letter_off(furnished.facts[name])
    return replace(
        ask,
        line=ask.line.replace(f"<{name}>", wrong),
        body=ask.body and ask.body | {"token": wrong},
    )
