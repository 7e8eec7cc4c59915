"""The bot, polling the stand-in and delivering notices, with the club's hand-moved clock."""

import asyncio

import pytest

from bot.connection import Access
from bot.pacing import PacingLimits
from bot.service import connect
from club.campaigns.engine import commit
from store.rates import Rate

UNHURRIED = PacingLimits(*[Rate(1000, 1)] * 6, retries=(0.01,), next_part=0, next_photo=1)


@pytest.fixture
def public_url():
    return "https://club.example"


@pytest.fixture
def pace(telegram):
    """Only the tests of rates wait for them."""
    telegram.rates = None
    return UNHURRIED


@pytest.fixture
async def bot(telegram, club, public_url, pace):
    access = Access(telegram.token, telegram.url)
    async with connect(club, access, public_url, "http://localhost:8080", pace) as service:
        # Without the pulse, which would take each move of the clock for an outage.
        working = club.store.jobs.work(lambda kind, id: commit.wake(club, id), service.deliver)
        tasks = [asyncio.create_task(each) for each in (service.run(), working)]
        yield service
        # A cancellation can be swallowed while a task is starting, so it is repeated.
        while tasks:
            for task in tasks:
                task.cancel()
            _, tasks = await asyncio.wait(tasks, timeout=1)


@pytest.fixture
def master(telegram):
    return telegram.person("Master", language="en", started=True, user_id=1)


@pytest.fixture
def red(telegram):
    return telegram.person("Red", language="en", started=True, user_id=2)


@pytest.fixture
def blue(telegram):
    return telegram.person("Blue", language="en", started=True, user_id=3)


@pytest.fixture
async def siege(bot, master, red, blue, new_season):
    """The usual season, whose three people are in Telegram as well."""
    season = await new_season()
    for player in (red, blue):
        await player.gets("You are in the campaign")
    return season
