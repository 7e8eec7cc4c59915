"""The master's picture lies under the map's as it does in the app."""

from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image

from club.campaigns.model.notices.published import MapAfterTurn
from club.campaigns.usecases.map import backdrops, pictures
from club.campaigns.usecases.moves import order_menu
from club.campaigns.usecases.visit import Visit
from club.context import Actor
from club.resizing import as_data_url
from rules.campaign.board import Board
from templates.map import close_up, picture, shapes
from tests.harness.war import force, rewrite


def saved(image, kind="png", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


@pytest.fixture
def shrinkings(monkeypatch):
    done = []

    async def here(player, work, *seconds):
        done.extend([work] * (player == backdrops.SHRINKING))
        return work()

    monkeypatch.setattr(backdrops, "in_subprocess", here)
    monkeypatch.setattr(backdrops, "_shrunk", {})
    return done


async def lay(war, colour):
    master = Visit(war.club, Actor(1, "Master"), war.id)
    await backdrops.upload(master, saved(Image.new("RGB", (9, 9), colour)))


async def align(war, **alignment):
    await rewrite(war, lambda c: c.with_war(alignment=c.war.alignment.but(**alignment)))


async def test_it_is_aligned_faded_and_cut_off_at_the_boards_side(new_war, shrinkings):
    board = Board(size=(4, 3))
    war = await new_war(force("red-foot", "0202"), board=board, flags={})
    await lay(war, "blue")
    await align(war, left=50, width=100, opacity=50)
    shown = await order_menu.close_up_of(Visit(war.club, Actor(2, "Red"), war.id), ["red-foot"])
    image = Image.open(BytesIO((await picture.close_up_picture(shown, "ru")).data))
    frame = close_up.frame_around(shown.around, board)

    def red_at(x, y):
        scale = image.width / frame.width
        return image.getpixel(((x - frame.left) * scale, (y - frame.top) * scale))[0]

    land = red_at(*shapes.centre("0102"))
    assert land > 220
    assert red_at(*shapes.centre("0302")) == pytest.approx(land / 2, abs=8)
    assert red_at(shapes.extent(board)[0] + 20, 100) > 240


async def test_no_cache_hides_a_new_backdrop_or_alignment(new_war, shrinkings, monkeypatch):
    async def render(layout, sheet, ppi):
        return sheet.encode()

    for name in ("render_png", "render_jpeg"):
        monkeypatch.setattr(picture, name, render)
    war = await new_war(force("red-foot", "0202"))
    await war.past_deadline()
    await war.master.post(f"{war.map}/turns", {"week": 1})

    async def drawn():
        turn = await pictures.after_turn(
            war.club, MapAfterTurn(campaign=war.id, turn=1, faction=None)
        )
        own = await pictures.own_map(Visit(war.club, Actor(2, "Red"), war.id))
        both = picture.turn_picture(war.club, turn, "ru"), picture.map_picture(own, "ru")
        return [(await each).data for each in both]

    seen = [*await drawn()]
    for change in (lay(war, "blue"), align(war, top=5), lay(war, "green")):
        await change
        seen += await drawn()
    assert len(set(seen)) == 8
    assert len(shrinkings) == 2
    await backdrops.remove(Visit(war.club, Actor(1, "Master"), war.id))
    assert await drawn() == seen[:2]


def test_it_is_shrunk_upright_and_stays_transparent():
    def shrunk(file):
        return Image.open(BytesIO(b64decode(as_data_url(file, 20).partition(",")[2])))

    sideways = Image.Exif()
    sideways[0x0112] = 6
    assert shrunk(saved(Image.new("RGB", (80, 40)), "jpeg", exif=sideways)).size == (10, 20)
    assert shrunk(saved(Image.new("RGBA", (8, 8)))).getpixel((0, 0))[3] == 0
