"""Who may see a photo (C37), how many are kept, and when they go."""

import json
from base64 import b64decode

import pytest

from club import backups
from club.campaigns.model.photos import Photo, PhotoList
from club.campaigns.usecases.photos import sending, shares
from tests.harness import transfer
from tests.harness.battles import battle, play, publish
from tests.harness.photos import fetched, try_upload, upload
from tests.harness.war import force, rewrite

pytestmark = pytest.mark.usefixtures("quick_resizing")


@pytest.fixture
async def war(new_war):
    fighters = force("red-a", "0303"), force("blue-a", "0303")
    return await new_war(*fighters, force("green-a", "0507"), battles=(battle(*fighters),))


async def readers(war, photo):
    people = ("master", "red", "blue", "green")
    return [who for who in people if await fetched(getattr(war, who), war.url, photo)]


async def stored(club):
    return {id.partition(".")[2] async for id in club.store.ids(Photo)}


async def brief(war, faction, **fields):
    path = f"{war.map}/briefings/{faction}"
    version = (await war.master.get(path))["version"]
    return await war.master.put(path, {"text": "Go", "version": version} | fields)


async def hand_in(war, who):
    photo = await upload(who, war.url)
    await who.put(f"{war.url}/results", {"text": "won", "photos": [photo]})
    return photo


async def post_news(war):
    photo = await upload(war.master, war.url)
    await war.master.post(f"{war.url}/news", {"text": "", "photos": [photo]})
    return photo


async def inbox_photos(who):
    notices = (await who.get("/api/inbox"))["notices"]
    return [id for each in notices if each["photos"] for id in each["photos"]["ids"]]


async def test_c37_a_photo_is_for_those_who_may_read_its_text(war):
    unsent, answer, briefing, mission = [await upload(war.master, war.url) for _ in range(4)]
    await war.master.post(f"{war.url}/players/3/answers", {"text": "Yes", "photos": [answer]})
    await brief(war, "red", photos=[briefing])
    await war.master.put(f"{war.map}/battles/1-0303/mission", {"text": "", "photos": [mission]})
    news, result = await post_news(war), await hand_in(war, war.red)
    assert await readers(war, unsent) == ["master"]
    assert await readers(war, answer) == ["master", "blue"]
    assert await readers(war, briefing) == ["master", "red"]
    assert await readers(war, mission) == ["master", "red", "blue"]
    assert await readers(war, news) == ["master", "red", "blue", "green"]
    assert await readers(war, result) == ["red"]
    assert await inbox_photos(war.blue) == [news, mission, answer]

    await publish(war)
    assert await readers(war, result) == ["master", "red"]
    assert await readers(war, answer) == ["master", "blue"]

    await war.master.put(f"{war.url}/players/2/faction", {"faction": "green"})
    await war.blue.post(f"{war.url}/leave")
    assert [await readers(war, each) for each in (briefing, mission, answer)] == [["master"]] * 3
    assert (await inbox_photos(war.red), await inbox_photos(war.blue)) == ([news], [])


async def test_c39_a_hidden_mission_and_each_sides_secret(war):
    common, attackers, blues, guards = [await upload(war.master, war.url) for _ in range(4)]
    secrets = {"attackers_photos": [attackers], "garrison_photos": [guards]}
    secrets |= {"factions": {"blue": "Only you"}, "faction_photos": {"blue": [blues]}}
    mission = {"at": "0303", "name": "Ruin", "hidden": True, "photos": [common], "secrets": secrets}
    await war.master.post(f"{war.map}/missions", mission)
    assert await readers(war, common) == ["master"]

    def entered(campaign):
        position = campaign.war.position
        met = position.missions["0303"].but(entered_by=("red", "blue"))
        fight = position.battles[0].but(mission=True)
        return campaign.with_position(missions={"0303": met}, battles=(fight,))

    await rewrite(war, entered)
    assert await readers(war, common) == ["master", "red", "blue"]
    assert await readers(war, attackers) == ["master", "red"]
    assert await readers(war, blues) == ["master", "blue"]
    assert await readers(war, guards) == ["master"]
    assert (await war.blue.get(f"{war.map}/battles/1-0303"))["photos"] == [common, blues]
    await war.master.put(f"{war.map}/missions", mission | {"hidden": False})
    assert "green" in await readers(war, common)


async def test_c39_an_unopposed_winner_gets_the_missions_photos(war):
    common, secret = [await upload(war.master, war.url) for _ in range(2)]
    mission = {"at": "0407", "name": "Ruin", "hidden": True, "photos": [common]}
    await war.master.post(
        f"{war.map}/missions", mission | {"secrets": {"attackers_photos": [secret]}}
    )
    await play(war, green=["0407"])
    assert (await inbox_photos(war.green), await inbox_photos(war.red)) == ([common, secret], [])


async def test_c37_a_master_who_plays_does_not_see_a_rivals_though_they_sent_it(war):
    briefing = await upload(war.master, war.url)
    await brief(war, "blue", photos=[briefing])
    result = await hand_in(war, war.blue)
    await rewrite(war, lambda c: c.with_member(c.person(1).but(faction="red")))
    await war.past_deadline()
    assert [await readers(war, each) for each in (briefing, result)] == [["blue"], ["blue"]]
    await rewrite(war, lambda campaign: campaign.with_locked(1))
    assert "master" in await readers(war, result)


