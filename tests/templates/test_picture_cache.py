"""A map is drawn once for all who may see it, and never stands in for another."""

import asyncio

import pytest

from club.campaigns.model.notices.published import MapAfterTurn
from club.campaigns.usecases.map import pictures
from rules.campaign.orders import Order
from rules.refusals import Missing
from templates.map import cache, picture
from templates.map.cache import PictureCache
from tests.harness.war import force, rewrite


@pytest.fixture
def drawn(monkeypatch):
    """The sheets that reach Typst. Each is its own picture here."""
    sheets = []

    async def render(layout, sheet, ppi):
        sheets.append(sheet)
        return sheet.encode()

    monkeypatch.setattr(picture, "render_png", render)
    monkeypatch.setattr(picture, "_latest", PictureCache())
    return sheets


async def play_turn(season, *path):
    order = Order(force="red-guard", path=path)
    await rewrite(season, lambda campaign: campaign.with_war(orders={order.force: order}))
    await season.master.post(f"{season.url}/map/closing", {"week": 1})
    await season.master.post(f"{season.url}/map/turns", {"week": 1})


async def first_turn(season, faction="red", language="ru"):
    asked = MapAfterTurn(campaign=season.id, turn=1, faction=faction)
    turn = await pictures.after_turn(season.club, asked)
    return (await picture.turn_picture(season.club, turn, language)).data


async def test_a_turn_is_drawn_once_for_each_faction_and_language(new_war, drawn):
    season = await new_war(force("red-guard", "0404"), force("blue-host", "0802"))
    await play_turn(season, "0504")
    readers = [("red", "ru"), ("red", "en"), ("blue", "ru"), (None, "ru")]
    got = await asyncio.gather(*(first_turn(season, *reader) for reader in readers * 3))
    assert got == got[:4] * 3
    assert len(drawn) == len(set(got)) == 4


async def test_an_undone_turn_is_not_shown_for_the_one_played_in_its_place(new_war, drawn):
    season = await new_war(force("red-guard", "0404"))
    await play_turn(season, "0504")
    undone = await first_turn(season)
    await season.master.post(f"{season.url}/map/rollback", {"turn": 1})
    with pytest.raises(Missing):
        await first_turn(season)
    await play_turn(season, "0403")
    assert await first_turn(season) != undone


async def test_the_present_map_is_drawn_again_only_when_it_changes(new_war, drawn):
    season = await new_war(force("red-guard", "0404"))
    route = f"{season.url}/map/picture"
    assert await season.red.get(route) == await season.red.get(route)
    assert len(drawn) == 1
    await rewrite(season, lambda c: c.with_position(forces=(force("red-guard", "0403"),)))
    await season.red.get(route)
    assert len(set(drawn)) == 2


async def test_a_drawing_that_is_given_up_is_taken_over_by_the_next_in_line():
    latest, begun = PictureCache(), asyncio.Event()

    async def never():
        begun.set()
        await asyncio.Event().wait()

    async def draw():
        return b"map"

    first, second = (asyncio.create_task(latest.get("key", each)) for each in (never, draw))
    await begun.wait()
    first.cancel()
    assert await second == b"map"


async def test_the_oldest_picture_makes_room(monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 2)
    latest, sketches = PictureCache(), iter([b"a", b"b", b"c", b"d"])

    async def draw():
        return next(sketches)

    got = [await latest.get(key, draw) for key in (1, 2, 3, 2, 1)]
    assert got == [b"a", b"b", b"c", b"b", b"d"]


async def test_a_turn_is_read_for_one_picture_at_a_time(new_war, drawn, monkeypatch):
    season = await new_war(force("red-guard", "0404"), force("blue-host", "0802"))
    await play_turn(season, "0504")
    drawn_before, scene = [], pictures.PublishedMap.scene

    async def counted(turn, club):
        drawn_before.append(len(drawn))
        return await scene(turn, club)

    monkeypatch.setattr(pictures.PublishedMap, "scene", counted)
    await asyncio.gather(*(first_turn(season, faction) for faction in ("red", "blue", None)))
    assert drawn_before == [0, 1, 2]
