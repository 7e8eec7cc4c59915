"""What reaches the chats when a turn is published."""

import pytest

from club.campaigns.engine import commit, publishing
from club.campaigns.model import draft
from club.campaigns.model.campaign import Group
from club.campaigns.model.names import Names
from club.campaigns.model.notices.published import TurnMapPhoto, TurnReport
from club.campaigns.model.notices.week import NewsPosted
from club.campaigns.model.reports import Report
from club.campaigns.usecases import groups
from club.campaigns.usecases.visit import Visit
from club.context import Actor
from rules.campaign.orders import Order
from templates.languages import voice
from tests.harness.war import FLAGS, force, rewrite

TAKE_THE_GATE = Order(force="red-guard", path=["0504"])
SNEAK = Order(force="blue-ghosts", path=["0801"], action="search")


@pytest.fixture
def group(telegram, master):
    return telegram.group("Club", master)


@pytest.fixture
def war(bot, new_war, group, red, blue):
    """Past the deadline, with these forces as well as the two that have orders."""

    async def begin(*forces, orders=(), **position):
        usual = force("red-guard", "0404"), force("blue-ghosts", "0802", spy=True)
        season = await new_war(*usual, *forces, **position)
        given = {order.force: order for order in (TAKE_THE_GATE, SNEAK, *orders)}
        await season.past_deadline()
        linked = {"group": Group(chat=group.id), "language": "en"}
        await rewrite(season, lambda c: c.with_war(orders=given).but(**linked))
        return season

    return begin


async def publish(season, then=lambda step: step):
    def decide(step):
        return then(publishing.publish(step, voice("en")))

    await commit.commit(season.club, season.id, decide, lambda campaign: campaign)


async def test_each_gets_one_message_with_their_map_and_the_group_a_digest(war, red, blue, group):
    season = await war()
    await publish(season)

    report, theirs = await red.gets("report on turn 1"), await blue.gets("report on turn 1")
    digest = await group.gets("turn 1 is over")
    assert "“Red-Guard” moved from hex 0404 to 0504 (The Gate).\n" in report.text
    assert "Upkeep: 100 of 1300." in report.text
    assert report.button("Open the map")["web_app"]["url"].endswith(f"{season.id}/map")
    assert "needs 5+" in theirs.text
    assert "Standings\nRed: 2 places, 1300 points" in digest.text
    for message in (report, theirs, digest):
        assert message.text.count("“Red” took “The Gate” (0504).") == 1
    assert len({message.file.content for message in (report, theirs, digest)}) == 3
    assert "The Gate" in (await season.stored()).latest_news.text
    assert not any("Ghosts" in message.text for message in (*red.messages, *group.messages))

    entry = (await season.red.get("/api/inbox"))["notices"][0]
    assert await season.red.get(entry["map"]) == report.file.content
    await season.master.post(f"{season.map}/rollback", {"turn": 1})
    await publish(season)
    await season.red.get(entry["map"], status=404)
    assert (await red.gets("report on turn 1")).file


async def test_why_under_a_report_opens_the_rules_that_it_rests_on(war, blue):
    await publish(await war())
    await blue.tap(await blue.gets("report on turn 1"), "Why?")
    await blue.tap(await blue.gets("Which rule?"), "Search")
    await blue.gets("C21. Search")


async def test_a_battle_is_told_only_to_those_in_it(war, red, blue, group):
    season = await war(force("green-wall", "0504"))
    await publish(season)
    report = await red.gets("0504 (The Gate): you attack “Green” (Green). Points: 100 against 100.")
    assert "0504" not in (await blue.gets("report on turn 1")).text
    assert "0504" not in (await group.gets("No place changed hands")).text
    await red.tap(report, "Battle brief")
    await red.gets("Green-Wall-0")
    await season.master.post(f"{season.map}/rollback", {"turn": 1})
    await red.gets("Your battles that are off for now: 0504.")
    assert "0504" not in (await blue.gets("rolled back")).text


