"""When the server was running, so that a deadline can tell that it fell in an outage."""

from datetime import datetime, timedelta
from typing import Any

from redis.asyncio import Redis

from rules.value import Value
from store.keys import Keys

OUTAGE = timedelta(minutes=10)
OUTAGES_KEPT = 20


class Outage(Value):
    start: datetime
    end: datetime


class Pulse:
    def __init__(self, redis: Redis, keys: Keys) -> None:
        self._redis = redis
        self._last = keys("server", "pulse")
        self._outages = keys("server", "pulse", "outages")

    async def beat(self, now: datetime) -> None:
        if outage := await self._silence(now):
            await self._redis.lpush(self._outages, outage.model_dump_json())
            await self._redis.ltrim(self._outages, 0, OUTAGES_KEPT - 1)
        await self._redis.set(self._last, now.isoformat())

    async def outages(self, now: datetime) -> list[Outage]:
        # In this order, a beat between the two reads cannot hide the outage.
        silence = await self._silence(now)
        past = await self._redis.lrange(self._outages, 0, -1)
        return ([silence] if silence else []) + [Outage.model_validate_json(o) for o in past]

    async def _silence(self, now: datetime) -> Outage | None:
        stored: Any = await self._redis.get(self._last)
        last = datetime.fromisoformat(stored) if stored else now
        return Outage(start=last, end=now) if now - last > OUTAGE else None
