import pytest
from prometheus_client import REGISTRY

from bot.campaigns.hand_in.headings import sections
from tests.harness.campaign import moscow
from tests.harness.process import eventually


async def sheet(siege):
    return (await siege.red.get(siege.url))["me"]["sheet"]


async def test_a_move_is_handed_in_amended_and_added_to(siege, red):  # C2
    receipt = await red.asks("Ход данной недели: 1 <b>north", "Your move is in:\n1 <b>north")
    assert "Wed 9 January, 23:59 (UTC+3)" in receipt.text
    await red.tap(receipt, "Amend")
    await red.gets("It will replace this")
    await red.asks("1 south", "Your move is amended")
    question = await red.asks("2 east", "Nothing is saved until you choose")
    assert (await sheet(siege))["move"]["text"] == "1 south"
    await red.tap(question, "Add to the move")
    assert (await sheet(siege))["move"]["text"] == "1 south\n2 east"


async def test_one_message_may_hold_both_papers(siege, red):  # C2
    await red.asks("Итоги субботы: won\nХод данной недели:\nnorth", "Your results are in:\nwon")
    await red.gets("Your move is in:\nnorth")


async def test_a_heading_alone_waits_for_the_text(siege, red):
    await red.asks("/move", "Write this week’s move")
    await red.asks("Ход данной недели", "Write this week’s move")
    await red.asks("north", "Your move is in")


async def test_an_edited_message_is_saved_only_on_request(siege, red):
    said = red.say("/move north")
    await red.gets("Your move is in")
    red.edit(said, "/move south")
    await red.tap(await red.gets("Save the new text?"), "Replace the move")
    assert (await sheet(siege))["move"]["text"] == "south"


async def test_only_who_owes_is_reminded_and_all_hold_settles_it(siege, red, blue):  # C3
    await blue.asks("/move north", "Your move is in")
    await siege.until(moscow(8, 0, 30))
    reminder = await red.gets("You owe this week’s move")
    assert "Wed 9 January, 23:59" in reminder.text
    assert reminder.button("Open the app")["web_app"]["url"].endswith(siege.id)
    await red.tap(reminder, "All hold")
    await red.gets("Your move is in:\nAll hold")
    assert not (await siege.red.get(siege.url))["me"]["owes"]
    assert not any("You owe" in message.text for message in blue.messages)

    await red.asks("/move south", "Your move is amended")
    await red.tap(reminder, "All hold")
    await red.gets("it stands:\nsouth")


async def test_a_reminders_lateness_counts_from_when_it_was_due(siege, red, blue):
    async def lateness():
        return REGISTRY.get_sample_value("adjutant_reminder_lateness_seconds_sum") - before

    before = REGISTRY.get_sample_value("adjutant_reminder_lateness_seconds_sum")
    await blue.asks("/move north", "Your move is in")
    await siege.until(moscow(8, 0, 30))
    assert await eventually(lateness) == pytest.approx(31 * 60)


async def test_a_late_move_and_last_weeks_button_change_nothing(siege, master, red):
    card = await red.asks("/campaign", "You owe")
    await siege.past_deadline()
    await red.asks("/move north", "has passed")
    await master.asks("/next", "week 2")
    await red.tap(card, "All hold")
    await red.gets("has passed")
    assert (await sheet(siege))["move"] is None


async def test_a_player_of_two_campaigns_is_asked_which(siege, new_season, red):
    other = await new_season(name="Raid")
    await red.tap(await red.asks("/move north", "Which campaign?"), "Raid")
    assert (await sheet(other))["move"]["text"] == "north"
    assert (await sheet(siege))["move"] is None


async def test_a_move_in_the_group_is_not_taken(telegram, siege, red):
    await red.asks("/move north", "Not accepted", to=telegram.group("Club", red))
    assert (await sheet(siege))["move"] is None


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("«Ход недели» — на север", {"move": "на север"}),
        ("север\nИТОГИ СУББОТЫ\nпобеда", {"move": "север", "results": "победа"}),
        ("учтя итоги субботы, отходим", {"move": "учтя итоги субботы, отходим"}),
        ("Итоги субботы:", {}),
    ],
)
def test_headings_divide_a_text(text, found):
    assert sections(text, "move") == found
