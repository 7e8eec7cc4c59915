"""Fixtures for a club on a real Redis, with a clock that a test moves by hand."""

import hmac
import json
import os
from datetime import UTC, datetime, timedelta
from urllib.parse import urlencode
from uuid import uuid4

import pytest

from club.context import Club
from store.connection import connect
from templates.languages import voice
from tests.harness.redis_servers import LAYOUTS
from webapp.app import make_app
from webapp.site import Site

BOT_TOKEN = "123456:TEST-token-for-the-stand-in-0123456789"


class Clock:
    """Starts on a Monday noon in Moscow."""

    def __init__(self):
        self.now = datetime(2030, 1, 7, 9, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **delta):
        self.now += timedelta(**delta)


def init_data(id, name, at, language="ru", token=BOT_TOKEN, **extra):
    user = {"id": id, "first_name": name, "language_code": language, "allows_write_to_pm": True}
    fields = {"auth_date": int(at.timestamp()), "user": json.dumps(user), "signature": "x", **extra}
    signed = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode({**fields, "hash": hmac.new(secret, signed.encode(), "sha256").hexdigest()})


class Caller:
    """Calls the routes as one person. A call checks the status and gives the JSON."""

    def __init__(self, http, now, id, name, language="en"):
        self.http, self.now, self.id, self.name, self.language = http, now, id, name, language

    @property
    def headers(self):
        return {"Authorization": f"tma {init_data(self.id, self.name, self.now(), self.language)}"}

    async def call(self, method, path, body=None, status=200, key=None):
        headers = self.headers | ({"Idempotency-Key": key} if key else {})
        sent = {"data" if isinstance(body, bytes) else "json": body}
        async with self.http.request(method, path, headers=headers, **sent) as response:
            assert response.status == status, f"{response.status}: {await response.text()}"
            is_json = response.content_type == "application/json"
            return await (response.json() if is_json else response.read())

    async def get(self, path, **options):
        return await self.call("GET", path, **options)

    async def post(self, path, body=None, **options):
        return await self.call("POST", path, body, **options)

    async def put(self, path, body=None, **options):
        return await self.call("PUT", path, body, **options)

    async def delete(self, path, **options):
        return await self.call("DELETE", path, **options)

    async def events(self, path, **headers):
        async with self.http.get(path, headers=self.headers | headers) as response:
            assert response.status == 200
            async for line in response.content:
                if line.startswith(b"data: "):
                    yield json.loads(line[6:])


@pytest.fixture(scope="session")
def redis_url():
    """`TEST_REDIS=cluster` or `TEST_REDIS=sentinel` runs the tests on one of those."""
    with LAYOUTS[os.environ.get("TEST_REDIS", "single")]() as servers:
        yield servers.url


@pytest.fixture
async def store(redis_url):
    async with connect(redis_url, prefix=f"{uuid4().hex[:8]}:") as store:
        yield store
        await store.redis.flushall()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def club(store, clock):
    return Club(store, clock, voice)


@pytest.fixture
def site():
    return Site(url="https://club.example", bot_token=BOT_TOKEN, bot_name="adjutant_test_bot")


@pytest.fixture
async def http(aiohttp_client, club, site):
    client = await aiohttp_client(make_app(club, site))
    yield client
    await client.close()


@pytest.fixture
def caller(http, club):
    """`caller(7, "Red")` is someone signed in through Telegram, in English."""
    return lambda id, name="Player", language="en": Caller(http, club.now, id, name, language)
