import asyncio

import pytest
from redis.exceptions import ConnectionError, ResponseError

from store.batches import Batches

ADD = "return redis.call('INCRBY', KEYS[1], ARGV[1])"


@pytest.fixture
def add(store):
    batches, script = Batches(store.redis), store.redis.register_script(ADD)
    return lambda name, amount=1: batches.run(script, [store.keys("sum", name)], [amount])


async def test_each_call_gets_its_own_answer_and_runs_once_though_redis_forgot_the_script(
    store, add
):
    await store.redis.script_flush()
    for times in (1, 2):
        sums = await asyncio.gather(*(add(n, n) for n in range(30)))
        assert sums == [n * times for n in range(30)]


async def test_a_call_that_fails_or_is_cancelled_spoils_no_other(store, add):
    await add("a")
    await store.redis.rpush(store.keys("sum", "broken"), "not a number")
    calls = [asyncio.create_task(add(name)) for name in ("a", "broken", "left", "a")]
    await asyncio.sleep(0)
    calls[2].cancel()
    first, broken, _, last = await asyncio.gather(*calls, return_exceptions=True)
    assert {first, last} == {2, 3}
    assert isinstance(broken, ResponseError)


async def test_a_lost_connection_fails_the_calls_and_none_is_sent_again(add, monkeypatch):
    async def lost(*_, **__):
        raise ConnectionError

    await add("a")
    with monkeypatch.context() as patch:
        patch.setattr("redis.asyncio.connection.AbstractConnection.read_response", lost)
        failures = await asyncio.gather(add("a"), add("b"), return_exceptions=True)
    assert [type(failure) for failure in failures] == [ConnectionError] * 2
    assert await add("a", 0) <= 2
