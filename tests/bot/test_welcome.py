import re

import pytest

from bot.commands import FOR_MASTERS, FOR_PLAYERS
from club import lists, players, signin
from club.armlists import KeptArmlist
from club.context import Actor
from rules.mechs.armlist import Armlist

pytestmark = pytest.mark.usefixtures("bot")


@pytest.mark.parametrize(
    ("public_url", "menu"),
    [("https://club.example", "web_app"), ("http://club.example", "commands"), (None, "commands")],
)
async def test_the_bot_sets_its_commands_and_menu_button(telegram, red, menu):
    await telegram.until(lambda: telegram.called("setChatMenuButton"))
    assert telegram.menu_button["type"] == menu
    assert "move" in {each["command"] for each in telegram.commands["default", "en"]}
    assert "move" not in {each["command"] for each in telegram.commands["all_group_chats", ""]}
    hello = await red.asks("/start", "Adjutant")
    assert ("Open the app" in hello.labels) == (menu == "web_app")
    assert not telegram.refusals


@pytest.mark.parametrize("public_url", [None])
async def test_every_command_is_answered_without_a_public_address(telegram, siege, master):
    await siege.join(siege.master)
    for command in FOR_PLAYERS | FOR_MASTERS:
        master.say(f"/{command}")
    await master.asks("/cancel", "never mind")
    said = "\n".join(message.text for message in master.messages)
    assert not re.search("went wrong|do not know this command|cannot use", said)
    assert "no public address" in said
    assert not telegram.refusals


async def test_a_login_link_is_given_only_in_private(telegram, club, red):
    refused = await red.asks("/login", "only in a private chat", to=telegram.group("Club", red))
    assert "/login#" not in refused.text
    token = re.search(r"https://club.example/login#(\S+)", (await red.asks("/login")).text)[1]
    session = await signin.redeem(club, token)
    assert (await signin.session_holder(club, session.token)).id == red.id


async def test_a_player_sets_their_zone_reminders_quiet_hours_and_language(club, siege, red):
    menu = await red.asks("/settings", "Your settings")
    await red.tap(menu, "Time zone")
    await red.asks("Narnia", "zone")
    await red.asks("Europe/Berlin", "Time zone: Berlin")
    await red.asks("/campaign", "Wed 9 January, 21:59 (UTC+1)")
    await red.asks("/remind 2d 30m", "48 hr, 30 min ahead")
    await red.asks("/remind 30d", "Up to 10 reminders")
    await red.asks("/quiet 23-7:30", "23:00–07:30")
    settings = (await players.find(club, red.id)).settings
    assert sorted(settings.remind_before) == [30 * 60, 48 * 3600]
    await red.asks("/remind off", "Reminders: turned off")
    await red.tap(await red.asks("/language", "Which language"), "Русский")
    await red.asks("/campaign", "января")


@pytest.mark.parametrize("name", ["Blank armlist", "Scouts <1>"])
async def test_an_armlist_comes_as_a_pdf(club, red, name):
    content = Armlist(name="Scouts <1>", mechs=())
    await lists.create(club, Actor(red.id, "Red"), KeptArmlist, content, lambda kept: kept)
    await red.tap(await red.asks("/armlists", "Which armlist"), name)
    file = (await red.gets(f"{name}\nPrint it on A4")).file
    assert file.name.endswith(".pdf")
    assert file.content.startswith(b"%PDF")


async def test_what_the_bot_cannot_read_gets_a_hint(red):
    await red.asks("/nonsense", "I do not know this command")
    red.say(location={"latitude": 55.7, "longitude": 37.6})
    await red.gets("I understand only text")
