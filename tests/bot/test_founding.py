import re
from datetime import time

import pytest

from club.campaigns.usecases import campaigns

pytestmark = pytest.mark.usefixtures("bot")


@pytest.mark.parametrize("public_url", ["https://club.example", None])
async def test_a_master_founds_a_campaign_and_a_player_joins_by_its_link(
    telegram, club, master, red
):  # C1
    await master.asks("/newcampaign", "What is the campaign called?")
    await master.asks("x" * 500, "too long")
    menu = await master.asks("Siege <of> R&D", "Which time zone")
    await master.tap(menu, "Omsk")
    await master.asks("someday", "Write a weekday")
    invite = await master.asks("вт 21:00", "Send the players this invite")
    assert invite.text.startswith("Siege <of> R&D · week 1")
    assert "Tue 8 January, 21:00 (UTC+6)" in invite.text
    await master.tap(invite, "Add factions")
    await master.asks(",", "Name the factions")
    await master.asks("North, South\nnorth", "Factions: North, South.")

    code = re.search(r"start=(\S+)", (await master.asks("/invite", "this invite")).text)[1]
    card = await red.asks(f"/start {code}", "Pick your faction")
    await red.tap(card, "South")
    assert "Your faction: South." in card.text

    [campaign] = await campaigns.campaigns_of(club, red.id)
    assert (campaign.master, campaign.schedule.at) == (master.id, time(21))
    assert not telegram.refusals


async def test_a_double_tap_founds_one_campaign(club, master):
    menu = await master.asks("/newcampaign Siege", "Which time zone")
    await master.tap(menu, "Moscow")
    buttons = menu.markup
    await master.tap(menu, "Wednesday")
    menu.markup = buttons
    await master.tap(menu, "Wednesday")
    assert len(await campaigns.campaigns_of(club, master.id)) == 1


async def test_the_master_lets_in_an_applicant_and_replaces_the_link(telegram, siege, master):
    invite = await master.asks("/invite", "this invite")
    await master.tap(invite, "Approve each player")
    green = telegram.person("Green", language="en")
    await green.asks(f"/start {siege.invite}", "I have asked the master")
    await green.asks("/move North", "not playing")
    await master.tap(await master.gets("Green asks to join"), "Let in")
    await green.gets("You are in the campaign")

    await master.tap(invite, "Replace the link")
    late = telegram.person("Late", language="en")
    await late.asks(f"/start {siege.invite}", "no longer works")
    assert set((await siege.stored()).members) == {2, 3, green.id}


async def test_a_player_leaves_and_another_is_taken_out(siege, master, red, blue):
    await red.tap(await red.asks("/leave", "Leave this campaign?"), "Leave the campaign")
    await master.gets("Red is no longer playing")
    menu = await master.asks("/players", "Choose a player")
    await master.tap(menu, "Blue")
    await master.tap(menu, "Take out")
    assert "Take Blue out of the campaign?" in menu.text
    await master.tap(menu, "Back")
    assert blue.id in (await siege.stored()).members
    await master.tap(menu, "Take out")
    await master.tap(menu, "Yes, take out")
    await blue.gets("taken you off")
    assert not (await siege.stored()).members


async def test_only_the_master_links_a_topic_and_the_news_comes_there(telegram, siege, master, red):
    group = telegram.group("Club", master, red, topics=[7])
    await red.asks("/link", "Only a campaign’s master", to=group, topic=7)
    await master.asks("/link", "Linked", to=group, topic=7)
    invite = await master.asks("/invite", "this invite")
    assert "group" not in invite.text + str(invite.labels)
    await master.asks("/news The bridge is down", "on its way")
    assert (await group.gets("The bridge is down")).topic == 7
    await master.asks("/unlink", "Unlinked", to=group)
    assert (await siege.stored()).group is None


async def test_an_anonymous_admin_links_the_group_by_a_button(telegram, siege, master, red):
    group = telegram.group("Club", master, red)
    asked = await master.asks(f"/start link_{siege.id}", to=group, anonymously=True)
    label = asked.labels[0]
    assert "Only a campaign’s master" in await red.tap(asked, label)
    await master.tap(asked, label)
    assert (await siege.stored()).group.chat == group.id
