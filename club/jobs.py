"""What the club does by itself: deadlines, reminders and deliveries."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime

from club.campaigns.engine import commit
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.photos import PhotoList
from club.campaigns.usecases.battles import battle_matches
from club.campaigns.usecases.photos import sending
from club.context import Club
from club.matches.match import Match
from store.backlog import Backlog
from store.containing import contained
from store.jobs import Deliver
from store.rates import Rates
from store.records import Record
from store.tasks import run_together

log = logging.getLogger(__name__)

BEAT = 15  # seconds
BEATS_BETWEEN_SWEEPS = 240
WAKERS: dict[type[Record], Callable[[Club, str], Awaitable[object]]] = {
    Campaign: commit.on_alarm,
    Match: battle_matches.hand_over,
    PhotoList: sending.expire,
}


async def work(club: Club, deliver: Deliver | None) -> None:
    """Runs until cancelled. `deliver` sends one chat's unsent notices, and is retried on error."""
    wakers = {kind.kind: waker for kind, waker in WAKERS.items()}

    async def wake(kind: str, id: str) -> None:
        await wakers[kind](club, id)

    async def leave_in_inbox(chat: int) -> None:
        """Without a bot there is nowhere to send it."""

    async def beat() -> None:
        if deliver is None:
            await Backlog(club.store).expect_none()
        await record_heartbeat(club)

    await run_together(
        club.store.jobs.work(wake, deliver or leave_in_inbox),
        _every(BEAT, beat),
        _every(BEAT, club.store.outbox.sweep),
        _every(BEAT * BEATS_BETWEEN_SWEEPS, lambda: rebuild_jobs(club)),
    )


async def record_heartbeat(club: Club) -> None:
    """Notes that the server runs. After an outage or a wrong clock, looks at every deadline."""
    jump = await club.store.pulse.beat(club.now())
    if jump == "back":
        log.warning("The clock has gone back. Deadlines that it moved are being put right.")
        await Rates(club.store).forget()
    if jump:
        await rebuild_jobs(club)


async def rebuild_jobs(club: Club) -> None:
    """Jobs are only a schedule. The records say what is due, so none can be lost for good."""
    await club.store.mailboxes.sweep()
    for kind in WAKERS:
        async for id in club.store.ids(kind):
            with contained(f"the {kind.kind} {id}"):
                record = await club.store.load(kind, id)
                if isinstance(record, Campaign) and await commit.needs_waking(club, record):
                    await club.store.jobs.wake(kind.kind, id, datetime.now(UTC))
                if at := record.wake_at():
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
