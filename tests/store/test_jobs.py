import asyncio
from datetime import UTC, datetime

from store import jobs
from store.tasks import stop


async def test_a_deadline_does_not_wait_behind_deliveries(store):
    busy, woken, telegram_is_back = asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def deliver(chat):
        busy.set()
        await telegram_is_back.wait()

    async def wake(kind, id):
        woken.set()

    for chat in range(jobs.COURIERS + 1):
        await store.jobs.deliver(chat, "stamp")
    working = asyncio.create_task(store.jobs.work(wake, deliver))
    try:
        async with asyncio.timeout(20):
            await busy.wait()
            await store.jobs.wake("campaign", "siege", datetime.now(UTC))
            await woken.wait()
        assert (await store.jobs.depth())[0] > jobs.COURIERS
    finally:
        telegram_is_back.set()
        await stop(working)
