"""Will Redis keep every write that it has acknowledged?"""

from redis.asyncio import Redis
from redis.exceptions import RedisError, ResponseError

from adjutant.doctor.finding import Finding
from adjutant.embedded import DURABLE
from adjutant.failure import Failure
from adjutant.settings import Settings
from adjutant.storage import PATIENCE_SECONDS, open_redis

SUBJECT = "Redis"


async def check_redis(settings: Settings) -> list[Finding]:
    try:
        async with (
            open_redis(settings, borrow=True) as url,
            Redis.from_url(url, decode_responses=True, socket_timeout=PATIENCE_SECONDS) as redis,
        ):
            findings = await _check_health(redis) + await _check_options(redis)
    except Failure as failure:
        return [Finding("FAIL", SUBJECT, str(failure))]
    except RedisError as error:
        return [Finding("FAIL", SUBJECT, f"Cannot be examined ({error}). Check REDIS_URL's user.")]
    place = "At REDIS_URL" if settings.redis_url else f"Embedded, in {settings.data_dir}"
    return findings or [Finding("ok", SUBJECT, f"{place}; every write goes to disk.")]


async def _check_health(redis: Redis) -> list[Finding]:
    info, problems = await redis.info(), []
    if info.get("aof_last_write_status", "ok") != "ok":
        problems.append("Its last write to disk failed. Free some space there.")
    if info.get("role", "master") != "master":
        problems.append("This is a read-only replica. Point REDIS_URL at its master.")
    return [Finding("FAIL", SUBJECT, problem) for problem in problems]


async def _check_options(redis: Redis) -> list[Finding]:
    try:
        options = {name: (await redis.config_get(name)).get(name) for name in DURABLE}
    except ResponseError:  # Hosted servers often forbid CONFIG.
        wanted = ", ".join(f"`{name} {value}`" for name, value in DURABLE.items())
        return [Finding("note", SUBJECT, f"It hides its settings. Make sure of {wanted}.")]
    return [
        Finding(
            "FAIL",
            SUBJECT,
            f"With `{name} {options[name]}` it can lose data. "
            f"Run `CONFIG SET {name} {value}`, and put `{name} {value}` in redis.conf.",
        )
        for name, value in DURABLE.items()
        if options[name] != value
    ]
