"""Sending and fetching photos, as the app does."""

import pytest

from club.campaigns.usecases.photos import sending
from tests.harness.pictures import picture


async def try_upload(caller, url, content=None):
    return await caller.http.post(
        f"{url}/photos", data=content or picture(), headers=caller.headers
    )


async def upload(caller, url, content=None):
    """`url` is the campaign's. Gives the photo's id."""
    response = await try_upload(caller, url, content)
    assert response.status == 200, await response.text()
    return (await response.json())["id"]


async def fetched(caller, url, id):
    """Its bytes, or None if it is refused."""
    response = await caller.http.get(f"{url}/photos/{id}", headers=caller.headers)
    assert response.status in (200, 404)
    return await response.read() if response.ok else None


@pytest.fixture
def quick_resizing(monkeypatch):
    """Without the subprocess, whose start costs more than the rest of a test."""

    async def in_this_process(player, work, *limits):
        return work()

    monkeypatch.setattr(sending, "in_subprocess", in_this_process)