async def test_nobody_attaches_or_takes_back_anothers_photo(war, new_season):
    reds, elsewhere = await upload(war.red, war.url), await new_season()
    results = f"{war.url}/results"
    refusals = [
        await war.blue.put(results, {"text": "", "photos": [id]}, status=422)
        for id in (reds, "0" * 24, await upload(war.blue, elsewhere.url))
    ]
    assert refusals == [refusals[0]] * 3
    await war.master.post(f"{war.url}/news", {"text": "", "photos": [reds]}, status=422)
    await war.blue.delete(f"{war.url}/photos/{reds}")
    assert await readers(war, reds) == ["red"]
    await war.red.delete(f"{war.url}/photos/{reds}")
    assert await readers(war, reds) == []


async def test_c37_a_share_does_not_depend_on_what_others_have_sent(war, monkeypatch):
    monkeypatch.setattr(shares, "PLAYERS_SHARES", 6)
    for who in (war.red, war.blue, war.green):
        statuses = [(await try_upload(who, war.url)).status for _ in range(3)]
        assert statuses == [200, 200, 422]
    for newcomer in map(war.caller, (5, 6, 7)):
        await war.join(newcomer)
        await upload(newcomer, war.url)
    await post_news(war)


async def test_a_photo_that_no_text_took_expires(war, club, clock):
    unsent, late = await upload(war.master, war.url), await upload(war.red, war.url)
    await war.red.put(f"{war.url}/results", {"text": "", "photos": [late], "week": 9}, status=409)
    news = await post_news(war)
    await sending.expire(club, war.id)
    assert await stored(club) == {unsent, late, news}
    clock.now = (await club.store.load(PhotoList, war.id)).wake_at()
    await sending.expire(club, war.id)
    assert await stored(club) == {news}
    assert (await club.store.load(PhotoList, war.id)).wake_at() is None


async def test_a_removed_photo_is_deleted_unless_a_rollback_can_bring_it_back(war, club):
    briefing, mission, drafted = [await upload(war.master, war.url) for _ in range(3)]
    await brief(war, "red", photos=[briefing])
    assert (await brief(war, "red"))["photos"] == [briefing]  # As an older app saves it.
    await war.master.post(f"{war.map}/missions", {"at": "0101", "name": "M", "photos": [mission]})
    texts = await war.master.get(f"{war.map}/draft/texts")
    await war.master.put(f"{war.map}/draft/texts", texts | {"news_photos": [drafted]})
    assert await readers(war, drafted) == ["master"]
    await publish(war)
    assert (await war.red.get(f"{war.map}/story/1"))["news"][0]["photos"] == [drafted]
    assert await inbox_photos(war.green) == [drafted]

    await brief(war, "red", photos=[])
    await war.master.delete(f"{war.map}/missions/0101")
    assert await stored(club) == {mission, drafted}
    assert await readers(war, mission) == []
    await war.master.post(f"{war.map}/rollback", {"turn": 1})
    assert len(await readers(war, mission)) == 4
    assert (await war.red.get(war.map))["briefing_photos"] == {"red": []}


async def test_photos_go_with_a_campaigns_file_and_a_backup(war, club, caller):
    news, result = await post_news(war), await hand_in(war, war.red)
    await upload(war.blue, war.url)
    file = json.loads(await transfer.export(war))
    assert [each["id"] for each in file["logs"]["photos"]] == [news, result]

    file["logs"]["photos"][0]["sender"] = 77  # A stranger to the campaign.
    file["logs"]["photos"].append(file["logs"]["photos"][1] | {"id": "f" * 24})
    heir = caller(9)
    id = (await transfer.upload(heir, json.dumps(file)))["id"]
    url = f"/api/campaigns/{id}"
    assert await fetched(heir, url, f"{news}/thumbnail") and not await fetched(heir, url, result)
    club.now.now = (await club.store.load(PhotoList, id)).wake_at()
    await sending.expire(club, id)
    kept = (await club.store.load(PhotoList, id)).by_id
    assert {photo: each.sender for photo, each in kept.items()} == {news: heir.id, result: 2}
    file["logs"]["photos"][0]["jpeg"] = "AAAA"
    assert "photo" in str(await transfer.upload(heir, json.dumps(file), status=422))

    jpeg, bundles = await fetched(war.red, war.url, result), [b async for b in backups.take(club)]
    await club.store.redis.flushall()
    await backups.restore(club, bundles)
    assert await fetched(war.red, war.url, result) == jpeg


async def test_photos_are_in_their_senders_data_and_are_deleted_with_it(season, club):
    news, reds, blues = (
        await post_news(season),
        *[await hand_in(season, who) for who in (season.red, season.blue)],
    )
    [own] = (await season.red.get("/api/me/export"))["campaigns"][0]["photos"]
    assert b64decode(own["jpeg"]) == await fetched(season.red, season.url, reds)
    await season.red.delete("/api/me")
    assert await stored(club) == {news, blues}

    await season.blue.post(f"{season.url}/leave")
    await season.master.post(f"{season.url}/ending", {})
    await season.master.delete("/api/me")
    assert not await club.store.redis.keys("*{photo*")
