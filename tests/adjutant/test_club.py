"""The real process with a token, against the Bot API stand-in."""

from datetime import UTC, datetime

from redis.asyncio import Redis

from tests.harness.club import init_data
from tests.harness.process import eventually


async def test_the_app_outlasts_telegram_being_down_and_knows_nothing_of_the_trial(
    adjutant, telegram, redis_url
):
    trial = await adjutant(REDIS_URL=redis_url).start()
    guest = await trial.sign_in("Anna")
    await trial.stop()

    telegram.down = True
    server = await adjutant(
        REDIS_URL=redis_url,
        BOT_TOKEN=telegram.token,
        TELEGRAM_API_URL=telegram.url,
        PUBLIC_URL="https://club.example",
    ).start()
    signed = init_data(7, "Boris", datetime.now(UTC), token=telegram.token)
    assert (await server.call("GET", "/api/me", Authorization=f"tma {signed}"))["name"] == "Boris"
    await server.call("GET", "/api/me", status=401, **guest)
    await server.call("POST", "/api/trial/session", {"name": "Anna"}, status=404)

    async def bot_name():
        return (await server.call("GET", "/api/site"))["bot_name"]

    telegram.down = False
    assert await eventually(bot_name) == "club_bot"
    await telegram.until(lambda: telegram.poller and telegram.menu_button["type"] == "web_app")

    assert await server.stop() == 0
    assert telegram.token not in server.log
    assert "Traceback" not in server.log
    async with Redis.from_url(redis_url) as redis:
        await redis.flushall()


async def test_a_token_that_telegram_refuses_gets_one_line(adjutant, telegram):
    server = adjutant(BOT_TOKEN="4242:revoked", TELEGRAM_API_URL=telegram.url)
    assert await server.run("serve") == 2
    [line] = server.log.splitlines()
    assert "@BotFather" in line
    assert "4242:revoked" not in line
