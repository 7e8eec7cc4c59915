"""The memory that a server needs for each phone that follows a table."""

import resource
import subprocess
from collections.abc import Sequence
from contextlib import AsyncExitStack

from benchmarks.load import Client, follow
from benchmarks.row import Row, Target
from benchmarks.servers import servers
from tests.harness.process import Server

PHONES = 1_000
AT_A_TABLE = 4
WARM_UP = 200  # These connect first, and use up the free memory that the process already held.
OPEN_FILES = 4_096


async def measure() -> list[Row]:
    usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, OPEN_FILES), most))
    async with servers() as running:
        tables = range((WARM_UP + PHONES) // AT_A_TABLE)
        clients = [client for _ in tables for client in await running.new_table(AT_A_TABLE)]
        ours = await _per_phone(running.adjutant, clients)
        bare = await _per_phone(running.bare, clients)
    work = f"Memory per connected phone, at {PHONES:,}"
    return [Row(work, ours, "a bare aiohttp stream", bare, "KB", Target(at_most=2))]


async def _per_phone(server: Server, clients: Sequence[Client]) -> float:
    async with AsyncExitStack() as connections:
        for client in clients[:WARM_UP]:
            await follow(server.port, client, connections)
        before = _resident_kilobytes(server)
        for client in clients[WARM_UP:]:
            await follow(server.port, client, connections)
        return (_resident_kilobytes(server) - before) / PHONES


def _resident_kilobytes(server: Server) -> int:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)]))
