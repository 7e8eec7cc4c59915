import asyncio
from contextlib import suppress

from store import tasks


async def test_a_service_that_swallows_one_cancellation_is_still_stopped(monkeypatch):
    monkeypatch.setattr(tasks, "PATIENCE", 0.01)
    started, ended = asyncio.Event(), []

    async def stubborn():
        started.set()
        with suppress(asyncio.CancelledError):
            await asyncio.Future()
        try:
            await asyncio.Future()
        finally:
            ended.append(True)

    running = asyncio.create_task(tasks.run_together(stubborn()))
    await started.wait()
    await tasks.stop(running)
    assert ended
