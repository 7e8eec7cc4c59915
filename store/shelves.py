"""Which records of a kind concern a player or a chat.

A shelf is in another slot than its records, so it is written first and may hold too much.
"""

import time
from typing import Any

from redis.asyncio import Redis

from store.keys import Keys
from store.records import Record


class Shelves:
    def __init__(self, redis: Redis, keys: Keys) -> None:
        self._redis = redis
        self._keys = keys

    async def put(self, kind: type[Record], owner: int, id: str) -> None:
        await self._redis.zadd(self._key(kind, owner), {id: time.time()}, nx=True)

    async def remove(self, kind: type[Record], owner: int, id: str) -> None:
        await self._redis.zrem(self._key(kind, owner), id)

    async def ids(self, kind: type[Record], owner: int) -> list[str]:
        ids: Any = await self._redis.zrange(self._key(kind, owner), 0, -1, desc=True)
        return list(ids)

    def _key(self, kind: type[Record], owner: int) -> str:
        return self._keys("shelf", owner, kind.kind)
