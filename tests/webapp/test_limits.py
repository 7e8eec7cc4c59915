import asyncio
import re
from dataclasses import replace
from pathlib import Path

import pytest
from redis.exceptions import RedisError

from club import dice_log, limits, signin
from club.campaigns.usecases.turns import week
from club.context import Actor
from rules.refusals import TooFast
from store.meter import Allowance, Meter
from webapp import rate_limits
from webapp.routing import ROUTES

LIST = {"name": "Fist", "mechs": []}


async def use_up(club, allowance, who, leaving=0):
    await limits.spend(club, allowance, who, allowance.most - leaving)


async def test_a_write_past_the_rate_is_told_how_long_to_wait_and_then_passes(club, http, caller):
    red, blue = caller(2), caller(3)
    club.now.advance(seconds=45)
    await use_up(club, limits.REQUESTS, red.id, leaving=1)
    await red.post("/api/armlists", LIST)
    headers = red.headers | {"Idempotency-Key": "second"}
    refused = await http.post("/api/armlists", json=LIST, headers=headers)
    assert (refused.status, refused.headers["Retry-After"]) == (429, "15")
    await blue.post("/api/armlists", LIST)
    club.now.advance(seconds=15)
    await red.post("/api/armlists", LIST, key="second")
    assert len((await red.get("/api/armlists"))["lists"]) == 2


@pytest.mark.parametrize("most", [10, 1000])
async def test_processes_share_an_allowance(store, most):
    meters, allowance = [Meter(store.redis, store.keys) for _ in range(3)], Allowance("test", most)
    passed = sum([not await meters[n % 3].spend(allowance, 7, at=0) for n in range(most * 2)])
    assert most <= passed <= most * 1.01


async def test_cheap_requests_seldom_reach_redis_and_pass_when_it_fails(store, monkeypatch):
    batches = []

    async def fail(keys, arguments):
        batches.append(arguments[0])
        raise RedisError

    monkeypatch.setattr(store.meter, "_add", fail)
    assert not any([await store.meter.spend(limits.REQUESTS, 7, at=0) for _ in range(12_000)])
    assert batches == [300] * 40


@pytest.mark.parametrize(
    ("allowance", "method", "path"),
    [
        (limits.PRINTS, "GET", "/api/armlists/1/pdf"),
        (limits.PRINTS, "GET", "/api/campaigns/1/map/picture"),
        (limits.IMPORTS, "POST", "/api/rosters/import"),
        (limits.IMPORTS, "POST", "/api/campaign-files"),
        (limits.RECKONINGS, "GET", "/api/odds?expression=2d6"),
        (limits.RECKONINGS, "POST", "/api/duels"),
        (limits.POSTS, "POST", "/api/armlists/blank/send"),
        (limits.KILOBYTES_SENT, "POST", "/api/rosters"),
    ],
)
async def test_dear_work_has_its_own_rate(club, caller, allowance, method, path):
    red = caller(2)
    await use_up(club, allowance, red.id)
    await red.call(method, path, {"name": " " * 2000}, status=429)
    await red.post("/api/rolls", {"expression": "2d6"})


async def test_a_link_has_a_rate_of_its_own(http, caller, monkeypatch):
    for route in http.app[ROUTES].values():
        if route.limits.rate == limits.PRINTS:
            monkeypatch.setattr(route, "limits", replace(route.limits, rate=Allowance("prints", 1)))
    paths = ["/print/armlists/blank", "/print/armlists/blank", "/shared/armlists/other"]
    assert [(await http.get(path)).status for path in paths] == [200, 429, 404]


async def test_streams_are_counted_while_they_are_open(http, caller, monkeypatch):
    monkeypatch.setattr(rate_limits, "MOST_STREAMS", 2)

    def listen(person):
        return http.get("/api/inbox/live", headers=caller(person).headers)

    first, *others = [await listen(person) for person in (2, 2, 2, 3)]
    assert [stream.status for stream in (first, *others)] == [200, 200, 429, 200]
    first.close()
    async with asyncio.timeout(10):
        while (await listen(2)).status != 200:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@pytest.mark.parametrize("kind", ["armlists", "rosters", "tables", "matches", "campaigns"])
async def test_nobody_makes_things_without_end(caller, monkeypatch, kind):
    monkeypatch.setattr(limits, "MOST_INDEXED", 1)
    red, path = caller(2), f"/api/{kind}"
    made = await red.post(path, LIST, key="first")
    assert (await red.post(path, LIST, status=422))["error"]["code"] == "too_many"
    assert await red.post(path, LIST, key="first") == made


async def test_logs_have_an_end(season, monkeypatch):
    monkeypatch.setattr(dice_log, "MOST_ROLLS", 1)
    monkeypatch.setattr(week, "MOST_NEWS", 1)
    table = f"/api/tables/{(await season.red.post('/api/tables'))['id']}"
    for status in (200, 422):
        await season.red.post(f"{table}/rolls", {"expression": "d6"}, status=status)
        await season.master.post(f"{season.url}/news", {"text": "Rain"}, status=status)
    await season.red.post(f"{table}/close")


async def test_failed_sign_ins_are_slowed_and_lock_nobody_out(club, http):
    await use_up(club, limits.LOGIN_LINKS, 2, leaving=1)
    token = await signin.login_token(club, Actor(2, "Red"))
    with pytest.raises(TooFast):
        await signin.login_token(club, Actor(2, "Red"))
    await use_up(club, limits.FAILED_SIGN_INS, "127.0.0.1", leaving=1)
    tries = [await http.post("/api/session", json={"token": each}) for each in ("a", "b", token)]
    assert [response.status for response in tries] == [401, 429, 200]


def test_the_manual_states_each_rate():
    manual = (Path(__file__).parents[2] / "docs/operator/limits.md").read_text("utf-8")
    rates = [each for each in vars(limits).values() if isinstance(each, Allowance)]
    per_minute = sorted(f"{rate.most:,}" for rate in rates if rate.seconds == 60)
    assert sorted(re.findall(r"\| ([\d,]+) a minute \|", manual)) == per_minute
