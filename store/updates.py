"""Telegram's updates, kept from before we acknowledge them until they have been handled."""

import hashlib
from datetime import timedelta
from typing import Any

from store.store import Store

REMEMBERED = timedelta(days=2)  # Telegram gives up on an update after one.

ACCEPT = """
if not redis.call('SET', KEYS[2], 1, 'NX', 'EX', ARGV[2]) then return 0 end
return redis.call('RPUSH', KEYS[1], ARGV[1])
"""


def stamp(update: str) -> str:
    """Names an update by its content, as Telegram renumbers them after a quiet week."""
    return hashlib.sha256(update.encode()).hexdigest()[:32]


class Updates:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._key = store.keys("server", "updates")
        self._accept = store.redis.register_script(ACCEPT)

    async def accept(self, update: str) -> None:
        """Keep an update, unless it has come before."""
        seen = f"{self._key}:seen:{stamp(update)}"
        await self._accept([self._key, seen], [update, int(REMEMBERED.total_seconds())])

    async def unfinished(self) -> list[str]:
        updates: Any = await self._redis.lrange(self._key, 0, -1)
        return list(updates)

    async def finish(self, update: str) -> None:
        await self._redis.lrem(self._key, 1, update)
