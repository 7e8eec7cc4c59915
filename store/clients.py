"""A client for one Redis, for Sentinel or for a cluster. The three behave alike.

None of them sends a command twice. A commit whose reply was lost may have been applied: sent
again, it would fail its version check, and the store would decide and apply the change anew.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, cast

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import Sentinel, SentinelConnectionPool
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError, RedisClusterException, ResponseError

from store.addresses import Address

CONNECTIONS = 200
TIMEOUT = 5  # seconds
OPTIONS: dict[str, Any] = {
    "decode_responses": True,
    "max_connections": CONNECTIONS,
    "socket_connect_timeout": TIMEOUT,
    "socket_timeout": TIMEOUT,
    "retry": Retry(NoBackoff(), 0),
}


class SentinelPool(SentinelConnectionPool, BlockingConnectionPool):  # type: ignore[misc]
    """Makes a burst wait for connections, where redis-py's own would refuse it."""


class Cluster(RedisCluster):
    """Makes a burst wait for connections, and fails with a `RedisError` as other clients do."""

    entrance: str  # The URL of the node that answered first.

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._turns = asyncio.Semaphore(CONNECTIONS // 2)  # Subscriptions and pipelines take none.

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        try:
            async with self._turns:
                return await super().execute_command(*args, **options)
        except RedisClusterException as error:
            raise ConnectionError(str(error)) from error


@asynccontextmanager
async def client(url: str) -> AsyncIterator[Redis]:
    """Raises `redis.RedisError` when the server does not answer."""
    address = Address.parse(url)
    async with AsyncExitStack() as stack:
        if address.layout == "cluster":
            redis = cast(Redis, await _join_cluster(address))
        elif address.layout == "sentinel":
            redis = _ask_sentinels(address, stack)
        else:
            redis = Redis.from_pool(BlockingConnectionPool.from_url(url, **OPTIONS))
        stack.push_async_callback(redis.aclose)
        await _greet(redis)
        yield redis


def url_for_jobs(url: str, redis: object) -> str:
    """pydocket takes only one node of a cluster, so it is given one that is up."""
    return redis.entrance.replace("://", "+cluster://", 1) if isinstance(redis, Cluster) else url


async def _greet(redis: Redis) -> None:
    try:
        await redis.ping()
    except ResponseError as error:
        if "MISCONF" not in str(error):  # Its disk is full, but it can be read.
            raise


async def _join_cluster(address: Address) -> Cluster:
    """Through the first node that answers, which tells of the others."""
    for node in address.servers:
        try:
            cluster = cast(Cluster, await Cluster.from_url(node, **OPTIONS).initialize())
        except RedisClusterException as error:
            failure = error
        else:
            cluster.entrance = node
            return cluster
    raise ConnectionError(str(failure)) from failure


def _ask_sentinels(address: Address, stack: AsyncExitStack) -> Redis:
    # Each new connection asks where the master is, so a burst reaches the sentinels too.
    options = OPTIONS | address.sentinel_options
    sentinel = Sentinel(address.sentinels, sentinel_kwargs=options)
    for each in sentinel.sentinels:
        stack.push_async_callback(each.aclose)
    pool: Any = SentinelPool  # redis-py leaves its arguments untyped.
    return Redis.from_pool(pool(address.master, sentinel, **OPTIONS | address.options))
