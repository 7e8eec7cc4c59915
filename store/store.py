"""Load, decide, commit."""

import asyncio
import random
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import AbstractContextManager, suppress
from datetime import timedelta
from functools import partial
from importlib.resources import files
from itertools import chain
from typing import Any
from weakref import WeakValueDictionary

from redis.asyncio import Redis

from rules.refusals import Conflict, Missing, TooFast
from rules.value import Value
from rules.words import N_, Refusal
from store import formats, parts
from store.batches import Batches
from store.cache import RecordCache
from store.containing import contained
from store.indexes import Indexes
from store.jobs import Jobs
from store.keys import Keys
from store.live import Live, Watch
from store.mailboxes import Mailboxes
from store.meter import Meter
from store.outbox import Outbox
from store.parts import Stored
from store.pulse import Pulse
from store.records import Change, Once, R, Record, Replayed, V
from store.shared_reads import SharedReads
from store.tickets import Tickets
from store.writes import Write, prepare

REPLIES_KEPT = timedelta(days=7)
ATTEMPTS = 40

COMMIT = files("store").joinpath("commit.lua").read_text("utf-8")
LOAD = files("store").joinpath("load.lua").read_text("utf-8")


class Store:
    def __init__(self, redis: Redis, keys: Keys, jobs: Jobs, live: Live) -> None:
        self.redis = redis
        self.keys = keys
        self.jobs = jobs
        self.live = live
        self.mailboxes = Mailboxes(redis, keys, jobs, live)
        self.meter = Meter(redis, keys)
        self.outbox = Outbox(redis, keys, jobs, self.mailboxes)
        self.pulse = Pulse(redis, keys)
        self.indexes = Indexes(redis, keys)
        self.tickets = Tickets(redis, keys)
        self._batches = Batches(redis)
        self._load = redis.register_script(LOAD)
        self._commit = redis.register_script(COMMIT)
        self._writers: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._cache = RecordCache()
        self._shared = SharedReads()

    async def find(self, kind: type[R], id: str) -> R | None:
        key = self.keys(kind.kind, id)
        if not kind.cached:
            found: Any = await self.redis.hmget(key, ["format", "data"])
            return kind.decode(int(found[0]), found[1]) if found[1] else None
        stored = await self._shared.read(key, lambda: self._read(kind, key))
        return stored.record if stored else None

    async def _read(self, kind: type[R], key: str, once: Once | None = None) -> Stored[R] | None:
        """Raises for a request that has already been answered."""
        cached = self._cache.get(key)
        answered, is_current, found = await self._batches.run(
            self._load, [key, _reply_key(key, once)], [cached.stamp if cached else ""]
        )
        if once and answered:
            raise _repeat(once, answered)
        fields = dict(zip(found[::2], found[1::2], strict=True))
        if not fields.get(parts.ROOT):
            self._cache.drop(key)
            return None
        if cached and is_current:
            fields = {**cached.fields, **fields}
        return self._remember(key, parts.read(kind, fields, cached))

    def _remember(self, key: str, stored: Stored[R]) -> Stored[R]:
        if stored.record.cached:
            self._cache.put(key, stored)
        return stored

    async def load(self, kind: type[R], id: str) -> R:
        if record := await self.find(kind, id):
            return record
        raise Missing

    async def indexed(self, kind: type[R], owner: int) -> list[R]:
        """The records in someone's index, newest first. The caller checks they are still theirs."""
        found = []
        for id in await self.indexes.ids(kind, owner):
            with contained(f"the {kind.kind} {id}"):
                found.append(await self.find(kind, id))
        return [record for record in found if record]

    async def ids(self, kind: type[Record]) -> AsyncIterator[str]:
        async for key in self.redis.scan_iter(self.keys.pattern(kind.kind), count=1000):
            yield self.keys.name_in(key)

    async def log(
        self, record: Record, name: str, entry: type[V], start: int = 0, stop: int | None = None
    ) -> list[V]:
        """A slice of one of a record's logs, oldest first, indexed as a Python list is."""
        if stop == 0:
            return []
        key = self.keys(record.kind, record.id, "log", name)
        entries: Any = await self.redis.lrange(key, start, -1 if stop is None else stop - 1)
        return [formats.read(entry, data) for data in entries]

    async def with_log_lengths(
        self, kind: type[R], id: str, names: Collection[str]
    ) -> tuple[R, dict[str, int]]:
        """Both at one version. Logs only grow, so up to these lengths they agree with it."""
        for _ in range(ATTEMPTS):
            record = await self.load(kind, id)
            lengths = {name: await self.log_length(record, name) for name in names}
            if (await self.load(kind, id)).version == record.version:
                return record, lengths
        raise TooFast("busy", N_("Too many changes at once. Try again."))

    async def log_length(self, record: Record, name: str) -> int:
        return int(await self.redis.llen(self.keys(record.kind, record.id, "log", name)))

    def watch(
        self, kind: type[Record], id: str, watch: Watch | None = None
    ) -> AbstractContextManager[Watch]:
        return self.live.watch(self.keys(kind.kind, id), watch)

    async def create(self, change: Change[R, V], once: Once | None = None) -> V:
        def decide(existing: R | None) -> Change[R, V]:
            if existing:
                raise Conflict("exists", N_("This has already been made."))
            return change

        return await self.upsert(type(change.record), change.record.id, decide, once)

    async def change(
        self,
        kind: type[R],
        id: str,
        decide: Callable[[R], Change[R, V]],
        once: Once | None = None,
        *,
        in_thread: bool = False,
    ) -> V:
        def decide_if_found(record: R | None) -> Change[R, V]:
            if record is None:
                raise Missing
            return decide(record)

        return await self.upsert(kind, id, decide_if_found, once, in_thread=in_thread)

    async def upsert(
        self,
        kind: type[R],
        id: str,
        decide: Callable[[R | None], Change[R, V]],
        once: Once | None = None,
        *,
        in_thread: bool = False,
    ) -> V:
        """`decide` is pure: it runs again when another process commits first.

        `in_thread` is for a slow decision, which would hold up every other request.
        """
        key = self.keys(kind.kind, id)
        # Writers in one process queue, as blind retries collapse under load.
        async with self._writers.setdefault(key, asyncio.Lock()):
            # With `once`, Redis checks the copy even if the decision changes nothing.
            if kind.optimistic and once and (copy := self._cache.get(key)) and copy.stamp:
                with suppress(Refusal):  # Only the stored record may refuse.
                    reply = await self._try_commit(key, prepare(copy, decide), once)
                    if reply is not None:
                        return reply
            for attempt in range(ATTEMPTS):
                work = partial(prepare, await self._read(kind, key, once), decide)
                write = await asyncio.to_thread(work) if in_thread else work()
                reply = await self._try_commit(key, write, once)
                if reply is not None:
                    return reply
                await asyncio.sleep(random.uniform(0, 0.002 * (attempt + 1)))
        raise TooFast("busy", N_("Too many changes at once. Try again."))

    async def _try_commit(self, key: str, write: Write[R, V], once: Once | None) -> V | None:
        before, reply = write.before, write.reply
        if not (write.fields or write.outgoing or once):
            return reply
        outbox = f"{key}:outbox"
        appended = [(f"{key}:log:{name}", entry) for name, entry in write.logs]
        appended += [(outbox, item) for item in write.outgoing]
        committed = await self._batches.run(
            self._commit,
            [key, _reply_key(key, once), *(list_key for list_key, _ in appended)],
            [
                before.record.version if before else 0,
                before.stamp if before else "",
                _answer(once, reply) if once else "",
                int(REPLIES_KEPT.total_seconds()),
                self.keys.changes,
                *(entry for _, entry in appended),
                *chain.from_iterable(write.fields.items()),
            ],
        )
        if not committed:
            return None
        self._remember(key, write.after)
        if write.outgoing:
            await self.outbox.relay(outbox)
        return reply


def _reply_key(key: str, once: Once | None) -> str:
    return f"{key}:once:{once.key if once else ''}"


def _answer(once: Once, reply: Value) -> str:
    return f"{once.fingerprint} {reply.model_dump_json() if once.keeps_reply else ''}"


def _repeat(once: Once, answered: str) -> Exception:
    fingerprint, _, reply = answered.partition(" ")
    if fingerprint == once.fingerprint:
        return Replayed(reply)
    return Refusal("key_reused", N_("This Idempotency-Key was already used with another body."))
