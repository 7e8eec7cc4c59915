"""The bot, polling the stand-in and delivering notices, with the club's hand-moved clock."""

import asyncio

import pytest

from bot.connection import Access
from bot.pacing import Pace
from bot.service import connect
from club import jobs
from store.rates import Rate

UNHURRIED = Pace(*[Rate(1000, 1)] * 6, retries=(0.01,))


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
        running = [service.run(), jobs.work(club, service.deliver)]
        tasks = [asyncio.create_task(each) for each in running]
        yield service
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
