import stat

import pytest
from redis.asyncio import Redis

from adjutant.embedded import answers, embedded_redis
from adjutant.failure import Failure
from tests.harness.process import eventually


async def ask(url, *command):
    async with Redis.from_url(url, decode_responses=True) as redis:
        return await redis.execute_command(*command)


async def test_it_is_private_and_keeps_what_was_written(tmp_path):
    folder = tmp_path / "club"
    async with embedded_redis(folder) as url:
        await ask(url, "SET", "mech", "Atlas")
        assert await ask(url, "CONFIG GET", "port", "appendfsync") == {
            "port": "0",
            "appendfsync": "always",
        }
        assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    async with embedded_redis(folder) as url:
        assert await ask(url, "GET", "mech") == "Atlas"


async def test_a_borrower_leaves_it_running(tmp_path):
    async with embedded_redis(tmp_path) as url:
        async with embedded_redis(tmp_path, borrow=True) as borrowed:
            await ask(borrowed, "SET", "mech", "Atlas")
        assert await ask(url, "GET", "mech") == "Atlas"


async def test_it_is_started_again_when_it_stops(tmp_path):
    async with embedded_redis(tmp_path) as url:
        await ask(url, "SET", "mech", "Atlas")
        async with Redis.from_url(url) as redis:
            await redis.shutdown()
        await eventually(lambda: answers(url))
        assert await ask(url, "GET", "mech") == "Atlas"


async def test_damaged_data_is_told_and_left_alone(tmp_path):
    manifest = tmp_path / "appendonlydir" / "appendonly.aof.manifest"
    manifest.parent.mkdir()
    manifest.write_text("damaged\n")
    with pytest.raises(Failure, match=r"redis\.log says why"):
        async with embedded_redis(tmp_path):
            pass
    assert manifest.read_text() == "damaged\n"
