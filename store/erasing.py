"""Takes things out of Redis for good, such as a person's data or a photo."""

import json
from collections.abc import Callable, Iterable, Set

from store import formats
from store.batched_logs import raw_batches
from store.notices import StoredNotice
from store.records import Record, V
from store.store import Store

# The kinds of key that are named after one person. Their `meter` is left to expire.
PERSONAL = ("mailbox", "prompt", "regular", "shelf")

# A stream's entry cannot be edited, so the stream is written anew under the same ids.
REWRITE_MAILBOX = """
local edited, entries = cjson.decode(ARGV[1]), redis.call('XRANGE', KEYS[1], '-', '+')
redis.call('DEL', KEYS[1])
for _, entry in ipairs(entries) do
  redis.call('XADD', KEYS[1], entry[1], 'notice', edited[entry[1]] or entry[2][2])
end
"""


async def drop_records(store: Store, records: Set[tuple[type[Record], str]]) -> None:
    """With their logs and their kept replies."""
    heads = {store.keys(kind.kind, id) for kind, id in records}
    await _drop(store, lambda key: _head(key) in heads)
    for head in heads:
        await store.redis.publish(store.keys.changes, head)


async def drop_plain(store: Store, kind: type[Record], ids: Iterable[str]) -> None:
    """Records that have no logs and no kept replies, which spares a scan of every key."""
    for id in ids:
        await store.redis.unlink(store.keys(kind.kind, id))


async def drop_personal(store: Store, person: int) -> None:
    heads = {store.keys(kind, person) for kind in PERSONAL}
    starts = (store.keys("preview", f"{person}-"), store.keys(f"text-{person}", ""))
    unclosed = tuple(start.removesuffix("}") for start in starts)
    await _drop(store, lambda key: _head(key) in heads or key.startswith(unclosed))


async def rewrite_log(
    store: Store, record: Record, name: str, kind: type[V], edit: Callable[[V], V]
) -> None:
    """A log only grows, so an entry keeps its place whoever writes meanwhile."""
    key = store.keys(record.kind, record.id, "log", name)
    place = 0
    async for batch in raw_batches(store, key, await store.log_length(record, name)):
        for stored in batch:
            entry = formats.read(kind, stored)
            if (edited := edit(entry)) != entry:
                await store.redis.lset(key, place, formats.encode(edited))
            place += 1


async def rewrite_mailbox(
    store: Store, chat: int, edit: Callable[[StoredNotice], StoredNotice]
) -> None:
    edited = {
        posted.id: formats.encode(notice)
        for posted in await store.mailboxes.everything(chat)
        if (notice := edit(posted.notice)) != posted.notice
    }
    if edited:
        rewrite = store.redis.register_script(REWRITE_MAILBOX)
        await rewrite([store.keys("mailbox", chat)], [json.dumps(edited, ensure_ascii=False)])


async def _drop(store: Store, doomed: Callable[[str], bool]) -> None:
    async for key in store.redis.scan_iter(f"{store.keys.prefix}{{*", count=1000):
        if doomed(key):
            await store.redis.unlink(key)


def _head(key: str) -> str:
    return key[: key.find("}") + 1]
