"""Carries what a commit left in a record's outbox to the mailboxes and the jobs."""

import asyncio
import logging
import secrets
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import RedisError

from rules.value import Value
from store import formats
from store.containing import contained
from store.jobs import Jobs
from store.keys import Keys
from store.mailboxes import Mailboxes
from store.notices import StoredNotice
from store.records import Record
from store.tasks import run_together

log = logging.getLogger(__name__)

ITEMS_AT_ONCE = 200  # Bounds the memory that decoded notices take.
CHATS_AT_ONCE = 8  # Redis syncs its file once for the writes that arrive together.
# By value, as another relay may be removing the same items.
REMOVE = "for _, item in ipairs(ARGV) do redis.call('LREM', KEYS[1], 1, item) end"


class Letter(Value):
    stamp: str  # A letter relayed twice lands once.
    notice: StoredNotice


class Alarm(Value):
    kind: str
    id: str
    at: datetime


class Outbox:
    def __init__(self, redis: Redis, keys: Keys, jobs: Jobs, mailboxes: Mailboxes) -> None:
        self._redis = redis
        self._keys = keys
        self._jobs = jobs
        self._mailboxes = mailboxes
        self._remove = redis.register_script(REMOVE)

    @staticmethod
    def pack(before: Record | None, after: Record, notices: Sequence[StoredNotice]) -> list[str]:
        items: list[Value] = [Letter(stamp=secrets.token_hex(8), notice=n) for n in notices]
        at = after.wake_at()
        if at and (before is None or before.wake_at() != at):
            items.append(Alarm(kind=after.kind, id=after.id, at=at))
        return [formats.encode(item) for item in items]

    async def relay(self, outbox: str) -> None:
        try:
            items: Any = await self._redis.lrange(outbox, 0, -1)
            for start in range(0, len(items), ITEMS_AT_ONCE):
                await self._carry(outbox, items[start : start + ITEMS_AT_ONCE])
        except RedisError as error:
            # The change itself is committed, so its caller must not be told that it failed.
            log.warning("%s waits for the next sweep: %s", outbox, error)

    async def sweep(self) -> None:
        """Relay whatever a crash left behind."""
        async for outbox in self._redis.scan_iter(self._keys.pattern("*", "outbox"), count=1000):
            await self.relay(outbox)

    async def _carry(self, outbox: str, items: list[str]) -> None:
        by_chat: defaultdict[int, dict[str, Letter]] = defaultdict(dict)
        for data in items:
            with contained(f"an item of {outbox}"):
                item = _read(data)
                if isinstance(item, Letter):
                    by_chat[item.notice.chat][data] = item
                else:
                    await self._jobs.wake(item.kind, item.id, item.at)
                    await self._remove([outbox], [data])
            await asyncio.sleep(0)  # A turn's reports are long, and requests are waiting.
        # A faction's chats go together, as they share a picture that is not kept for long.
        chats = iter(sorted(by_chat.items(), key=lambda item: _faction(item[1])))

        async def post() -> None:
            for chat, letters in chats:
                with contained(f"a chat's items of {outbox}"):
                    notices = {letter.stamp: letter.notice for letter in letters.values()}
                    await self._mailboxes.post_all(chat, notices)
                    await self._remove([outbox], [*letters])

        if by_chat:
            await run_together(*(post() for _ in range(min(len(by_chat), CHATS_AT_ONCE))))


def _faction(letters: dict[str, Letter]) -> str:
    return next(iter(letters.values())).notice.faction or ""


def _read(item: str) -> Letter | Alarm:
    stored_format, data = formats.split(item)
    if data.startswith('{"stamp":'):  # A letter's first field. To parse it twice would be slow.
        return formats.decode(Letter, stored_format, data)
    return formats.decode(Alarm, stored_format, data)
