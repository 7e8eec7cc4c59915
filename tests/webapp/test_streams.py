import asyncio

import pytest
from aiohttp import web

from rules.value import Value
from store.live import Live
from webapp import streams


class Seen(Value):
    count: int = 0


class Watched:
    def __init__(self):
        self.live, self.view, self.looks = Live(), Seen(), 0
        self.app = web.Application()
        self.app[streams.OPEN_STREAMS] = set()
        self.app.router.add_get("/", self.follow)

    async def follow(self, request):
        return await streams.stream(request, self.live.watch("key"), self.look)

    async def look(self):
        self.looks += 1
        await asyncio.sleep(0)
        return self.view

    def change(self):
        for watch in self.app[streams.OPEN_STREAMS]:
            watch.ring()


async def event(response):
    return (await response.content.readuntil(b"\n\n")).strip()


@pytest.fixture
def watched():
    return Watched()


async def test_unseen_changes_send_nothing_and_never_put_off_the_keep_alive(
    aiohttp_client, watched, monkeypatch
):
    monkeypatch.setattr(streams, "KEEP_ALIVE", 0.02)
    response = await (await aiohttp_client(watched.app)).get("/")
    while await event(response) != b'data: {"count":0}':
        pass
    following = asyncio.create_task(event(response))
    while not following.done():
        watched.change()
        await asyncio.sleep(0)
    assert following.result() == b":"
    assert watched.looks > 1
    await streams.close_streams(watched.app)


async def test_a_stream_ends_cleanly_when_the_server_stops(aiohttp_client, watched):
    response = await (await aiohttp_client(watched.app)).get("/")
    assert [await event(response), await event(response)] == [b":", b'data: {"count":0}']
    watched.view = Seen(count=1)
    await streams.close_streams(watched.app)
    assert await response.read() == b""


async def test_a_phone_that_has_gone_is_forgotten(aiohttp_client, watched, monkeypatch):
    monkeypatch.setattr(streams, "KEEP_ALIVE", 0.02)
    client = await aiohttp_client(watched.app)
    client.server.runner.server.handler_cancellation = False  # As in the real server.
    response = await client.get("/")
    assert watched.app[streams.OPEN_STREAMS]
    response.close()
    async with asyncio.timeout(20):
        while watched.app[streams.OPEN_STREAMS]:  # noqa: ASYNC110 (nothing announces it)
            await asyncio.sleep(0.01)
