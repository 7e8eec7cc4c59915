"""Work that only one process may do at a time, and that passes to another when that one dies."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress

from redis.exceptions import RedisError

from store.store import Store
from store.tasks import Service, stop

TERM = 6.0  # seconds. A holder that is silent for so long is taken for dead.

HOLD = """
if (redis.call('GET', KEYS[1]) or ARGV[1]) ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1
"""
RELEASE = "if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end"


class Leases:
    """Unlike a lock, a lease that lapsed while Redis was away is renewed if nobody has taken it."""

    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._keys = store.keys
        self._holder = secrets.token_hex(8)
        self._hold = store.redis.register_script(HOLD)
        self._release = store.redis.register_script(RELEASE)

    async def run(self, name: str, work: Callable[[], Service]) -> bool:
        """Do the work to its end, unless another process has the lease or comes to have it."""
        key = self._keys("lease", name)
        if not await self._take(key):
            return False
        working = asyncio.create_task(work())
        try:
            while not (await asyncio.wait([working], timeout=TERM / 3))[0]:
                with suppress(RedisError):
                    if not await self._take(key):
                        return False
            working.result()
            return True
        finally:
            await stop(working)
            with suppress(RedisError):
                await self._release([key], [self._holder])

    async def is_held(self, name: str) -> bool:
        return bool(await self._redis.exists(self._keys("lease", name)))

    async def _take(self, key: str) -> bool:
        return bool(await self._hold([key], [self._holder, int(TERM * 1000)]))
