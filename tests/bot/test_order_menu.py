"""Orders on a map by buttons, with no app to open."""

import json

import pytest

from bot.campaigns.orders import hex_buttons
from club.campaigns.engine import commit, seats
from rules.campaign.board import Board
from rules.campaign.orders import Order
from rules.words import Refusal
from templates.map import picture
from tests.harness import pictures
from tests.harness.results import BATTLE, BLUE, RED, RED_WINS, make_master_play
from tests.harness.telegram.menus import taps
from tests.harness.war import BOARD, force, rewrite

FOOT = force("red-foot", "0302", "vehicle").but(name="Foot & <horse>")


@pytest.fixture
def public_url():
    return None


@pytest.fixture(autouse=True)
def drawn(bot, monkeypatch):
    """The sheets of the close-ups, which are not worth drawing here."""
    sheets = []

    async def render(layout, sheet, ppi):
        sheets.append(json.loads(sheet))
        return pictures.picture("jpeg")

    monkeypatch.setattr(picture, "render_jpeg", render)
    monkeypatch.setattr(picture, "_latest", picture.PictureCache())
    return sheets


async def orders(war):
    return (await war.stored()).war.orders


def offers(menu, label):
    return any(label in each for each in menu.labels)


async def test_three_taps_in_one_message_give_an_order_and_the_second_saves_it(red, new_war):
    war = await new_war(FOOT, force("red-jump", "0402", "jump"))
    menu = await red.asks("/move", "Without an order: 2 of 2")
    sent = len(red.messages)
    await taps(red, menu, "Foot & <horse>")
    assert {"Stay at 0302", "0202 · Redtown", "0305 march"} <= {*menu.labels}
    assert not offers(menu, "0502")  # A mountain.
    assert not offers(menu, "leap")
    await taps(red, menu, "0303")
    assert (await orders(war))[FOOT.id].path == ("0303",)
    assert not any(offers(menu, barred) for barred in ("Muster", "Desecration", "Tail", "Seize"))
    await taps(red, menu, "Search the hex 5+ · 33%")
    assert "Foot & <horse>: Moves 0302 → 0303. Action: Search the hex, on 5+." in menu.text

    await taps(red, menu, "✓ Foot", "Redtown")
    assert (await orders(war))[FOOT.id] == Order(force=FOOT.id, path=["0202"], action="search")
    assert menu.button("Muster")["callback_data"].startswith("do:muster:")
    await taps(red, menu, "Back", "0305 march")
    assert "An action is dropped" in menu.text
    assert not offers(menu, "Search")
    await taps(red, menu, "Done", "Red-Jump", "Prepare a leap")
    assert "All orders are given" in menu.text
    await taps(red, menu, "Foot", "Clear the order")
    assert [order.mode for order in (await orders(war)).values()] == ["prepare"]
    await taps(red, menu, "The rest hold")
    assert (await orders(war))[FOOT.id] == Order(force=FOOT.id)
    assert menu.photo
    assert len(red.messages) == sent


async def test_several_actions_a_tails_target_free_text_and_another_way(red, new_war):
    enemies = force("blue-foot", "0402"), force("green-foot", "0304")
    war = await new_war(force("red-foot", "0303", "bike", extra_actions=1), *enemies)
    menu = await taps(red, await red.asks("/move", "Siege"), "Red-Foot")
    assert offers(menu, "0304 · enemy")
    await taps(red, menu, "0403", "Another way", "0402", "Tail", "Green")
    assert "Actions: 1 of 2" in menu.text
    await taps(red, menu, "Other action")
    await red.asks("x" * 1001, "the limit is 1000")
    menu = await red.asks("Dig <in>", "For the master: “Dig <in>”")
    order = Order(force="red-foot", path=["0402", "0403"], action="tail", target="green")
    assert (await orders(war))["red-foot"] == order.but(more=("other",), text="Dig <in>")
    await taps(red, menu, "Red-Foot", "✓ 0403", "✓ Other action")
    assert (await orders(war))["red-foot"] == order
    await taps(red, menu, "No action")
    assert not (await orders(war))["red-foot"].actions


async def test_an_aircraft_is_offered_every_hex_in_reach_a_column_at_a_time(red, new_war, drawn):
    war = await new_war(force("red-air", "1515", "flyer"), board=BOARD.but(size=(30, 30)))
    menu = await taps(red, await red.asks("/move", "Siege"), "Red-Air")
    reach = (await war.red.get(f"{war.map}/forces/red-air/reach"))["routes"].keys()
    assert len(menu.labels) < 20 < len(reach)
    assert {hex for *_, hex in drawn[-1]["bold_numbers"]} == {"1515", *reach}
    offered = set()
    for column in [label for label in menu.labels if "–" in label]:
        offered |= {label[:4] for label in (await taps(red, menu, column)).labels[:-1]}
        await taps(red, menu, "Back")
    assert offered == reach


def test_any_reach_splits_into_a_screenful_of_smaller_parts():
    for size in ((1, 99), (99, 1), (99, 99), (5, 5)):
        hexes = list(Board(size=size).hexes())
        parts = hex_buttons.split(hexes)
        assert 1 < len(parts) <= hex_buttons.MOST_HEXES
        assert [hex for part in parts for hex in part] == hexes


