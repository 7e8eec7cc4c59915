"""A reply that grows with a log reads it a batch at a time."""

import aiohttp
import pytest
from redis.exceptions import RedisError

from club import fairness, long_logs
from club.campaigns.engine import logs
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.week import Post
from club.dice_log import LOG
from club.tables import Table
from rules.dice.luck import luck_of_players
from store.records import Change
from tests.harness.dice_logs import RED, exported, played

COUNT = 11


@pytest.fixture
async def table(store, monkeypatch):
    monkeypatch.setattr(fairness, "BATCH", 3)
    monkeypatch.setattr(long_logs, "PART", 100)
    monkeypatch.setattr(fairness, "_counted", {})
    table, entries = played(COUNT)
    await store.indexes.put(Table, RED.id, table.id)
    await store.create(Change(table, lambda table: table, logs=[(LOG, e) for e in entries]))
    return f"/api/tables/{table.id}"


async def test_a_dice_log_gives_the_same_replies_in_batches(table, caller, http):
    red, log = caller(RED.id), exported(COUNT)
    luck = [each.model_dump(mode="json") for each in luck_of_players(log.rolls)]
    assert (await red.get(f"{table}/fairness"))["luck"] == luck
    assert (await red.get(f"{table}/recheck"))["ok"]
    assert await (await http.get(f"{table}/export", headers=red.headers)).read() == log.as_file()
    assert (await http.head(f"{table}/export", headers=red.headers)).status == 200
    [own] = (await red.get("/api/me/export"))["tables"]
    assert [roll["number"] for roll in own["rolls"]] == [1, 3, 5, 7, 9, 11]


async def test_luck_is_counted_as_the_log_is_read(table, caller, store, monkeypatch):
    steps, read, count = [], store.log, fairness.FaceCounts.read
    monkeypatch.setattr(store, "log", lambda *asked: steps.append("read") or read(*asked))
    monkeypatch.setattr(fairness.FaceCounts, "read", lambda *a: steps.append("count") or count(*a))
    await caller(RED.id).get(f"{table}/fairness")
    assert steps == ["read", *["read", "count"] * 4]


async def test_luck_is_counted_on_from_the_last_look_unless_the_log_has_changed(caller, store):
    red = caller(2)
    id = (await red.post("/api/tables"))["id"]

    async def dice_after(*rolls):
        for expression in rolls:
            await red.post(f"/api/tables/{id}/rolls", {"expression": expression})
        [luck] = (await red.get(f"/api/tables/{id}/fairness"))["luck"]
        return sum(luck["spreads"][0]["counts"])

    assert [await dice_after("2d6"), await dice_after(), await dice_after("3d6")] == [2, 2, 5]
    await store.redis.rpop(store.keys("table", id, "log", LOG))
    assert await dice_after("7d6") == 9


async def test_a_file_cut_short_by_storage_does_not_pass_for_whole(
    table, caller, store, monkeypatch
):
    async def failing(record, name, entry, start, stop, read=store.log):
        if start:
            raise RedisError
        return await read(record, name, entry, start, stop)

    monkeypatch.setattr(store, "log", failing)
    with pytest.raises(aiohttp.ClientError):
        await caller(RED.id).get(f"{table}/export")


async def test_news_is_read_in_batches_without_what_was_taken_back(season, club, monkeypatch):
    monkeypatch.setattr(logs, "POSTS", 2)
    log = [("a", 1), ("b", 2), ("c", 3), ("", 2), ("d", 3), ("", 1), ("e", 2)]
    posts = [("news", Post(text=text, at=club.now(), week=week)) for text, week in log]
    campaign = await club.store.change(
        Campaign, season.id, lambda kept: Change(kept, lambda saved: saved, logs=posts)
    )
    news = (await season.red.get(f"{season.url}/news"))["news"]
    assert [post["text"] for post in news] == ["e", "a"]
    assert [post.text for post in await logs.standing_news(club, campaign)] == ["a", "e"]
    assert [post.text for post in await logs.standing_news(club, campaign, 2)] == ["e"]
