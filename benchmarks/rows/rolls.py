"""Signed-in rolls, stored durably: at many tables, at one, and at the end of a long log."""

from collections.abc import Sequence

from benchmarks.load import Client, roll
from benchmarks.rounds import interleaved
from benchmarks.row import Row, Target
from benchmarks.servers import Servers, servers

CLIENTS = 50
LONG_LOG = 10_000
BURST = 2_000  # Rolls in one round of 50 clients.
LONE_BURST = 300  # Rolls in one round of a single client.
ROUNDS = 9
UNIT = "rolls/s"


async def measure() -> list[Row]:
    async with servers() as running:
        return [await many_tables(running), await one_table(running), await long_log(running)]


async def many_tables(running: Servers) -> Row:
    clients = [client for _ in range(CLIENTS) for client in await running.new_table()]
    busy = []

    async def at(port: int) -> float:
        burst = await roll(port, clients, BURST)
        busy.append(burst.busy)
        return burst.rate

    ours, bare = await interleaved(
        lambda: at(running.adjutant.port), lambda: at(running.bare.port), rounds=ROUNDS
    )
    work = f"A signed-in roll, {CLIENTS} clients at {CLIENTS} tables"
    note = f"the load generator took at most {max(busy):.0%} of a core"
    return Row(work, ours, "bare aiohttp, one write", bare, UNIT, Target(at_least=0.4), note=note)


async def one_table(running: Servers) -> Row:
    crowd, alone = await running.new_table(CLIENTS), await running.new_table()
    together, lone = await interleaved(
        lambda: _rate(running, crowd, BURST),
        lambda: _rate(running, alone, LONE_BURST),
        rounds=ROUNDS,
    )
    work = f"{CLIENTS} clients at one table"
    return Row(work, together, "one client", lone, UNIT, Target(at_least=0.9))


async def long_log(running: Servers) -> Row:
    async def at_a_new_table() -> float:
        return await _rate(running, await running.new_table(), LONE_BURST)

    veteran = await running.new_table()
    await roll(running.adjutant.port, veteran, LONG_LOG)
    old, new = await interleaved(
        lambda: _rate(running, veteran, LONE_BURST), at_a_new_table, rounds=3 * ROUNDS
    )
    work = f"A roll at a table that holds {LONG_LOG:,}"
    return Row(work, old, "a new table", new, UNIT, Target(at_least=0.9))


async def _rate(running: Servers, clients: Sequence[Client], rolls: int) -> float:
    return (await roll(running.adjutant.port, clients, rolls)).rate