async def test_a_battle_holds_its_force_until_a_report_and_a_latecomer_goes_back(red, new_war):
    late = force("red-late", "0303").but(came_from="0203")
    war = await new_war(RED, BLUE, late, battles=[BATTLE.but(waiting=(late.id,))])
    menu = await red.asks("/move", "A battle holds it")
    assert not offers(menu, "Red-Foot")
    assert (await taps(red, menu, "Red-Late")).labels == ["0203", "Back"]
    await taps(red, menu, "0203", "No action")
    assert (await orders(war))[late.id].path == ("0203",)
    lost = RED_WINS | {"winners": ["blue"]}
    await war.red.put(f"{war.map}/battles/{BATTLE.id}/result", lost)
    await taps(red, await red.asks("/move", "By the reported result"), "Red-Foot · 0302", "0301")
    assert (await orders(war))[RED.id] == Order(force=RED.id, path=["0301"], start="0302")


async def test_an_old_menu_does_no_harm(red, new_war):
    war = await new_war(FOOT)
    old = await taps(red, await red.asks("/move", "Siege"), "Foot", "0303")
    new = await taps(red, await red.asks("/move", "Siege"), "Foot", "0301")
    await taps(red, old, "Espionage")
    await red.gets("order has changed since")
    assert await orders(war) == {FOOT.id: Order(force=FOOT.id, path=["0301"])}
    await war.past_deadline()
    assert not offers(await red.asks("/move", "Moves 0302 → 0301"), "Foot")
    assert (await red.asks("/report", "no battle")).labels == ["Back"]
    await war.master.post(f"{war.map}/turns", {"week": 1})
    await taps(red, new, "Espionage")
    await red.gets("week 1")
    assert not await orders(war)


async def test_a_long_army_is_paged_and_a_failed_drawing_costs_no_order(red, new_war, monkeypatch):
    async def fail(*_):
        raise Refusal("work_failed", "No")

    army = [force(f"red-{n}", "0302").but(name=f"{n}{'𝔸' * 50}") for n in range(8)]
    war = await new_war(*army)
    wordy = {each.id: Order(force=each.id, action="other", text="𝔸" * 1000) for each in army}
    await rewrite(war, lambda campaign: campaign.with_war(orders=wordy))
    await war.master.put(f"{war.map}/autopilot", {"closes_early": True})
    menu = await taps(red, await red.asks("/move", "All orders"), "I am ready", "7–8 ›")
    assert menu.photo
    assert offers(menu, "✓ I am ready")
    monkeypatch.setattr(picture, "render_jpeg", fail)
    await taps(red, menu, "7𝔸", "0303", "Done")
    assert (await orders(war))["red-7"].path == ("0303",)
    assert offers(menu, "‹ 1")


async def with_seat(war):
    def add(step):
        step, seat = seats.added(step, "Oleg", "blue")
        theirs = force("blue-seat", "0707").but(player=seat)
        forces = (*step.campaign.war.position.forces, theirs)
        return step.to(step.campaign.with_position(forces=forces))

    await commit.commit(war.club, war.id, add, lambda campaign: campaign)


async def test_the_master_orders_for_a_seat_and_after_the_deadline_for_anyone(master, new_war):
    war = await new_war(FOOT, force("blue-foot", "0802"))
    await with_seat(war)
    menu = await master.asks("/move", "Whose forces?")
    assert menu.labels[0] == "Oleg · 0/1"
    await taps(master, menu, "Oleg", "All hold")
    assert [*await orders(war)] == ["blue-seat"]
    await war.past_deadline()
    await master.tap(menu, "Back")
    menu = await taps(
        master, await master.gets("Whose forces?"), "Red · 0/1", "Foot", "0303", "Espionage"
    )
    assert "Forces of Red" in menu.text
    assert (await orders(war))[FOOT.id].action == "espionage"


async def test_a_master_who_plays_sees_no_rival_until_their_own_orders_are_locked(master, new_war):
    war = await new_war(FOOT, force("green-own", "0507").but(player=1))
    await make_master_play(war, "green")
    await with_seat(war)
    menu = await master.asks("/move", "Green-Own")
    assert not offers(await taps(master, menu, "Green-Own", "Back"), "Oleg")
    assert "0707" not in (await taps(master, menu, "The rivals’ forces")).text
    await taps(master, menu, "Lock my orders")
    assert not offers(await taps(master, menu, "Master"), "Green-Own")
    await master.tap(menu, "Back")
    await taps(master, await master.gets("Whose forces?"), "Oleg", "Blue-Seat", "0706")
    assert [*await orders(war)] == ["blue-seat"]


async def test_the_menu_is_the_same_whatever_the_enemy_hides_or_orders(red, new_war, drawn):  # C37
    async def walk():
        menu, seen = await red.asks("/move", "Siege"), []
        for label in ("Foot", "0303", "Espionage", "Foot", "Clear the order"):
            seen.append((menu.html, menu.markup))
            await red.tap(menu, label)
        return seen

    war = await new_war(FOOT, force("blue-foot", "0802"))
    before, pictures_drawn = await walk(), len(drawn)
    spy, far = force("blue-spy", "0303", spy=True), force("blue-foot", "0304")
    await rewrite(war, lambda campaign: campaign.with_position(forces=(FOOT, spy, far)))
    await war.blue.put(f"{war.map}/forces/blue-spy/order", {"action": "espionage"})
    await war.blue.put(f"{war.map}/forces/blue-foot/order", {"path": ["0303"]})
    assert await walk() == before
    assert len(drawn) == pictures_drawn


async def test_text_after_the_command_is_still_the_move_and_is_shown_as_a_note(red, new_war):
    await new_war(FOOT)
    await red.asks("/move", "Siege")
    await red.asks("We are wary", "We are wary")
    menu = await taps(red, await red.asks("/campaign", "Siege"), "Give orders")
    assert "which moves no force: We are wary" in menu.text
