"""Campaigns whose players are reminded at chosen moments, and when those reminders arrive."""

import asyncio
import os
import secrets
import time
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from itertools import count

from club.campaigns.engine.clock import with_next_alarm
from club.campaigns.model.campaign import Campaign, Member
from club.campaigns.model.schedule import Schedule
from club.campaigns.model.week import Week
from club.links import new_token
from club.reminder_settings import ReminderSettings
from store.records import Change, Once
from store.store import Store
from tests.harness.telegram import Message, Telegram

LEAD = 3600  # Seconds from a campaign's first reminder to its deadline.
WRITERS = 50
PLAYERS = count(1_000_000)


def size(variable: str, usual: int) -> int:
    return int(os.environ.get(variable, usual))


class Arrivals(list[Message]):
    """A chat's messages, with the Unix time at which each reached the stand-in."""

    def __init__(self) -> None:
        super().__init__()
        self.times: list[float] = []

    def append(self, message: Message) -> None:
        self.times.append(time.time())
        super().append(message)


def listen(telegram: Telegram, player: int) -> Arrivals:
    telegram.person("Игрок", started=True, user_id=player).messages = arrivals = Arrivals()
    return arrivals


def campaign(start: float, reminders: Sequence[Sequence[int]]) -> Campaign:
    """Each player owes a move, and is reminded so many seconds after `start`, a Unix time."""
    id, now = secrets.token_hex(8), datetime.now(UTC)
    deadline = datetime.fromtimestamp(start, UTC) + timedelta(seconds=LEAD)
    habits = [
        ReminderSettings(remind_before=tuple(LEAD - after for after in own)) for own in reminders
    ]
    members = [Member(id=next(PLAYERS), name="Игрок", habits=own) for own in habits]
    made = Campaign(
        id=id,
        name="Осада",
        master=next(PLAYERS),
        master_name="Мастер",
        language="ru",
        invite=new_token(id),
        approve_joins=False,
        schedule=Schedule.through(deadline, "UTC"),
        remind_before=(),
        quiet_hours=None,
        members={member.id: member for member in members},
        week=Week(number=1, deadline=deadline),
        handled_until=now,
    )
    return with_next_alarm(made, now)


async def found(store: Store, campaigns: Sequence[Campaign]) -> None:
    """Through the store's own commit, which queues each one's job."""
    waiting = iter(campaigns)

    async def write() -> None:
        for each in waiting:
            await store.indexes.put(Campaign, each.master, each.id)
            await store.create(Change(each, lambda saved: saved.schedule), Once(each.id))

    await asyncio.gather(*(write() for _ in range(WRITERS)))
