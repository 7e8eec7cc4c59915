from tests.harness.campaign import moscow


async def test_the_master_runs_a_whole_week_in_chat(telegram, siege, master, red, blue):  # C4
    await red.asks("/move Secret march", "Your move is in")
    desk = await master.asks("/missing", "Handed in: 1 of 2")
    assert "No move: Blue" in desk.text
    await master.tap(desk, "Answer a player")
    await master.tap(desk, "Red")
    assert "Secret" not in desk.text

    await siege.past_deadline()
    closed = await master.gets("Secret march")
    await master.tap(closed, "Answer a player")
    await master.tap(await master.gets("Whom is the answer for?"), "Red")
    menu = await master.asks("You meet Blue", "on its way to Red")
    assert menu.labels[:2] in (["✓ Red", "Blue"], ["Blue", "✓ Red"])
    await red.gets("You meet Blue")

    battles = await master.asks("/battles", "Who has a battle")
    await master.tap(battles, "Red")
    await master.tap(await master.asks("Fog falls", "What is this?"), "News for everyone")
    await blue.gets("Fog falls")
    await master.tap(closed, "Open the next week")
    assert "and Saturday’s results" in (await red.gets("A new week")).text
    assert "results" not in (await blue.gets("A new week")).text

    await master.tap(closed, "Open the next week")
    await master.gets("out of date")
    assert not any("You meet" in message.text for message in blue.messages)
    assert not telegram.refusals


async def test_an_answer_may_be_written_before_its_player_is_chosen(siege, master, blue):
    await master.tap(await master.asks("/answer Ambush", "Whom is the answer for?"), "Blue")
    await blue.gets("Ambush")


async def test_a_player_has_none_of_the_masters_commands(siege, red):
    for command in ("/missing", "/news Hi", "/extend 2d", "/invite", "/next"):
        await red.asks(command, "This is for a campaign’s master")


async def test_the_deadline_is_extended_skipped_and_paused_aloud(siege, master, red):
    menu = await master.asks("/extend", "By how much?")
    buttons = menu.markup
    await master.tap(menu, "+24")
    assert "Thu 10 January, 23:59" in (await red.gets("extended")).text
    menu.markup = buttons
    await master.tap(menu, "+24")
    await master.gets("out of date")
    await master.asks("/extend 30m", "whole hours")
    assert await siege.deadline() == moscow(10)

    await master.tap(await master.asks("/skip", "a week on?"), "Skip a week")
    assert "Wed 16 January" in (await red.gets("We skip a week")).text

    await master.asks("/pause", "On which day")
    await master.asks("31.02", "Write a date")
    await master.asks("01.02", "paused until 1 February")
    assert "Wed 6 February" in (await red.gets("paused")).text
    await master.asks("/resume", "Wed 16 January")
    await red.gets("The pause is over")


async def test_the_weekly_deadline_and_the_zone_change_one_at_a_time(siege, master):
    await master.tap(await master.asks("/deadline", "Deadline"), "Day and time")
    await master.asks("Fri 20:00", "Fri 11 January, 20:00 (UTC+3)")
    await master.tap(await master.asks("/deadline", "Deadline"), "Time zone")
    await master.asks("UTC+5", "Fri 11 January, 20:00 (UTC+5)")


async def test_each_postponement_shows_its_date_before_it_is_made(siege, master):
    assert "+48 h → Fri 11 January, 23:59" in (await master.asks("/extend", "how much")).text
    assert "Skip a week → Wed 16 January" in (await master.asks("/skip", "a week on?")).text
    menu = await master.asks("/pause", "Until 21.01 → Wed 23 January")
    assert await siege.deadline() == moscow(9)
    await master.tap(menu, "Until 21.01")
    assert await siege.deadline() == moscow(23)
    await master.tap(await master.asks("/deadline", "End the pause → Wed 9 January"), "End the")
    assert await siege.deadline() == moscow(9)
