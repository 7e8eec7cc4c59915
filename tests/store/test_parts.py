"""Records that are kept in parts, and the copies of them that a process holds."""

import json

import pytest

from rules.refusals import Missing
from rules.value import Value
from rules.words import Refusal
from store import parts
from store.cache import RecordCache
from store.connection import connect
from store.records import EACH, Change, Damaged, Once, Record, Replayed


class Book(Value):
    title: str


class Room(Value):
    books: dict[str, Book] = {}


class Library(Record):
    kind = "library"
    parts = {"prize": {}, "room": {"books": {EACH: {}}}}

    prize: Book = Book(title="Atlas")
    room: Room | None = None


class Counter(Record):
    kind = "counter"
    cached = True
    optimistic = True

    count: int = 0


def saving(record):
    return Change(record, lambda saved: saved)


def room(*keys):
    return Room(books={key: Book(title=key) for key in keys})


def furnish(store, furnished):
    return store.change(Library, "l", lambda library: saving(library.but(room=furnished)))


def add(amount):
    def decide(counter):
        if counter.count + amount < 0:
            raise Refusal("negative", "Too few.")
        return saving(counter.but(count=counter.count + amount))

    return decide


@pytest.fixture
async def other(store, redis_url):
    """The store of another process."""
    async with connect(redis_url, store.keys.prefix) as other:
        yield other


@pytest.fixture
async def key(store):
    await store.create(saving(Library(id="l", room=room("a", "b"))))
    return store.keys("library", "l")


@pytest.mark.parametrize("furnished", [None, room(), room("b"), room("z", "a/b", "%2F", "", "я")])
async def test_another_process_reads_what_was_written_in_its_order(store, other, key, furnished):
    await other.load(Library, "l")
    saved = await furnish(store, furnished)
    assert saved.room == furnished
    assert (await other.load(Library, "l")).model_dump_json() == saved.model_dump_json()
    joined = parts.joined(await store.redis.hgetall(key))
    assert json.loads(joined) == saved.model_dump(mode="json")


def test_only_what_has_changed_is_written_or_parsed():
    before = parts.written(Library(id="l", version=1, room=room("a", "b")), None)
    after = parts.written(before.record.but(version=2, room=room("a", "c")), before)
    changes = parts.changes(before, after)
    books = {"data/room/books", "data/room/books/b", "data/room/books/c"}
    assert changes.keys() == {"version", "stamp", "data", *books}
    assert changes["data/room/books/b"] == ""
    assert after.record.prize is before.record.prize


async def test_a_record_that_was_stored_whole_is_split_at_its_next_change(store):
    whole, key = Library(id="l", version=1, room=room("a")), store.keys("library", "l")
    await store.redis.hset(
        key, mapping={"version": 1, "format": 1, "data": whole.model_dump_json()}
    )
    assert await store.load(Library, "l") == whole
    await furnish(store, room("b"))
    assert await store.redis.hget(key, "data/room/books/b") == '{"title":"b"}'


async def test_a_copy_does_not_outlive_a_restore_that_repeats_its_version(store, other, key):
    backup = await store.redis.hgetall(key)
    lost = await furnish(store, room("lost"))
    await store.redis.delete(key)
    await store.redis.hset(key, mapping=backup)
    kept = await furnish(other, room("kept"))
    assert kept.version == lost.version
    assert await store.load(Library, "l") == kept


async def test_a_copy_does_not_outlive_its_record(store, key):
    await store.redis.delete(key)
    assert await store.find(Library, "l") is None


@pytest.mark.parametrize(
    "lost", ["data/room", "data/room/books", "data/room/books/a", "data/prize"]
)
async def test_a_record_that_lacks_a_part_is_damaged(store, other, key, lost):
    await store.redis.hdel(key, lost)
    with pytest.raises(Damaged):
        await other.load(Library, "l")


def test_the_cache_drops_what_was_used_longest_ago():
    stored = parts.written(Library(id="l"), None)
    cache = RecordCache(most=2 * stored.size)
    for key in "abac":
        cache.put(key, stored)
    assert [key for key in "abc" if cache.get(key)] == ["a", "c"]


async def test_an_optimistic_change_needs_no_load(store, monkeypatch):
    await store.create(saving(Counter(id="c")))
    monkeypatch.delattr(store, "_load")
    assert (await store.change(Counter, "c", add(1), Once("key"))).count == 1


@pytest.mark.parametrize("once", [None, Once("key")])
@pytest.mark.parametrize("amount", [1, 0, -5])
async def test_an_outdated_copy_neither_overwrites_nor_answers_nor_refuses(
    store, other, amount, once
):
    await store.create(saving(Counter(id="c")))
    await other.change(Counter, "c", add(5))
    assert (await store.change(Counter, "c", add(amount), once)).count == 5 + amount


async def test_an_optimistic_change_is_not_repeated_and_revives_no_record(store):
    await store.create(saving(Counter(id="c")))
    await store.change(Counter, "c", add(1), Once("key"))
    with pytest.raises(Replayed):
        await store.change(Counter, "c", add(1), Once("key"))
    assert (await store.load(Counter, "c")).count == 1
    await store.redis.delete(store.keys("counter", "c"))
    with pytest.raises(Missing):
        await store.change(Counter, "c", add(1), Once("another"))
