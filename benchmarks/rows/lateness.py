"""How late reminders are among 10,000 campaigns, and among 10. `CAMPAIGNS=500` is quicker."""

import asyncio
import random
import time
from datetime import timedelta
from statistics import median, quantiles

from benchmarks.campaigns import campaign, found, listen, size
from benchmarks.row import Check, Row, Target
from benchmarks.servers import durable_redis, serving
from store.connection import connect
from tests.harness.telegram import Telegram

FEW = 10
GAP = 4  # Seconds between a player's reminders, so that no chat's own limit delays one.
HEAD_START = 2  # Seconds in which to make the campaigns that come due.
WEEK = timedelta(weeks=1).total_seconds()
LATEST = 2000  # ms


async def measure() -> list[Row]:
    many = size("CAMPAIGNS", 10_000)
    rounds = min(10, max(1, many // 100))
    few, crowded = await _lateness(FEW, rounds), await _lateness(many, rounds)
    figure, baseline = (quantiles(late, n=100, method="inclusive")[-1] for late in (crowded, few))
    row = Row(
        work=f"A reminder's lateness (p99) among {many:,} campaigns",
        figure=figure,
        against=f"among {FEW}",
        baseline=baseline,
        unit="ms",
        target=Target(at_most=1.5),
        checks=(Check(f"{figure / 1000:.2f} s, of under {LATEST / 1000:g}", figure < LATEST),),
        note=f"medians {median(crowded):.0f} and {median(few):.0f} ms, of {len(few)} each",
    )
    return [row]


async def _lateness(campaigns: int, rounds: int) -> list[float]:
    """In ms, of each reminder in `rounds` times `GAP` seconds. Every club gets as many."""
    dice = random.Random(0)
    active = min(campaigns, FEW * rounds)
    span = GAP * active // FEW
    reminders = [range(first, GAP * rounds, span) for first in (0, GAP // 2)]
    async with durable_redis() as (folder, redis), connect(redis) as store, Telegram() as telegram:
        later = (time.time() + dice.uniform(600, WEEK) for _ in range(campaigns - active))
        await found(store, [campaign(start, reminders) for start in later])
        async with serving(folder, redis, telegram):
            await telegram.person("Игрок").asks("/roll 2d6", "2d6")
            opening = time.time() + HEAD_START
            starts = [opening + dice.uniform(0, span) for _ in range(active)]
            made = [campaign(start, reminders) for start in starts]
            chats = [
                (listen(telegram, player), [start + after for after in own])
                for start, each in zip(starts, made, strict=True)
                for player, own in zip(each.members, reminders, strict=True)
            ]
            await found(store, made)
            await asyncio.sleep(max(due[-1] for _, due in chats) - time.time())
            await telegram.until(lambda: all(len(chat) >= len(due) for chat, due in chats))
    return [
        1000 * (arrived - at)
        for chat, due in chats
        for arrived, at in zip(chat.times, due, strict=True)
    ]
