import re

import pytest

from tests.harness.results import make_master_play
from tests.harness.seats import seat_for
from tests.harness.war import force

pytestmark = pytest.mark.usefixtures("bot")


@pytest.fixture
def public_url():
    return None


def links_in(message):
    return re.findall(r"start=(\S+)", message.text)


async def test_seats_are_made_played_claimed_and_given_in_the_chat(telegram, siege, master, red):
    await master.asks("/factions North, South", "Factions: North, South.")
    await master.asks("/seats", "Write the players’ names")
    await master.asks("West: Ann", "There is no faction “West”")
    message = await master.asks("/seats north:\nAnn\nBoris\nSouth: Vera\nGleb", "your own")
    assert re.findall(r"\n\n(.*)", message.text) == [
        *("Ann · North", "Boris · North", "Vera · South", "Gleb")
    ]
    ann, boris, *_ = links_in(message)

    menu = await master.asks("/players", "Choose a player")
    await master.tap(menu, "Ann")
    await master.tap(menu, "This week’s move")
    await master.asks("To the ford", "You move for: Boris, Vera, Gleb\nSeats not claimed yet: 4")
    await master.asks(f"/start {ann}", "still works")
    anna = telegram.person("Anna", language="en")
    welcome = await anna.asks(f"/start {ann}", "play for “North”")
    assert "When: by Wed 9 January" in welcome.text and welcome.labels[0] == "This week’s move"
    await anna.asks(f"/start {ann}", "To the ford")
    await anna.asks(f"/start {boris}", "Ask the master")
    await master.gets("Anna has claimed the seat of Ann")

    menu = await master.asks("/players", "Choose a player")
    await master.tap(menu, "Boris")
    await master.tap(menu, "The seat’s link")
    stale = menu.markup
    await master.tap(menu, "Replace the link")
    renewed, menu.markup = links_in(menu), stale
    await master.tap(menu, "Replace the link")
    assert links_in(menu) == renewed != [boris]
    for label in ("Back", "Give the seat", "Red", "Give the seat"):
        await master.tap(menu, label)
    await red.gets("play for “North”")
    assert [seat.name for seat in (await siege.stored()).seats] == ["Vera", "Gleb"]
    assert not telegram.refusals


async def test_the_master_orders_and_allies_for_a_seat_in_the_chat(bot, master, new_war):
    war = await new_war(force("red-foot", "0202"), force("blue-foot", "0802"))
    await seat_for(war, "blue")
    await war.red.post(f"{war.map}/offers", {"to": "blue"})
    await master.tap(await master.gets("You answer for: Blue seat"), "Accept the alliance")
    assert (await war.stored()).on_map.position.alliances == (("blue", "red"),)

    await make_master_play(war, "green")
    await war.master.post(f"{war.map}/unsealing", {})
    menu = await master.asks("/players", "Choose a player")
    await master.tap(menu, "Blue seat")
    await master.tap(menu, "Give orders")
    await master.gets("Blue-Foot")


async def test_a_paper_campaigns_card_offers_the_master_a_map(siege, master):
    await siege.past_deadline()
    await siege.master.post(f"{siege.url}/weeks")
    card = await master.asks("/campaign", "Handed in")
    await master.tap(card, "Play on the map")
    assert any("map" in label.lower() for label in card.labels) and "Handed in" not in card.text
