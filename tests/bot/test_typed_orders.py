import pytest

from tests.harness.telegram.menus import taps
from tests.harness.war import force, rewrite

MAIN = force("red-main", "0202").but(name="Главные силы")
TANKS = force("red-tanks", "0302", "vehicle").but(name="<Tanks>")
BLUE = force("blue-main", "0802").but(name="Главные силы")
CONFIRM = "Confirm the orders"


@pytest.fixture
def public_url():
    return None


@pytest.fixture
async def war(bot, master, red, blue, new_war):
    return await new_war(MAIN, TANKS, BLUE)


async def orders(war):
    given = (await war.master.get(war.map))["orders"]
    return {id: (*order["path"], order["action"]) for id, order in given.items()}


async def note(war):
    move = (await war.red.get(war.url))["me"]["sheet"]["move"]
    return move and move["text"]


async def test_the_first_button_saves_what_was_shown_and_notes_the_rest(war, red):
    await war.red.put(f"{war.map}/forces/red-tanks/order", {"path": ["0303"]})
    await red.asks("/move мост цел", "No force has an order from this text")
    text = "Ход данной недели\nГлавные силы 0202 -> 0203, поиск\n<Tanks> в 0907\nпривет <b>"
    shown = await red.asks(text, "Главные силы: Moves 0202 → 0203. Action: Search")
    assert "Too far" in shown.text and "I could not read this:\nпривет <b>" in shown.text
    assert shown.labels[0] == CONFIRM
    assert (await orders(war), await note(war)) == ({"red-tanks": ("0303", None)}, "мост цел")

    first, second = red.press(shown, CONFIRM), red.press(shown, CONFIRM)
    for tap in (first, second):
        await red.telegram.answer_to(tap)
    await red.gets("This is what your forces will do")
    await red.gets("already done")
    assert await orders(war) == {"red-tanks": ("0303", None), "red-main": ("0203", "search")}
    assert await note(war) == "мост цел\n<Tanks> в 0907\nпривет <b>"


async def test_bare_forwarded_and_edited_text_get_the_same_preview(war, red):
    said = red.say("главные силы в 0203 шпионаж")
    await red.tap(await red.gets("Moves 0202 → 0203"), "Cancel")
    red.edit(said, "главные силы в 0201")
    await red.tap(await red.gets("Moves 0202 → 0201"), "Send as a note")
    assert (await orders(war), await note(war)) == ({}, "главные силы в 0201")
    red.forward("1. Главные силы в Redtown\n2. Tanks 0303")
    await red.tap(await red.gets("Holds at 0202"), CONFIRM)
    assert await orders(war) == {"red-main": (None,), "red-tanks": ("0303", None)}

    illegal = await red.asks("/move Главные силы 0305 -> 0304", "stands at 0202, not at 0305")
    assert CONFIRM not in illegal.labels
    roster = await red.asks("Главные силы 1500\nТактический отряд 140\nСкауты 55", "What is this?")
    assert "An army list" in roster.labels


async def test_a_preview_that_is_out_of_date_saves_nothing(war, red):
    shown = await red.asks("Tanks 0304", "Moves 0302 → 0303 → 0304")
    moved = (MAIN, TANKS.but(at="0305"), BLUE)
    await rewrite(war, lambda campaign: campaign.with_position(forces=moved))
    await red.tap(shown, CONFIRM)
    again = await red.gets("nothing was saved")
    assert "Moves 0305 → 0304" in again.text and await orders(war) == {}
    await war.red.put(f"{war.map}/forces/red-tanks/order", {"path": ["0306"]})
    await red.tap(again, CONFIRM)
    await red.gets("nothing was saved")
    assert await orders(war) == {"red-tanks": ("0306", None)}


async def test_what_was_never_confirmed_reaches_the_master_who_can_forward_it(war, master, red):
    await red.asks("/hold", "Holds")
    held = await orders(war)
    await red.asks("Главные силы в 0201", "Confirm by Wed 9 January")
    shown = await red.asks("Главные силы в 0203", "Confirm by")
    assert "0203" not in str((await war.master.get(war.url))["desk"])
    await war.past_deadline()
    closed = await master.gets("Typed, but not confirmed: Главные силы в 0203")
    assert "0201" not in closed.text
    await red.tap(shown, CONFIRM)
    await red.gets("The master has your text")
    assert await orders(war) == held
    assert "Главные силы в 0203" in str(await war.master.get(f"{war.map}/agenda"))

    master.forward("Ход недели: Главные силы в 0203", author=red)
    await master.tap(await master.gets("Главные силы (Red): Moves"), CONFIRM)
    await master.gets("The orders are saved")
    assert "Главные силы в 0203" not in str(await war.master.get(f"{war.map}/agenda"))
    await master.asks("/move Главные силы стоят", "begin with the player’s name")
    await master.tap(await master.asks("Ход недели\nBlue: все стоят", "(Blue): Holds"), CONFIRM)
    assert await orders(war) == held | {"red-main": ("0203", None), "blue-main": (None,)}


async def test_a_master_who_plays_reads_no_rivals_force_until_unsealed(war, master):  # C37
    own = force("green-own", "0507").but(name="Guard", player=1)

    def playing(campaign):
        member = campaign.member(4).but(id=1, name="Master")
        return campaign.with_member(member).with_position(forces=(MAIN, TANKS, BLUE, own))

    await rewrite(war, playing)
    assert "0302" not in (await master.asks("/move Red: Tanks hold", "No force has")).text
    await master.tap(await master.asks("0507 -> 0607", "Guard: Moves"), CONFIRM)
    await master.gets("This is what your forces will do")
    await rewrite(war, lambda campaign: campaign.with_locked(1))
    await master.asks("Red: Tanks hold", "<Tanks> (Red): Holds at 0302")


async def test_an_order_or_a_question_is_no_answer_to_another_prompt(war, red, master):
    async def rename():
        army = await red.asks("/forces", "Главные силы")
        await red.tap(army, "Главные силы")
        await red.tap(army, "Rename")

    await rename()
    await red.asks("Tanks 0303", "Moves 0302 → 0303")
    await rename()
    await red.asks("Master, may tanks swim?", "The master has your question")
    await taps(red, await red.asks("/forces", "Главные силы"), "Главные силы", "Muster")
    await red.asks("Master, how many points?", "The master has your question")
    await red.asks("/ask", "question")
    await red.asks("Ход данной недели: Tanks 0301", "Moves 0302 → 0301")
    await red.asks("/move", "Pick a force")
    assert (await red.asks("may tanks fly?", "What is this?")).labels[0] == "Ask the master"
    await rename()
    await red.asks("Итоги субботы: ничья", "settles no battle")
    await rename()
    await red.asks("Главный штурм", "Главный штурм · 0202")
    assert await note(war) is None


async def test_a_text_that_gives_no_order_is_told_what_would(war, red, master):
    hint = await red.asks("глвные силы в 0203", "Your forces: Главные силы, <Tanks>.")
    assert hint.labels[0] == "Give orders"
    assert not (await red.asks("ок, спасибо!", "I am here")).labels
    assert "/draft" not in (help := await red.asks("/help", "/move")).text
    assert "/app" not in help.text and "/draft" in (await master.asks("/help", "/move")).text

    both = await red.asks("Итоги субботы: ничья\nХод: Tanks 0303", "Moves 0302 → 0303")
    assert "ничья" not in both.text
    await war.past_deadline()
    await red.tap(await red.asks("Tanks 0301", "The master still can"), "Send them")
    await master.gets("Tanks 0301")
