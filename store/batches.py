"""Scripts that are called at the same moment travel to Redis together.

A round trip costs this process more than deciding a roll does, and Redis syncs its file once for
all that it read in one go. Each script is still atomic, and succeeds or fails by itself.
"""

import asyncio
from collections.abc import Sequence
from typing import Any, NamedTuple

from redis.asyncio import Redis, RedisCluster
from redis.commands.core import AsyncScript
from redis.exceptions import NoScriptError


class Call(NamedTuple):
    command: tuple[str | int, ...]
    answer: asyncio.Future[Any]


class Batches:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._clustered = isinstance(redis, RedisCluster)
        self._waiting: list[Call] = []
        self._sending: set[asyncio.Task[None]] = set()

    async def run(
        self, script: AsyncScript, keys: Sequence[str], args: Sequence[str | int] = ()
    ) -> Any:
        if self._clustered:  # There, one node's failure must not fail the calls to the others.
            return await script(keys, args)
        if not self._waiting:
            sending = asyncio.create_task(self._send())
            self._sending.add(sending)
            sending.add_done_callback(self._sending.remove)
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append(Call(("EVALSHA", script.sha, len(keys), *keys, *args), answer))
        try:
            return await answer
        except NoScriptError:  # It has not run, as Redis has restarted. This loads it first.
            return await script(keys, args)

    async def _send(self) -> None:
        calls, self._waiting = self._waiting, []
        pipeline = self._redis.pipeline(transaction=False)
        for call in calls:
            pipeline.execute_command(*call.command)
        try:
            results = await pipeline.execute(raise_on_error=False)
        except Exception as error:
            results = [error] * len(calls)
        for (_, answer), result in zip(calls, results, strict=True):
            if answer.cancelled():
                continue
            if isinstance(result, Exception):
                answer.set_exception(result)
            else:
                answer.set_result(result)
