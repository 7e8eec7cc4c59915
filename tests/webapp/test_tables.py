import asyncio
from contextlib import aclosing

import pytest

from club import tables
from rules.dice import chain, parse, roll


@pytest.fixture
def red(caller):
    return caller(1, "Red")


@pytest.fixture
def blue(caller):
    return caller(2, "Blue", "ru")


@pytest.fixture
async def table(red, blue):
    table = await red.post("/api/tables", {})
    await blue.post("/api/tables/join", {"token": table["invite"]})
    return table | {"path": f"/api/tables/{table['id']}"}


async def throw(player, table, expression="2d6", **options):
    return await player.post(f"{table['path']}/rolls", {"expression": expression}, **options)


async def test_the_roller_shows_how_it_read_the_input_every_face_and_a_tally(blue):
    rolled = await blue.post("/api/rolls", {"expression": "20к6 на 4+ # залп"})
    [thrown] = rolled["throws"]
    assert (rolled["expression"], rolled["label"]) == ("20d6 4+", "залп")
    assert thrown["reading"] == "20d6 на 4+"
    assert rolled["total"] == sum(face >= 4 for face in thrown["faces"])
    assert len(thrown["faces"]) == sum(count for _, count in thrown["tally"]) == 20


async def test_a_refused_roll_is_explained_and_leaves_no_trace(blue, table):
    refused = await throw(blue, table, "2d6 7+", status=422)
    assert refused["error"]["message"] == "На d6 не выпадает 7."
    await blue.post(f"{table['path']}/rolls", {"expression": 6}, status=422)
    await blue.get(f"{table['path']}/rolls?before=0", status=422)
    assert (await blue.get(f"{table['path']}/rolls"))["rolls"] == []


async def test_a_repeated_request_is_one_roll(red, table):
    first, again = await asyncio.gather(*(throw(red, table, "20d6", key="k") for _ in "12"))
    await throw(red, table, "d6", key="k", status=422)
    assert (await red.get(f"{table['path']}/rolls"))["rolls"] == [first] == [again]


async def test_a_roll_that_grows_when_spelled_out_can_still_be_read(red, table):
    rolled = await throw(red, table, "d6≥2#".ljust(200, "x"))
    assert (await red.get(f"{table['path']}/rolls"))["rolls"] == [rolled]


async def test_every_roll_follows_from_the_committed_seed_which_stays_secret(red, table, store):
    for typed in ("9d6 3+ rf save 4+", "scatter", "2d66-d3 # x"):
        await red.post(f"{table['path']}/rolls", {"expression": typed, "nonce": "я"})
    kept = await store.load(tables.Table, table["id"])
    previous = chain.commitment(kept.seed)
    assert previous == table["commitment"]
    for entry in await store.log(kept, tables.LOG, tables.Entry):
        start = (entry.number, previous, "я")
        rolled = roll(parse(entry.expression), chain.faces_for(kept.seed, *start))
        previous = chain.link(*start, rolled, player="1 Red", at=int(entry.at.timestamp()))
        assert (rolled, previous) == (entry.replay(), entry.hash)
    assert (kept.count, kept.last_hash) == (3, previous)
    for path in ("/api/tables", table["path"], f"{table['path']}/rolls"):
        assert kept.seed not in str(await red.get(path))


async def test_a_long_log_comes_in_pages_and_a_stream_catches_up_on_it(red, blue, table):
    await asyncio.gather(*(throw(player, table) for player in [red, blue] * 55))
    latest = await red.get(f"{table['path']}/rolls")
    earlier = await red.get(f"{table['path']}/rolls?before={latest['before']}")
    log = earlier["rolls"] + latest["rolls"]
    assert (len(latest["rolls"]), earlier["before"]) == (100, None)
    assert [each["number"] for each in log] == list(range(1, 111))

    async with aclosing(red.events(f"{table['path']}/events", **{"Last-Event-ID": "3"})) as events:
        assert (await anext(events))["rolls"] + (await anext(events))["rolls"] == log[3:]
        fresh = await throw(red, table)
        assert (await anext(events))["rolls"] == [fresh]


async def test_a_stranger_finds_no_table(caller, table):
    stranger = caller(3)
    for path in ("", "/rolls", "/events"):
        await stranger.get(table["path"] + path, status=404)
    await throw(stranger, table, status=404)
    await stranger.post(f"{table['path']}/invite", status=404)
    for token in (table["id"], "0" * 32 + table["id"], "я" * 48):
        await stranger.post("/api/tables/join", {"token": token}, status=404)
    assert await stranger.get("/api/tables") == {"tables": []}


async def test_the_host_revokes_the_link_and_those_seated_stay(red, blue, caller, table):
    assert table["link"] == f"https://t.me/adjutant_test_bot?start=table_{table['invite']}"
    await blue.delete(f"{table['path']}/invite", status=404)
    assert (await red.delete(f"{table['path']}/invite"))["link"] is None
    renewed = await red.post(f"{table['path']}/invite")
    await caller(3).post("/api/tables/join", {"token": table["invite"]}, status=404)
    for _ in "12":
        joined = await caller(3, "Green").post("/api/tables/join", {"token": renewed["invite"]})
    assert [player["name"] for player in joined["players"]] == ["Red", "Blue", "Green"]


async def test_a_host_who_leaves_hears_no_more_and_the_next_player_hosts(red, blue, table):
    async with aclosing(red.events(f"{table['path']}/events")) as events:
        await anext(events)
        await red.delete(f"{table['path']}/seat")
        await throw(blue, table)
        assert [event async for event in events] == []
    assert await red.get("/api/tables") == {"tables": []}
    assert [each["is_host"] for each in (await blue.get("/api/tables"))["tables"]] == [True]
