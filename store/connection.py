"""Opens a store on one Redis, on Sentinel or on a cluster."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial

from docket import Docket

from store.clients import client, url_for_jobs
from store.jobs import Jobs
from store.keys import Keys
from store.live import Live
from store.store import Store
from store.tasks import stop


@asynccontextmanager
async def connect(url: str, prefix: str = "") -> AsyncIterator[Store]:
    """Raises `redis.RedisError` when the server does not answer."""
    keys, live = Keys(prefix), Live()
    async with client(url) as redis:
        queue = partial(Docket, url=url_for_jobs(url, redis), execution_ttl=timedelta(0))
        async with queue(f"{prefix}jobs") as alarms, queue(f"{prefix}delivery:jobs") as deliveries:
            listening = asyncio.create_task(live.listen(redis, keys.changes))
            try:
                yield Store(redis, keys, Jobs(alarms, deliveries), live)
            finally:
                await stop(listening)
