"""Running and stopping tasks that talk to Redis, whose client may swallow a cancellation."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

Service = Coroutine[Any, Any, None]
PATIENCE = 1  # seconds


async def run_together(*services: Service) -> None:
    """Run until cancelled or one fails. Unlike a task group, raise that failure unwrapped."""
    tasks = [asyncio.create_task(service) for service in services]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_EXCEPTION)
        for task in done:
            task.result()
    finally:
        await stop(*tasks)


async def stop(*tasks: asyncio.Task[Any]) -> None:
    """For a caller on its way out: cancel, again and again, until they have all gone."""
    while running := [task for task in tasks if task.cancel()]:
        with suppress(asyncio.CancelledError):
            await asyncio.wait(running, timeout=PATIENCE)
