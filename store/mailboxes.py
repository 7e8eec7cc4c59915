"""One mailbox a chat. It is both the inbox in the app and the queue for Telegram."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from datetime import timedelta
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.lock import Lock

from rules.value import Value
from store import formats
from store.containing import contained
from store.jobs import Jobs
from store.keys import Keys
from store.live import Live, Watch
from store.notices import NOBODY, StoredNotice

KEPT = 1000
ID_PATTERN = r"^[0-9]{1,18}-[0-9]{1,18}$"
STAMPS_KEPT = timedelta(days=7)

POST = """
for i = 2, #KEYS do
  if redis.call('SET', KEYS[i], 1, 'NX', 'EX', ARGV[1]) then
    redis.call('XADD', KEYS[1], 'MAXLEN', '~', ARGV[2], '*', 'notice', ARGV[i + 2])
    redis.call('PUBLISH', ARGV[3], KEYS[1])
  end
end
"""


class Posted(Value):
    id: str
    notice: StoredNotice


class Mailboxes:
    def __init__(self, redis: Redis, keys: Keys, jobs: Jobs, live: Live) -> None:
        self._redis = redis
        self._keys = keys
        self._jobs = jobs
        self._live = live
        self._post = redis.register_script(POST)

    async def post(self, notice: StoredNotice, stamp: str) -> None:
        await self.post_all(notice.chat, {stamp: notice})

    async def post_all(self, chat: int, notices: Mapping[str, StoredNotice]) -> None:
        """By their stamps, in order. One job delivers them all."""
        if chat == NOBODY:
            return
        box = self._keys("mailbox", chat)
        settings = int(STAMPS_KEPT.total_seconds()), KEPT, self._keys.changes
        await self._post(
            [box, *(f"{box}:stamp:{stamp}" for stamp in notices)],
            [*settings, *map(formats.encode, notices.values())],
        )
        await self._jobs.deliver(chat, [*notices][-1])

    async def latest(self, chat: int, count: int) -> list[Posted]:
        return _posted(await self._redis.xrevrange(self._keys("mailbox", chat), count=count))

    async def find(self, chat: int, id: str) -> StoredNotice | None:
        found = _posted(await self._redis.xrange(self._keys("mailbox", chat), id, id))
        return found[0].notice if found else None

    async def everything(self, chat: int) -> list[Posted]:
        return _posted(await self._redis.xrange(self._keys("mailbox", chat)))

    async def unread(self, chat: int) -> list[Posted]:
        return await self._after(chat, "read")

    async def mark_read(self, chat: int, id: str) -> None:
        await self._redis.hset(self._marks(chat), "read", id)
        await self._redis.publish(self._keys.changes, self._keys("mailbox", chat))

    async def unsent(self, chat: int) -> list[Posted]:
        return await self._after(chat, "sent")

    async def mark_sent(self, chat: int, id: str) -> None:
        await self._redis.hset(self._marks(chat), "sent", id)

    async def parts_sent(self, chat: int, id: str) -> int:
        """Of a notice that takes several messages."""
        mark: Any = await self._redis.hget(self._marks(chat), "parts")
        notice, _, count = (mark or "").partition(" ")
        return int(count) if notice == id else 0

    async def mark_parts_sent(self, chat: int, id: str, count: int) -> None:
        await self._redis.hset(self._marks(chat), "parts", f"{id} {count}")

    def delivery_lock(self, chat: int, lease: timedelta) -> Lock:
        """Held while sending, so that a chat's notices go out one at a time and in order."""
        name = self._keys("mailbox", chat, "courier")
        return self._redis.lock(name, timeout=lease.total_seconds(), thread_local=False)

    async def reachable(self, chat: int) -> bool:
        return not await self._redis.hexists(self._marks(chat), "unreachable")

    async def set_reachable(self, chat: int, reachable: bool) -> None:
        if reachable:
            await self._redis.hdel(self._marks(chat), "unreachable")
        else:
            await self._redis.hset(self._marks(chat), "unreachable", "1")

    def watch(self, chat: int) -> AbstractContextManager[Watch]:
        return self._live.watch(self._keys("mailbox", chat))

    async def sweep(self) -> None:
        """Queue a delivery for each chat that still has something unsent."""
        async for box in self._redis.scan_iter(self._keys.pattern("mailbox"), count=1000):
            chat = int(self._keys.name_in(box))
            with contained(box):
                if await self.unsent(chat):
                    await self._jobs.deliver(chat, "sweep")

    def _marks(self, chat: int) -> str:
        return self._keys("mailbox", chat, "marks")

    async def _after(self, chat: int, mark: str) -> list[Posted]:
        last: Any = await self._redis.hget(self._marks(chat), mark)
        return _posted(await self._redis.xrange(self._keys("mailbox", chat), f"({last or 0}"))


def _posted(entries: Any) -> list[Posted]:
    posted = []
    for id, entry in entries:
        with contained(f"the notice {id}"):
            posted.append(Posted(id=id, notice=formats.read(StoredNotice, entry["notice"])))
    return posted
