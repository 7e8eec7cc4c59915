"""The two jobs: wake a record, and deliver a chat's notices.

A job carries only ids and re-reads what it needs, so a stale or repeated one is harmless.
Each has its own queue, so that no deadline waits for Telegram.
"""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta

from docket import Docket, ExponentialRetry, Worker

from store.tasks import run_together

LEASE = timedelta(seconds=10)  # How soon a killed worker's job goes to another.
TICK = timedelta(milliseconds=100)
WAKERS = 5  # Waking is work for the processor: more at once would only keep players waiting.
COURIERS = 50
UNTIL_DONE = ExponentialRetry(attempts=None, maximum_delay=timedelta(seconds=60))


Wake = Callable[[str, str], Awaitable[None]]
Deliver = Callable[[int], Awaitable[None]]


class Jobs:
    # Only a process that works has these; any process may queue a job.
    _on_wake: Wake
    _on_deliver: Deliver

    def __init__(self, alarms: Docket, deliveries: Docket) -> None:
        self._alarms, self._deliveries = alarms, deliveries

        async def wake(kind: str, id: str, retry: ExponentialRetry = UNTIL_DONE) -> None:
            await self._on_wake(kind, id)

        async def deliver(chat: int, retry: ExponentialRetry = UNTIL_DONE) -> None:
            await self._on_deliver(chat)

        alarms.register(wake)
        deliveries.register(deliver)

    async def wake(self, kind: str, id: str, at: datetime) -> None:
        await self._alarms.add("wake", when=at, key=f"wake:{kind}:{id}:{at.timestamp()}")(kind, id)

    async def deliver(self, chat: int, stamp: str, at: datetime | None = None) -> None:
        """Jobs with the same chat and stamp are one job."""
        await self._deliveries.add("deliver", when=at, key=f"deliver:{chat}:{stamp}")(chat)

    async def depth(self) -> tuple[int, int]:
        """How many jobs are due or running, and how many wait for their time."""
        alarms, deliveries = await _depth(self._alarms), await _depth(self._deliveries)
        return alarms[0] + deliveries[0], alarms[1] + deliveries[1]

    async def workers(self) -> int:
        return len(await self._alarms.workers())

    async def work(self, on_wake: Wake, on_deliver: Deliver) -> None:
        self._on_wake, self._on_deliver = on_wake, on_deliver
        await run_together(_work(self._alarms, WAKERS), _work(self._deliveries, COURIERS))


async def _depth(docket: Docket) -> tuple[int, int]:
    now = datetime.now(UTC).timestamp()
    async with docket.redis() as redis:
        overdue = len(await redis.zrangebyscore(docket.queue_key, "-inf", now))
        later = await redis.zcard(docket.queue_key) - overdue
        return await redis.xlen(docket.stream_key) + overdue, max(later, 0)


async def _work(docket: Docket, concurrency: int) -> None:
    async with Worker(
        docket,
        concurrency=concurrency,
        redelivery_timeout=LEASE,
        reconnection_delay=timedelta(seconds=1),
        minimum_check_interval=TICK,
        scheduling_resolution=TICK,
    ) as worker:
        await worker.run_forever()
