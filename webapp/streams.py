"""Server-sent events. The client reads them with fetch, which can carry the sign-in header."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import AbstractContextManager, aclosing, suppress

from aiohttp import web
from redis.exceptions import RedisError

from rules.value import Value
from rules.words import Refusal
from store.live import Watch

Events = AsyncGenerator[tuple[int | None, Value], None]  # Each with its `id:`, if it has one.

KEEP_ALIVE = 20  # seconds
OPEN_STREAMS = web.AppKey("open_streams", dict[web.StreamResponse, asyncio.Task[None]])
HEADERS = {
    "Content-Type": "text/event-stream",
    "Cache-Control": "no-store",
    "X-Accel-Buffering": "no",
}


async def stream(request: web.Request, events: Events) -> web.StreamResponse:
    """Check access before calling this: a refusal from `events` only ends the stream."""
    response = web.StreamResponse(headers=HEADERS)
    try:
        await response.prepare(request)
        await response.write(b":\n\n")
    except ConnectionError:
        return response
    sending = request.app[OPEN_STREAMS][response] = asyncio.create_task(_send(response, events))
    try:
        with suppress(ConnectionError):
            while not (await asyncio.wait([sending], timeout=KEEP_ALIVE))[0]:
                await response.write(b":\n\n")
    finally:
        sending.cancel()
        del request.app[OPEN_STREAMS][response]
    return response


async def views(
    watching: AbstractContextManager[Watch], look: Callable[[], Awaitable[Value]]
) -> Events:
    """A view now, and again when it differs. A change that the viewer cannot see sends nothing."""
    last = None
    with watching as watch:
        async for _ in watch:
            if (view := await look()) != last:
                yield None, (last := view)


async def close_streams(app: web.Application) -> None:
    for sending in app[OPEN_STREAMS].values():
        sending.cancel()


async def _send(response: web.StreamResponse, events: Events) -> None:
    # The client reconnects, and is then told in an ordinary reply what went wrong.
    with suppress(ConnectionError, Refusal, RedisError):
        async with aclosing(events):
            async for id, value in events:
                head = "" if id is None else f"id: {id}\n"
                await response.write(f"{head}data: {value.model_dump_json()}\n\n".encode())
