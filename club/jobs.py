"""What the club does by itself: deadlines, reminders and deliveries."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from club.campaigns import acting
from club.campaigns.campaign import Campaign
from club.campaigns.war.fighting import skirmish
from club.context import Club
from club.matches.match import Match
from store.containing import contained
from store.jobs import Deliver
from store.records import Record
from store.tasks import run_together

log = logging.getLogger(__name__)

BEAT = 15  # seconds
BEATS_BETWEEN_SWEEPS = 240
WAKERS: dict[type[Record], Callable[[Club, str], Awaitable[object]]] = {
    Campaign: acting.wake,
    Match: skirmish.hand_over,
}


async def work(club: Club, deliver: Deliver | None) -> None:
    """Runs until cancelled. `deliver` sends one chat's unsent notices, and is retried on error."""
    wakers = {kind.kind: waker for kind, waker in WAKERS.items()}

    async def wake(kind: str, id: str) -> None:
        await wakers[kind](club, id)

    async def leave_in_inbox(chat: int) -> None:
        """Without a bot there is nowhere to send it."""

    await run_together(
        club.store.jobs.work(wake, deliver or leave_in_inbox),
        _every(BEAT, lambda: club.store.pulse.beat(club.now())),
        _every(BEAT, club.store.outbox.sweep),
        _every(BEAT * BEATS_BETWEEN_SWEEPS, lambda: rebuild_jobs(club)),
    )


async def rebuild_jobs(club: Club) -> None:
    """Jobs are only a schedule. The records say what is due, so none can be lost for good."""
    await club.store.mailboxes.sweep()
    for kind in WAKERS:
        async for id in club.store.ids(kind):
            with contained(f"the {kind.kind} {id}"):
                if at := (await club.store.load(kind, id)).wake_at():
                    await club.store.jobs.wake(kind.kind, id, at)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception as error:
            log.warning("A chore failed and will be tried again: %r", error)
            await asyncio.sleep(min(seconds, BEAT))
        else:
            await asyncio.sleep(seconds)
