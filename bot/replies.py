"""A tap must be answered within seconds, but a busy group can hold a message for a minute.

So a reply that has to wait for its turn waits aside, while this tap and the next are answered.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable
from contextvars import ContextVar
from functools import partial
from typing import Any

from store.tasks import stop

log = logging.getLogger(__name__)

Reply = Coroutine[Any, Any, int | None]  # It gives its message's id.

# Called by the pacing when the reply in hand has long to wait.
on_long_wait: ContextVar[Callable[[], object]] = ContextVar("on_long_wait", default=lambda: None)


class Replies:
    def __init__(self) -> None:
        self._waiting: dict[Hashable, asyncio.Task[int | None]] = {}

    async def send(self, reply: Reply, edits: Hashable | None = None) -> int | None:
        """`edits` names a message. Only its latest edit is worth waiting for."""
        if outdated := self._waiting.pop(edits, None):
            outdated.cancel()
        go_on = asyncio.Event()
        marked = on_long_wait.set(go_on.set)
        sending = asyncio.create_task(reply)
        on_long_wait.reset(marked)
        sending.add_done_callback(lambda _: go_on.set())
        try:
            await go_on.wait()
        except asyncio.CancelledError:
            sending.cancel()
            raise
        if sending.done():
            return sending.result()
        name = edits or sending
        if outdated := self._waiting.get(name):
            outdated.cancel()
        self._waiting[name] = sending
        sending.add_done_callback(partial(self._forget, name))
        return None

    async def stop(self) -> None:
        await stop(*self._waiting.values())

    def _forget(self, name: Hashable, sent: asyncio.Task[int | None]) -> None:
        if self._waiting.get(name) is sent:
            del self._waiting[name]
        if not sent.cancelled() and (error := sent.exception()):
            log.error("A reply that had waited failed with %s.", type(error).__name__)
