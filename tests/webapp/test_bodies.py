"""No body takes more than its share of memory, however it is shaped or sent."""

import asyncio
import gzip
import json
import tempfile
import tracemalloc

import pytest
from pydantic import ValidationError

from club import rosters
from club.campaigns.usecases.map.corrections import CorrectionsRequest
from rules.campaign.maps.layout import MOST_PLACES, Layout
from rules.json_files import MOST_VALUES, has_more_values
from rules.rosters import Roster
from webapp import bodies

MB = bodies.MB


@pytest.mark.parametrize("count", [MOST_VALUES - 10, 500_000])
async def test_a_long_list_of_wrong_items_is_refused_in_little_memory(http, caller, count):
    sent = b'{"mechs":[%s1]}' % (b"1," * count)
    tracemalloc.start()
    try:
        refused = await http.post("/api/armlists", data=sent, headers=caller(2).headers)
        assert (refused.status, tracemalloc.get_traced_memory()[1] < 10 * MB) == (422, True)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("shape", "fields"),
    [
        (Roster, {"units": [{"profiles": [{"values": [1] * 9}] * 9}] * 9}),
        (Layout, {"board": {"size": [9, 9], "rivers": [1] * 9}}),
        (Layout, {"board": {"size": [9, 9]}, "flags": {f"010{n}": "red" for n in range(9)}}),
        (
            CorrectionsRequest,
            {"week": 1, "corrections": [{"kind": "hold", "faction": "a", "finds": [1] * 9}]},
        ),
    ],
)
def test_validation_stops_at_the_first_bad_item_of_any_collection(shape, fields):
    with pytest.raises(ValidationError) as refused:
        shape.model_validate_json(json.dumps(fields))
    assert refused.value.error_count() == 1


def test_values_are_counted_at_any_depth_but_not_inside_text():
    sent = json.dumps({"a": [1, [2, {"b": 3}]], 'c,[{"\\': ',,,"[[[{{{'}).encode()
    assert (has_more_values(sent, 6), has_more_values(sent, 7)) == (True, False)
    assert not has_more_values(b'"' + b"," * 100, 10)


def test_the_fullest_map_has_fewer_values_than_the_limit():
    hexes = [f"{column:02}{row:02}" for column in range(1, 100) for row in range(1, 100)]
    some = hexes[:MOST_PLACES]
    places = {key: {"name": "a", "kind": "a", "points": 1} for key in some}
    fullest = {"board": {"size": [99, 99], "rivers": hexes, "places": places}}
    fullest |= {"flags": dict.fromkeys(hexes, 0), "finds": {key: {"name": "a"} for key in some}}
    assert not has_more_values(json.dumps(fullest).encode(), MOST_VALUES)


async def test_a_short_edit_cannot_multiply_a_rosters_characteristics(club, caller, monkeypatch):
    monkeypatch.setattr(rosters, "MOST_CHARACTERISTICS", 4)
    red = caller(2)

    def unit(name):
        return {"profiles": [{"name": name, "values": [["WS", "4"], ["BS", "4"]]}]}

    kept = await red.post("/api/rosters", {"units": [unit("a")]})
    path, copy = f"/api/rosters/{kept['id']}", {"profiles_key": kept["units"][0]["profiles_key"]}
    await red.put(path, {"version": 1, "units": [copy] * 3}, status=422)
    for version, name in enumerate("bcd", 1):
        await red.put(path, {"version": version, "units": [unit(name)]})
    spare = (await club.store.load(rosters.KeptRoster, kept["id"])).spare
    assert [profiles[0].name for profiles in spare.values()] == ["b", "c"]


@pytest.fixture
async def begin_upload(http, caller):
    """Sends the start of a body. The server is waiting for the rest when this returns."""
    writers = []

    async def begin(person, megabytes, path="/api/campaign-files"):
        reader, writer = await asyncio.open_connection(http.host, http.port)
        writers.append(writer)
        signed = caller(person).headers["Authorization"]
        head = f"POST {path} HTTP/1.1\r\nHost: club\r\nAuthorization: {signed}\r\n"
        writer.write(f"{head}Content-Length: {megabytes * MB}\r\n\r\n{{".encode())
        await caller(person).get("/api/me")  # It has further to go, so it ends later.
        return reader, writer

    yield begin
    for writer in writers:
        writer.close()


@pytest.mark.parametrize("path", ["/api/armlists", "/api/session"])
async def test_an_upload_that_stalls_is_ended(http, begin_upload, monkeypatch, path):
    monkeypatch.setattr(bodies, "STALL_SECONDS", 0)
    reader, _ = await begin_upload(2, 1, path)
    assert (await reader.readline()).startswith(b"HTTP/1.1 408")
    assert b"upload_stalled" in await reader.readuntil(b"}}")
    assert not http.app[bodies.HELD]


async def test_uploads_share_a_budget_which_small_requests_pass_by(http, caller, begin_upload):
    async def status_of(person, size):
        sent = b" " * size + b"{}"
        return (await http.post("/api/rosters", data=sent, headers=caller(person).headers)).status

    for megabytes in (25, 7):
        await begin_upload(2, megabytes)
    assert [await status_of(2, 100_000), await status_of(3, 100_000)] == [429, 200]
    for person, megabytes in ((3, 25), (4, 25), (5, 14)):
        await begin_upload(person, megabytes)
    assert [await status_of(6, 100_000), await status_of(2, 1000)] == [429, 200]


async def test_a_packed_body_is_measured_unpacked(http, caller):
    headers = caller(2).headers | {"Content-Encoding": "gzip"}
    for data, status in ((b'{"name": "a", "mechs": []}', 200), (bytes(2 * MB), 413)):
        answer = await http.post("/api/armlists", data=gzip.compress(data), headers=headers)
        assert answer.status == status


async def test_a_campaign_file_waits_on_disk_and_is_gone_afterwards(
    http, caller, monkeypatch, tmp_path
):
    async def spaces(megabytes):
        for _ in range(16 * megabytes):
            yield b" " * (MB // 16)

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    headers = caller(2).headers | {"Idempotency-Key": "one"}
    tracemalloc.start()
    try:
        for data, status in ((None, 422), (spaces(40), 422), (spaces(257), 413)):
            answer = await http.post("/api/campaign-files", data=data, headers=headers)
            assert answer.status == status
        assert tracemalloc.get_traced_memory()[1] < 10 * MB
    finally:
        tracemalloc.stop()
    assert not list(tmp_path.iterdir())
