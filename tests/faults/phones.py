"""A client that never gives up: it repeats a request, under the same key, until it is answered."""

import asyncio
from contextlib import suppress
from uuid import uuid4

import aiohttp

COME_BACK = (429, 503)
REPEATS = 0.1  # The share of answered writes that are sent again, as if the answer had been lost.
PAUSE = 0.2  # seconds


class Surprise(Exception):
    """An answer that no fault excuses."""


class Phone:
    """One person: the routes through `get`, `post` and `put`, and the bot through `chat`."""

    def __init__(self, run, name, dice):
        self.run, self.dice = run, dice
        self.chat = run.telegram.person(name, language="en", started=True)
        self.id = self.chat.id

    async def get(self, path):
        return await self._insist("GET", path)

    async def post(self, path, body=None):
        return await self._write("POST", path, body)

    async def put(self, path, body):
        return await self._write("PUT", path, body)

    async def sees(self, path, condition):
        """Look until what is there meets the condition, and give it."""
        while not condition(seen := await self.get(path)):  # noqa: ASYNC110
            await asyncio.sleep(PAUSE)
        return seen

    async def _write(self, method, path, body):
        key = {"Idempotency-Key": uuid4().hex}
        answer = await self._insist(method, path, body, key)
        if self.dice.random() < REPEATS and await self._insist(method, path, body, key) != answer:
            raise Surprise(f"{method} {path} was answered otherwise when it was repeated.")
        return answer

    async def _insist(self, method, path, body=None, key=None):
        headers = {"Authorization": f"tma {self.chat.init_data()}"} | (key or {})
        while True:
            with suppress(aiohttp.ClientError, TimeoutError):
                async with self.run.http.request(method, path, json=body, headers=headers) as reply:
                    if reply.status == 200:
                        return await reply.json()
                    if reply.status not in COME_BACK:
                        raise Surprise(f"{method} {path}: {reply.status} {await reply.text()}")
            self.run.retries += 1
            await asyncio.sleep(PAUSE)
