"""Rate limits that every process shares."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from limits import RateLimitItemPerSecond
from limits.aio.storage import RedisStorage
from limits.aio.strategies import MovingWindowRateLimiter

from store.store import Store

SHORTEST_WAIT = 0.01  # seconds


class Rate(NamedTuple):
    calls: int
    seconds: int


class SharedStorage(RedisStorage):
    """Has `limits` use the store's client, whichever kind that is, and open none of its own."""

    def __init__(self, store: Store) -> None:
        self._client = store.redis
        prefix = f"{store.keys.prefix}rates"
        super().__init__("async+redis://", implementation="redispy", key_prefix=prefix)

    def configure_bridge(self) -> None:
        bridge: Any = self.bridge
        bridge.connection_getter = lambda readonly: self._client


class Rates:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._keys = store.keys
        self._limiter = MovingWindowRateLimiter(SharedStorage(store))

    async def take(self, limits: Sequence[tuple[str, Rate]]) -> float:
        """Take a turn under all the named limits and return 0, or else the seconds to wait."""
        items = [(RateLimitItemPerSecond(*rate), name) for name, rate in limits]
        # Look first, so that one full limit does not use up turns of the others.
        for item, name in items:
            window = await self._limiter.get_window_stats(item, name)
            if window.remaining <= 0:
                return max(window.reset_time - time.time(), SHORTEST_WAIT)
        for item, name in items:
            if not await self._limiter.hit(item, name):
                return SHORTEST_WAIT
        return 0

    async def hold(self, name: str, seconds: int) -> None:
        await self._redis.set(self._keys("hold", name), 1, ex=max(seconds, 1))

    async def held_for(self, name: str) -> float:
        return max(int(await self._redis.pttl(self._keys("hold", name))), 0) / 1000
