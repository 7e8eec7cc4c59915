"""The last turn is taken back, whole."""

import pytest

from tests.harness.levies import roster
from tests.harness.transfer import export, upload
from tests.harness.war import force, rewrite


@pytest.fixture
async def war(new_war):
    season = await new_war(force("red-bikes", "0304", "bike"), force("blue-foot", "0802"))
    order = {"path": ["0404", "0504"], "action": "search"}
    await season.red.put(f"{season.map}/forces/red-bikes/order", order)
    await season.blue.put(f"{season.url}/move", {"text": "A note"})
    await season.master.post(f"{season.url}/news", {"text": "It begins"})
    await season.past_deadline()
    return season


async def publish(war, week=1):
    return await war.master.post(f"{war.map}/turns", {"week": week})


async def roll_back(war, turn=1, status=200):
    return await war.master.post(f"{war.map}/rollback", {"turn": turn}, status=status)


async def archives(war):
    news, weeks = await war.red.get(f"{war.url}/news"), await war.red.get(f"{war.url}/weeks")
    return [post["week"] for post in news["news"]], [week["number"] for week in weeks["weeks"]]


async def test_everything_returns_to_the_moment_before_publishing(war):
    async def seen():
        return [await p.get(url) for p in (war.red, war.blue) for url in (war.map, war.url)]

    before, published = await seen(), await publish(war)
    await war.red.put(f"{war.map}/forces/red-bikes/order", {"path": ["0404"]})
    await war.red.post(f"{war.map}/offers", {"to": "blue"})
    await war.blue.put(f"{war.url}/move", {"text": "Later"})
    await war.master.post(f"{war.url}/news", {"text": "Later"})
    disband = {"week": 2, "corrections": [{"kind": "disband", "force": "blue-foot"}]}
    await war.master.post(f"{war.map}/corrections", disband)
    losses = " ".join((await war.master.get(f"{war.map}/rollback"))["losses"])
    assert "week 2: 1." in losses and "Blue" in losses and "news" in losses

    await roll_back(war)
    assert await seen() == before
    assert await archives(war) == ([1], [])
    assert (await war.red.get(f"{war.map}/story"))["turns"] == []
    await war.red.get(f"{war.map}/story/1", status=404)
    [entry, *_] = (await war.red.get(f"{war.url}/journal"))["entries"]
    assert entry["text"] == "Rolled back turn 1."
    assert "rolled back turn 1" in (await war.told(war.blue, "rolled_back"))[0]
    assert await publish(war) == published  # With the same dice.
    assert await archives(war) == ([2, 1], [1])
    chapter = await war.red.get(f"{war.map}/story/1")
    assert (len(chapter["news"]), chapter["sequel"]) == (1, [])


async def test_turns_go_back_one_by_one_and_a_repeat_takes_no_more(war):
    await roll_back(war, 0, status=409)
    await publish(war)
    await war.past_deadline()
    for _ in range(2):
        await publish(war, 2)
        await war.red.post(f"{war.map}/rollback", {"turn": 2}, status=404)
        await roll_back(war, 1, status=409)
        await roll_back(war, 2)
        await roll_back(war, 2, status=409)
    assert await archives(war) == ([2, 1], [1])
    assert (await roll_back(war, 1))["known"]["turn"] == 1
    await war.master.get(f"{war.map}/rollback", status=409)


async def test_what_was_written_for_the_undone_week_is_refused_even_once_extended(war):
    await publish(war)
    await roll_back(war)
    await war.master.post(f"{war.url}/extension", {"hours": 24})
    order = f"{war.map}/forces/blue-foot/order"
    refusal = await war.blue.put(order, {"week": 2, "path": ["0803"]}, status=409)
    assert "rolled back" in refusal["error"]["message"]
    await war.blue.put(f"{war.url}/move", {"week": 2, "text": "Late"}, status=409)
    await war.blue.put(order, {"week": 1, "path": ["0803"]})


async def test_players_their_commands_and_a_skipped_week_stay_as_they_are(war):
    await publish(war)
    await war.master.put(f"{war.url}/players/4/faction", {"faction": "red"})
    handed = {"kind": "force", "force": "red-bikes", "player": 4}
    await war.master.post(f"{war.map}/corrections", {"week": 2, "corrections": [handed]})
    await war.master.post(f"{war.url}/skip")
    deadline = await war.deadline()
    await roll_back(war)
    assert (await war.green.get(war.map))["commands"] == ["red-bikes"]
    await publish(war)
    assert await war.deadline() == deadline


@pytest.mark.parametrize("lost", [[], ["red-bikes"]])
async def test_forces_stay_with_the_last_heir_even_those_lost_since(war, caller, lost):
    await publish(war)
    for id in lost:
        disband = {"week": 2, "corrections": [{"kind": "disband", "force": id}]}
        await war.master.post(f"{war.map}/corrections", disband)
    for player, heir in ((2, caller(5, "Heir")), (5, caller(6, "Next"))):
        await war.join(heir)
        await war.master.post(f"{war.url}/players/{player}/replacement", {"heir": heir.id})
    await war.blue.post(f"{war.url}/leave")
    await roll_back(war)
    assert (await war.stored()).on_map.position.force("red-bikes").player == heir.id
    vacancies = (await war.master.get(war.url))["desk"]["vacancies"]
    assert [seat["name"] for seat in vacancies] == ["Blue"]


async def test_a_latecomers_force_returns_to_the_hex_that_the_master_chose(war):
    await publish(war)
    levy, picks = (
        f"{war.map}/levies/{war.green.id}",
        [{"roster": await roster(war.green), "unit": 0}],
    )
    await war.green.post(f"{levy}/units", {"picks": picks})
    await war.green.post(f"{levy}/submission")
    await war.master.post(f"{levy}/approval", {"at": "0106"})
    for _ in range(2):
        await roll_back(war)
        await publish(war)
        assert [each.at for each in (await war.stored()).forces_of(war.green.id)] == ["0106"]


async def test_a_master_who_plays_learns_no_secret_and_cannot_rewrite_their_orders(war):
    await publish(war)
    await war.join(war.master)
    await rewrite(war, lambda c: c.with_member(c.member(1).but(faction="green")))
    quiet = await war.master.get(f"{war.map}/rollback")
    await war.red.put(f"{war.map}/forces/red-bikes/order", {"path": ["0404"]})
    assert await war.master.get(f"{war.map}/rollback") == quiet  # C37
    assert (await roll_back(war))["viewer"]["locked"] == ["green"]


async def test_undone_turns_stay_undone_in_an_imported_campaign(war):
    await publish(war)
    await roll_back(war)
    await publish(war)
    url = f"/api/campaigns/{(await upload(war.master, await export(war)))['id']}"
    assert await war.master.get(f"{url}/news") == await war.master.get(f"{war.url}/news")
    assert (await war.master.get(f"{url}/map/story"))["turns"] == [1]
    await war.master.post(f"{url}/map/rollback", {"turn": 1}, status=409)
