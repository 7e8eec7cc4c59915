"""Opens a store on a Redis server."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from docket import Docket
from redis.asyncio import BlockingConnectionPool, Redis

from store.jobs import Jobs
from store.keys import Keys
from store.live import Live
from store.store import Store
from store.tasks import stop

CONNECTIONS = 200
TIMEOUT = 5  # seconds


@asynccontextmanager
async def connect(url: str, prefix: str = "") -> AsyncIterator[Store]:
    """Raises `redis.RedisError` when the server does not answer."""
    pool = BlockingConnectionPool.from_url(
        url,
        decode_responses=True,
        max_connections=CONNECTIONS,
        socket_connect_timeout=TIMEOUT,
        socket_timeout=TIMEOUT,
    )
    keys, live = Keys(prefix), Live()
    async with Redis.from_pool(pool) as redis:
        await redis.ping()
        async with Docket(f"{prefix}jobs", url, execution_ttl=timedelta(0)) as docket:
            listening = asyncio.create_task(live.listen(redis, keys.changes))
            try:
                yield Store(redis, keys, Jobs(docket), live)
            finally:
                await stop(listening)
