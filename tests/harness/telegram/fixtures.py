"""A pytest plugin: the `telegram` fixture."""

import pytest

from tests.harness.telegram import Telegram


@pytest.fixture
async def telegram():
    async with Telegram() as stand_in:
        yield stand_in
