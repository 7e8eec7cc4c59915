"""/forces, with no app."""

import pytest

from club.campaigns.engine import commit, seats
from club.campaigns.model.war import Levy
from tests.harness.levies import UNITS, roster
from tests.harness.telegram.menus import press_old, taps
from tests.harness.war import force, rewrite

HOST = force("red-host", "0202", "infantry", "bike", "jump", models=5, lost=2)
RIDERS = UNITS[0] | {"dedicated": [{"name": "Truck", "type": "vehicle", "points": 35}]}


@pytest.fixture
def public_url():
    return None


async def forces_of(war, player=2):
    return {each.title: len(each.units) for each in (await war.stored()).forces_of(player)}


async def test_a_force_is_split_renamed_merged_and_thinned_out(bot, red, new_war):  # C8, C36
    war = await new_war(HOST.but(id="x" * 64))
    card = await red.asks("/campaign", "You owe")
    assert card.labels == ["Give orders", "All hold", "My army", "Map", "Ask the master"]
    menu = await taps(red, card, "My army")
    assert "300 of 1000. Upkeep free: 700" in menu.text
    assert "Red-Host · 0202 (Redtown) · 3 units · 300 pts · no order" in menu.text
    assert "• Red-Host-0 3 of 5 · 100" in menu.text
    await red.tap(menu, "As a PDF")
    assert (await red.gets("cross out a box")).file.name.endswith(".pdf")

    await taps(red, menu, "Red-Host", "Split", "Host-0", "Host-1", "Host-2")
    assert "Split them off" not in menu.labels
    await taps(red, menu, "Host-0", "Split them off")
    await red.asks("Wing <1>", "Wing <1> · 0202")
    await red.tap(menu, "Force 2")
    await red.gets("already done")
    assert await forces_of(war) == {"Red-Host": 1, "Wing <1>": 2}

    menu = await taps(red, await red.asks("/forces", "Wing"), "Wing", "Rename")
    await red.asks("x" * 101, "too long")
    menu = await taps(red, await red.asks("Left", "Left · 0202"), "Merge")
    joins = menu.button("Red-Host")
    await taps(red, menu, "Red-Host")
    await press_old(red, menu, joins, "out of date")
    assert await forces_of(war) == {"Left": 3}

    await taps(red, menu, "Disband units", "Host-1", "Host-2", "✓ Red-Host-1")
    disbands = menu.button("Host-0")
    await war.past_deadline()
    await taps(red, menu, "Back")
    assert menu.labels == ["Back"]
    await war.master.post(f"{war.map}/turns", {"week": 1})
    await press_old(red, menu, disbands, "out of date")
    assert await forces_of(war) == {"Left": 2}
    assert not (await war.stored()).war.unit_orders


async def test_a_teammates_army_offers_no_orders(bot, red, new_war):
    war = await new_war(HOST, force("red-wing", "0303", "bike", "bike").but(player=4))
    await rewrite(war, lambda c: c.with_member(c.member(4).but(faction="red")))
    menu = await taps(red, await red.asks("/forces", "Red-Host"), "Other armies", "Green")
    assert "Red-Wing" in menu.text
    assert "Give orders" not in menu.labels


async def test_a_big_army_is_paged(bot, red, new_war):
    long = [force(f"red-{'long' * 12}-{n}", "0202", *["bike"] * 40, points=1) for n in range(12)]
    await new_war(*long)
    menu = await red.asks("/forces", "480 of 1000")
    assert "•" not in menu.text
    await taps(red, menu, "11–12 ›", "Red-Long", "31–40 ›")
    assert menu.text.count("•") == 10
    await taps(red, menu, "Merge", "All of them")
    assert "480 units" in menu.text


