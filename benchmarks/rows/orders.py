"""The order tap: its CPU as a campaign grows, with maps open, all at once, and its bytes."""

from functools import partial
from statistics import median
from time import perf_counter

from redis.asyncio import Redis

from benchmarks.imported import Running, campaign_file, running, with_players
from benchmarks.maps import OpenMaps, phones
from benchmarks.rounds import interleaved
from benchmarks.row import Row, Target
from benchmarks.usage import cpu_seconds
from club.campaigns.model.campaign import MOST_PLAYERS

TAPS = 40  # In one round.
ROUNDS = 3
ALL_SHOWN_IN = 2_000  # ms
MOST_KILOBYTES = 10


async def measure() -> list[Row]:
    # With no bot, or sending the notices of 328 joins would be counted among the orders.
    async with running("web") as club:
        files = [campaign_file(size) for size in ("usual", "large", "tenfold")]
        files.append(with_players(campaign_file("tenfold"), MOST_PLAYERS))
        usual, large, tenfold, fullest = [await club.play(file) for file in files]
        async with (
            phones(usual) as at_usual,
            phones(tenfold) as at_tenfold,
            phones(fullest) as at_fullest,
            phones(large, maps_open=True) as at_large,
        ):
            return [
                *await cpu(club, at_usual, at_tenfold, at_large, at_fullest),
                await at_once(at_large),
                await bytes_added(club, at_large),
            ]


async def cpu(club: Running, *campaigns: OpenMaps) -> list[Row]:
    async def per_order(players: OpenMaps) -> float:
        before = cpu_seconds(club.server.process.pid)
        for _ in range(TAPS):
            await players.tap()
        return (cpu_seconds(club.server.process.pid) - before) * 1000 / TAPS

    trials = [partial(per_order, players) for players in campaigns]
    usual, tenfold, large, fullest = await interleaved(*trials, rounds=ROUNDS)
    rows = (
        ("An order's server CPU in `tenfold`", tenfold, 10),
        ("The same in `large`, with all 40 maps open", large, 12),
        (f"The same among {MOST_PLAYERS} players", fullest, 10),
    )
    return [Row(work, ms, "`usual`", usual, "ms", Target(at_most=most)) for work, ms, most in rows]


async def at_once(players: OpenMaps) -> Row:
    async def all_shown() -> float:
        start = perf_counter()
        await players.tap(len(players))
        return (perf_counter() - start) * 1000

    slowest = max([await all_shown() for _ in range(ROUNDS)])
    work = f"{len(players)} players of `large` tap at once: all answered and shown"
    return Row(work, slowest, "allowed", ALL_SHOWN_IN, "ms", Target(at_most=1))


async def bytes_added(club: Running, players: OpenMaps) -> Row:
    """The most that one tap adds, counting those that give a force its first order."""
    await players.cancel_one_each()
    async with Redis.from_url(club.redis) as redis:
        await redis.config_set("auto-aof-rewrite-percentage", 0)  # A rewrite shrinks the file.
        sizes = []
        for _ in range(2 * len(players)):
            before = await _file_size(redis)
            await players.tap()
            sizes.append(await _file_size(redis) - before)
    work = "Bytes added to Redis's file by an order in `large`"
    note = f"the median is {median(sizes) / 1000:.1f} KB"
    return Row(
        work, max(sizes) / 1000, "allowed", MOST_KILOBYTES, "KB", Target(at_most=1), note=note
    )


async def _file_size(redis: Redis) -> int:
    return int((await redis.info("persistence"))["aof_current_size"])
