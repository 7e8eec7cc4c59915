import json

import pytest

from store.updates import Updates


@pytest.fixture
async def left_unfinished(telegram, store, red):
    """Acknowledged by a process that was killed before it could answer."""
    red.say("/cancel")
    await Updates(store).accept(json.dumps(telegram.updates.pop()))


@pytest.fixture
def hooked_and_failing(telegram):
    telegram.webhook = "https://club.example/hook"
    telegram.fail("getMe", "garbage")
    telegram.fail("getUpdates", "drop")


async def test_an_update_left_by_a_crash_is_answered_after_the_restart(left_unfinished, bot, red):
    await red.gets("never mind")


async def test_the_bot_starts_despite_an_outage_and_an_old_webhook(hooked_and_failing, bot, red):
    await red.asks("/start", "Adjutant")


async def test_an_update_that_comes_twice_is_answered_once(bot, telegram, red):
    red.say("/cancel")
    telegram.updates.append(telegram.updates[-1])
    await red.asks("/help", "For players")
    assert len(red.messages) == 2


async def test_an_update_of_an_unknown_shape_holds_up_nobody(bot, red, blue):
    red.say("Hello", forward_origin={"type": "of_next_year", "date": 1})
    await blue.asks("/Cancel", "never mind")
    await red.asks("/help", "For players")