async def test_a_long_message_is_shortened_and_a_button_gives_it_whole(war, red, master, group):
    name, news = "<b>&amp;{force} " + "x" * 70, "Гром 🔥 <гремит>.\n\n" * 90 + "The end."
    forces = [force(f"red-{n}", "0101", points=1).but(name=f"{name}{n}") for n in range(45)]
    season = await war(*forces, orders=[Order(force=f.id, path=["0102"]) for f in forces])
    draft = await season.master.get(f"{season.map}/draft/texts")
    texts = {"version": draft["version"], "news": news}
    await season.master.put(f"{season.map}/draft/texts", texts)
    await publish(season)

    short = await red.gets("This is shortened")
    assert short.file and short.text.count("[…]") == 3
    assert all(part in short.text for part in ("Due from you by", "What happened", "News\nГром"))
    await red.tap(short, "Read it all")
    await red.gets("The end.")
    told = "".join(message.text for message in red.messages)
    assert all(f"“{each.name}” moved" in told for each in forces)

    digest = await group.gets("This is shortened")
    assert "Red: 2 places" in digest.text
    data = digest.button("Read it all")
    await red.tap(digest, "Read it all")
    assert news in (await group.gets("The end.")).text
    assert data not in digest.buttons


async def test_a_turn_that_is_gone_loses_only_its_picture(war, red):
    def forget(step):
        return step.to(step.campaign.with_war(played={})).tell(red.id, NewsPosted(text="Later"))

    await publish(await war(), forget)
    await red.gets("report on turn 1")
    await red.gets("Later")
    assert not any(message.file for message in red.messages)


async def test_the_words_arrive_when_the_map_cannot_be_drawn(war, red, monkeypatch):
    async def fail(*_):
        raise OSError

    monkeypatch.setattr("templates.map.picture._draw", fail)
    await publish(await war())
    assert not (await red.gets("“Red-Guard” moved")).file


async def test_a_group_that_forbids_photos_still_gets_words(war, group, master):
    group.takes_photos = False
    await publish(await war())
    assert "did not take the file" in (await group.gets("“Red” took “The Gate”")).text
    await master.gets("Check that I may send photos there")
    master.takes_photos = False
    await master.asks("/map", "did not take the file")


@pytest.mark.parametrize("plays", [False, True])
async def test_only_a_master_who_does_not_play_hears_who_is_over_upkeep(new_war, plays):
    season = await new_war(force("blue-horde", "0802", points=1500), flags=FLAGS)
    if plays:
        await rewrite(season, lambda c: c.with_member(c.member(2).but(id=1)))
    await season.past_deadline()
    await publish(season)
    assert any("1500" in html for html in await season.told(season.master)) is not plays
    assert "1500 of 1000" in (await season.told(season.blue, "turn_report"))[0]


async def test_the_masters_own_words_replace_the_drafted_ones(new_war):
    season = await new_war(force("red-guard", "0504"))

    def decide(step):
        turn = draft.draft_turn(step.campaign)
        return publishing.send_reports(
            step, turn, voice("en"), "All is calm.", {"red": "Fog <falls>."}
        )

    await commit.commit(season.club, season.id, decide, lambda campaign: campaign)
    [report] = await season.notices(season.red, "turn_report")
    assert "0504" not in report.model_dump_json(include={"facts": {"report"}})
    assert "Fog &lt;falls&gt;." in (await season.told(season.red, "turn_report"))[0]
    assert "Nothing to report" in (await season.told(season.blue, "turn_report"))[0]
    assert (await season.stored()).latest_news.text == "All is calm."


async def test_map_shows_ones_own_in_private_and_the_public_one_in_a_group(
    war, telegram, red, group
):
    season = await war()
    await groups.link(Visit(season.club, Actor(1, "Master"), season.id), Group(chat=group.id))
    red.say("/map")
    group.post(red.user, "/map")

    def photos():
        sent = [m.file.content for m in (*red.messages, *group.messages) if m.file]
        return len(sent) == 2 and sent

    own, public = await telegram.until(photos, lambda: "two photos", 20)
    assert own == await season.red.get(f"{season.map}/picture") != public


async def test_the_master_lets_the_group_hear_of_battles(war, master, group):
    season = await war(force("green-wall", "0504"))
    setting = await master.asks("/digest", "Battles are secret")
    await master.tap(setting, "Announce battles")
    await master.gets("who fights whom")
    await publish(season)
    await group.gets("0504 (The Gate): “Green” (Green) — “Red” (Red)")


async def test_what_was_sent_in_parts_before_still_goes(war, red):
    season = await war()
    await publish(season)
    await red.gets("report on turn 1")
    report = Report(names=Names(factions={}, places={}), events=())
    old = TurnReport(turn=1, report=report, text="Old words", deadline=season.clock())

    def tell(step):
        return step.tell(red.id, old).tell(red.id, TurnMapPhoto(turn=1, faction="red"))

    await commit.commit(season.club, season.id, tell, lambda campaign: campaign)
    assert not (await red.gets("Old words")).file
    assert (await red.gets("map after turn 1")).file