async def test_a_muster_keeps_the_move_and_takes_a_pasted_list(bot, red, new_war):  # C27
    war = await new_war(HOST.but(at="0203"))
    menu = await taps(red, await red.asks("/forces", "Red-Host"), "Red-Host")
    assert "Muster" not in menu.labels
    await war.red.put(f"{war.map}/forces/red-host/order", {"path": ["0202"], "action": "search"})
    await taps(red, menu, "Back", "Red-Host", "Muster")
    assert "takes the place of the force’s action" in menu.text
    menu = await red.asks("Scouts 55", "What type is")
    await taps(red, menu, "the rest are infantry", "Muster from it", "Scouts", "Muster these")
    assert "Moves 0203 → 0202 (Redtown). Musters Scouts. Upkeep taken: 55, left: 645" in menu.text
    await taps(red, menu, "Call off the muster")
    order = (await war.stored()).war.orders["red-host"]
    assert (order.path, order.actions, order.recruits) == (("0202",), (), ())


async def test_a_faction_with_no_force_musters_what_the_place_allows(bot, red, new_war):  # C38
    war = await new_war(flags={"0202": "red", "0507": "red"})
    await rewrite(war, lambda c: c.with_war(levies={2: Levy(status="approved")}))
    await roster(war.red, [RIDERS, UNITS[1]])
    menu = await taps(red, await red.asks("/forces", "No units"), "Muster in 0202", "Army")
    assert menu.labels == ["Guards ×9 · 265", "Take them all", "Back"]
    await taps(red, menu, "Back", "Back", "Muster in 0507", "Army", "Take them all", "Muster these")
    assert "0507: Musters Truck, Tank. Upkeep taken: 435" in menu.text
    await taps(red, menu, "Call off the muster", "Muster in 0202")
    assert not (await war.stored()).war.musters
    await red.asks("Snipers x3 90", "What type is")


async def test_an_alliance_is_offered_answered_and_ended(bot, red, blue, new_war):  # C6
    war = await new_war(HOST, force("blue-host", "0802"))
    menu = await taps(red, await red.asks("/forces", "Red-Host"), "Alliances", "Offer to “Blue”")
    notice = await blue.gets("offers your faction")
    declines = notice.button("Decline")
    await blue.tap(notice, "Decline")
    await red.gets("declined your offer")

    await taps(blue, notice, "Offer to “Red”")
    await press_old(blue, notice, declines, "no such offer")
    await taps(blue, notice, "Withdraw from “Red”", "Offer to “Red”")
    menu = await taps(red, await red.gets("offers your faction"), "Accept the alliance")
    assert "“Red” and “Blue” are allies" in menu.text
    assert menu.labels == ["End the alliance", "Back"]
    await taps(red, menu, "End the alliance", "Yes, end it")
    assert (await war.stored()).war.position.leaving == ("red",)
    assert menu.labels == ["Back"]


async def test_the_master_raises_splits_and_allies_a_seat(bot, master, red, new_war):
    war = await new_war(HOST)
    await commit.commit(war.club, war.id, lambda s: seats.added(s, "Boris", "blue")[0], lambda c: c)
    await war.master.delete(f"{war.url}/players/3")
    [boris] = (await war.stored()).players("blue")
    await roster(war.master)
    menu = await master.asks("/forces", "Whose army?")
    await taps(master, menu, "Boris", "Starting forces", "Pick an army list", "Army", "Approve")
    menu = await taps(master, await master.asks("/forces", "Whose"), "Boris", "Main force", "Split")
    await taps(master, menu, "Agent", "Split them off", "Force 2")
    assert await forces_of(war, boris) == {"Main force": 2, "Force 2": 1}

    await taps(red, await red.asks("/forces", "Red-Host"), "Alliances", "Offer to “Blue”")
    await master.tap(await master.gets("offers your faction"), "Accept the alliance")
    await red.gets("are now allies")


async def test_a_paper_campaign_has_no_army(red, siege):
    await red.asks("/forces", "has no map")


async def test_the_card_puts_an_owed_result_first_and_leads_to_it(bot, red, new_war):
    war = await new_war(HOST, force("red-wing", "0303"), force("blue-wing", "0303"))
    await war.past_deadline()
    await war.master.post(f"{war.map}/turns", {"week": 1})
    card = await red.asks("/campaign", "You owe this week’s move and Saturday’s results")
    assert card.labels[:3] == ["Report the battle", "Give orders", "All hold"]
    assert "A draw" in (await taps(red, card, "Report the battle")).labels
