"""From a pasted list to the map, with no app."""

import pytest

from club.campaigns.model.war import Levy
from rules.campaign.position import Find
from tests.harness.levies import UNITS, back_to_setup, levy, roster
from tests.harness.telegram.menus import press_old, taps
from tests.harness.war import FLAGS, force, rewrite

LIST = "HQ:\nCaptain 135 pts\nTroops:\nScouts 55 pts\nGuards 300 pts\nHeavy Support:\nTitan 900 pts"


@pytest.fixture
def public_url():
    return None


async def test_a_pasted_list_takes_the_field_and_the_master_begins(bot, master, red, new_war):
    war = await back_to_setup(await new_war(flags=FLAGS | {"0303": "red"}))
    blues = {3: Levy(forces=(force("blue-host", "0802"),), status="approved")}
    await rewrite(war, lambda c: c.with_war(levies=blues, briefings={"red": "Take <it>"}))
    await rewrite(war, lambda c: c.with_member(c.member(2).but(faction=None)))
    card = await taps(red, await red.asks("/campaign", "Pick your faction"), "Red")
    assert "No starting forces yet" in card.text
    assert card.labels[0] == "Starting forces"

    menu = await red.asks(LIST, "What type is")
    await taps(red, menu, "set the types later", "Make it my starting forces")
    assert "What type is “Captain”? Left to answer: 4." in menu.text
    await taps(red, menu, "Bike", "The rest are infantry")
    assert "Over the upkeep by 390" in menu.text
    assert "Take these" not in menu.labels
    await taps(red, menu, "Titan")
    take = menu.button("Take these")
    await taps(red, menu, "Take these")
    await press_old(red, menu, take, "already done")
    assert "Main force · 0202 (Redtown) · 3 units · 490 pts" in menu.text

    await taps(red, menu, "Another hex", "0303", "Change the units", "Scouts", "Make it a spy")
    await taps(red, menu, "Scouts", "force of its own", "Rename")
    menu = await red.asks("Host & co", "Host & co · 0303 · 2 units")
    await taps(red, menu, "Send for approval")
    assert not [label for label in menu.labels if "Host" in label]

    first = await master.gets("There are spies among them")
    await master.tap(first, "Return them")
    await master.asks("No <b>bikes", "Returned the starting forces of Red")
    await red.tap(await red.gets("returned your starting forces.\nNo <b>bikes"), "Starting forces")
    menu = await red.gets("Spies: Scouts")
    await taps(red, menu, "Host & co", "Captain", "Leave it out", "Back", "Send for approval")
    second = await master.gets("Red has sent")
    await master.tap(first, "Approve")
    await master.gets("have changed since")
    await master.tap(second, "Approve")
    await master.gets("Approved the starting forces of Red")
    menu = await master.asks("/campaign", "Siege")
    await taps(master, menu, "All starting forces", "Begin the campaign")
    assert "No approved forces yet: Green" in menu.text
    assert "First orders are due: Wed 9 January" in menu.text
    assert "Look at the draft" in (await taps(master, menu, "Yes, begin")).labels

    assert "Give orders" in (await red.gets("The campaign has begun")).labels
    forces = (await war.stored()).forces_of(2)
    assert [(f.title, f.at, f.points, f.hidden) for f in forces] == [
        ("Host & co", "0303", 300, False),
        ("Scouts", "0303", 55, True),
    ]
    await rewrite(war, lambda c: c.with_position(found={"red": (Find(name="A key"),)}))
    menu = await taps(red, await red.asks("/forces", "355 of 1000"), "Briefing and finds")
    assert "Take <it>\n\nFinds\n• A key" in menu.text


async def test_a_latecomer_fields_a_list_kept_earlier(bot, master, red, new_war):
    war = await new_war(force("blue-host", "0802"))
    await roster(war.red, [*UNITS, UNITS[0] | {"name": "Guests", "allied": True}])
    menu = await red.asks("/forces", "No units are in the field")
    await taps(red, menu, "Starting forces", "Pick an army list", "Army · 1050")
    assert "“Guests” is from an allied detachment" in menu.text
    await taps(red, menu, "Take these", "Send for approval")
    notice = await master.gets("Red has sent")
    await taps(red, menu, "Take back to change")
    await master.tap(notice, "Approve")
    await master.gets("have changed since")
    await taps(red, menu, "Send for approval")
    await master.tap(notice, "Look at them")
    await taps(master, await master.gets("• Guards ×10 · 300"), "Approve")
    await red.gets("approved and on the map")
    assert [f.points for f in (await war.stored()).forces_of(2)] == [750]


async def test_a_master_who_plays_approves_a_rival_unseen(bot, master, new_war):  # C37
    war = await new_war(force("blue-host", "0802"))
    await war.join(war.master)
    await rewrite(war, lambda c: c.with_member(c.member(1).but(faction="blue")))
    await levy(war, war.red, 0, 2)
    await war.red.post(f"{war.map}/levies/2/submission")
    await master.tap(await master.gets("Red has sent"), "Look at them")
    await taps(master, await master.gets("hidden from you"), "Approve")
    assert (await war.stored()).forces_of(2)
    assert "Guards" not in str(master.messages)
