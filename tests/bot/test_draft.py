import pytest

from tests.harness.war import force


@pytest.fixture
def public_url():
    return None


@pytest.fixture
async def war(telegram, bot, master, red, blue, new_war):
    telegram.person("Green", language="en", started=True, user_id=4)
    return await new_war(
        force("red-a", "0202"),
        force("red-b", "0303"),
        force("blue-a", "0304"),
        force("green-a", "0507"),
    )


async def test_the_master_sees_what_is_open_rules_on_it_and_publishes(telegram, war, master, red):
    await war.red.put(f"{war.map}/forces/red-a/order", {"action": "other", "text": "Dig a moat"})
    await war.red.put(f"{war.map}/forces/red-b/order", {"path": ["0304"]})
    await war.blue.post(f"{war.map}/holds", {"week": 1})
    desk = await master.asks("/desk", "Handed in: 2 of 3")
    assert "No move: Green" in desk.text
    assert "Dig a moat" in desk.text

    await master.tap(desk, "Rule on actions (1)")
    await master.tap(desk, "Answer no. 1")
    rulings = await master.asks("The moat is dry", "The moat is dry")
    await master.tap(rulings, "Back")
    await master.tap(rulings, "Rewrite the news")
    draft = await master.asks("Fog falls", "draft of turn 1")
    for words in ("Fog falls", "0304: “Blue”, “Red”", "missing: Green"):
        assert words in draft.text
    await master.tap(draft, "Close the week now")
    await master.tap(draft, "Yes, close the week")

    await master.tap(draft, "Publish the turn")
    assert "Orders are missing: Green" in draft.text
    await war.master.put(f"{war.map}/forces/green-a/order", {"path": ["0407"]})
    await master.tap(draft, "Yes, publish")
    await master.gets("The draft has changed")

    draft = await master.asks("/draft", "draft of turn 1")
    assert master.messages[-2].photo
    await master.tap(draft, "Publish the turn")
    buttons = draft.markup
    await master.tap(draft, "Yes, publish")
    assert "Turn 1 is published" in draft.text
    await red.gets("The moat is dry")
    draft.markup = buttons
    await master.tap(draft, "Yes, publish")
    await master.gets("Week 1 is not the one being played")
    assert (await war.stored()).week.number == 2
    assert not telegram.refusals


async def test_a_master_who_plays_gives_up_their_orders_before_they_look(war, master):  # C37
    await war.join(war.master)
    await war.master.put(f"{war.url}/players/1/faction", {"faction": "green"})
    await war.past_deadline()
    await war.master.post(f"{war.map}/unsealing", {"week": 1})
    await war.master.post(f"{war.map}/turns", {"week": 1})
    await war.red.put(f"{war.map}/forces/red-a/order", {"action": "other", "text": "Dig a moat"})
    desk = await master.asks("/desk", "You play too")
    await master.tap(desk, "Look at the draft")
    assert not any("moat" in message.text for message in master.messages)
    await master.tap(desk, "Lock my orders and look")
    await master.gets("Dig a moat")
    assert (await war.stored()).is_locked(1)
