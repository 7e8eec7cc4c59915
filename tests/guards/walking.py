"""Sends the requests of the table of routes."""

from dataclasses import dataclass

from tests.guards import routes
from tests.guards.furnished import INTRUDERS

RIGHTFUL = {"PUBLIC": "red", "BY_LINK": "red", "ANYONE": "red", "PLAYERS": "red", "RED": "red"}
RIGHTFUL |= {"MASTER": "master", "ERASING": "red"}
# Those whom a group serves. All the other intruders are told that nothing is there.
SERVED = {"PUBLIC": INTRUDERS, "ANYONE": INTRUDERS, "PLAYERS": ("enemy", "poser")}
SERVED |= {"ERASING": ("stranger",)}
ENTRIES = {ask.line: (group, ask) for group in RIGHTFUL for ask in getattr(routes, group)}


@dataclass(frozen=True)
class Answer:
    status: int
    kind: str
    headers: dict
    body: bytes

    @property
    def text(self):
        return self.body.decode(errors="replace")


def refused_by(group):
    return [who for who in INTRUDERS if who not in SERVED.get(group, ()) and group != "ERASING"]


async def send(furnished, who, ask, query=None):
    """`who` is None for someone who has not signed in. Of a stream, the first event is read."""
    method, path = ask.line.split()
    path = furnished.fill(routes.SHORT.get(path[0], "/") + path[1:]).replace("/?", "?")
    if isinstance(ask.body, str):
        sent = {"data": furnished.facts[ask.body]}
    else:
        sent = {"json": furnished.fill(ask.body)}
    http, headers = furnished.war.red.http, furnished.people[who].headers if who else {}
    async with http.request(method, path, params=query, headers=headers, **sent) as response:
        body = b""
        if response.content_type == "text/event-stream":
            while b"data: " not in body:
                body = await response.content.readuntil(b"\n\n")
        body = body or await response.read()
        return Answer(response.status, response.content_type, dict(response.headers), body)


async def prepare(furnished, steps):
    """Puts the club back, takes these steps, and gives what is then stored."""
    stored = await furnished.put_back()
    for step in steps:
        if step in ENTRIES:
            group, ask = ENTRIES[step]
            answer = await send(furnished, RIGHTFUL[group], ask)
            assert answer.status == 200, f"{step}: {answer.text}"
        else:
            await getattr(furnished, step)()
    return await furnished.stored() if steps else stored
