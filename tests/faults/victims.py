"""The processes that a run kills. Each is started again, as a supervisor would."""

import asyncio
import signal
from contextlib import suppress

import aiohttp

from adjutant.embedded import DURABLE
from tests.faults.forking import fork
from tests.faults.phones import Surprise
from tests.harness.process import clean_environment, eventually, free_port
from tests.harness.redis_servers import RedisServer

MOST_FALSE_STARTS = 5


class Victim:
    """A kind has `start`, its `process`, and `status`, which is None while that runs."""

    def __init__(self, name):
        self.name, self.kills = name, 0
        self.up = asyncio.Event()

    def kill(self):
        self.up.clear()
        self.kills += 1
        self.process.kill()

    async def keep_up(self):
        while True:
            await self.start()
            self.up.set()
            while self.status is None:  # noqa: ASYNC110 (another process sends no event)
                await asyncio.sleep(0.05)
            if self.status != -signal.SIGKILL:
                raise Surprise(f"{self.name} fell over with status {self.status}.")


class Redis(Victim):
    """As durable as the embedded server, and away for up to a second after a kill."""

    def __init__(self, stack, dice):
        super().__init__("Redis")
        durable = (f"{name} {value}" for name, value in DURABLE.items())
        self.server, self.dice = stack.enter_context(RedisServer('save ""', *durable)), dice

    @property
    def process(self):
        return self.server.process

    @property
    def status(self):
        return self.process.poll()

    async def start(self):
        if self.status is not None:
            await asyncio.sleep(self.dice.uniform(0, 1))
            await asyncio.to_thread(self.server.start)


class Adjutant(Victim):
    """`adjutant serve ROLES`. What it prints in all its lives is in `<name>.log`."""

    def __init__(self, stack, name, roles, folder, **settings):
        super().__init__(name)
        port = free_port()
        self.url, self.log = f"http://127.0.0.1:{port}", folder / f"{name}.log"
        self.arguments, self.process = ["serve", *roles], None
        self.environment = clean_environment(PORT=port, DATA_DIR=folder / "data", **settings)
        stack.callback(self._stop)

    @property
    def status(self):
        return self.process.exitcode

    async def start(self):
        """It refuses to start without Redis, which may be down just then."""
        for _ in range(MOST_FALSE_STARTS):
            self.process = fork(self.arguments, self.environment, self.log)
            await eventually(self._ready_or_gone)
            if self.status is None:
                return
            await asyncio.sleep(1)
        raise Surprise(f"{self.name} does not start. See {self.log}.")

    async def _ready_or_gone(self):
        with suppress(aiohttp.ClientError):
            async with aiohttp.request("GET", f"{self.url}/healthz") as response:
                return response.ok
        return self.status is not None

    def _stop(self):
        if self.process:
            self.process.kill()
            self.process.join()
