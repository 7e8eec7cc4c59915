"""Photos in chat: how they come in, and how they go out."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from bot import my_data
from club.campaigns.usecases.photos import shares, storage
from tests.harness.battles import battle
from tests.harness.photos import upload
from tests.harness.pictures import picture
from tests.harness.war import force

pytestmark = pytest.mark.usefixtures("quick_resizing")


@pytest.fixture
def public_url():
    return None


def jpeg(width):
    return picture("jpeg", (width, 100))


def widths(chat, message):
    return [each.photo["width"] for each in chat.album_of(message) or [message]]


async def news(siege):
    return (await siege.red.get(f"{siege.url}/news"))["news"]


async def results(siege):
    return await siege.red.get(f"{siege.url}/results")


async def test_a_photo_under_news_is_uploaded_once_and_reaches_everyone(siege, master, red, blue):
    master.send_photo(jpeg(200), "/news The <b>gate</b> fell")
    got = [await player.gets("The <b>gate</b> fell") for player in (red, blue)]
    assert [each.photo["width"] for each in got] == [200, 200]
    assert got[0].file is got[1].file
    await master.gets("on its way")
    assert not master.unread


async def test_an_album_is_one_post_wherever_its_caption_is(siege, master, red):
    master.send_album([jpeg(101), jpeg(102), jpeg(103)], "/news Three views", caption_on=1)
    assert widths(red, await red.gets("Three views")) == [101, 102, 103]
    await master.gets("on its way")
    assert (len(await news(siege)), master.unread) == (1, [])


async def test_a_late_part_of_an_album_is_asked_about(siege, master):
    master.send_photo(None, "/news First", media_group_id="7")
    await master.gets("on its way")
    master.send_photo(media_group_id="7")
    assert "News for everyone" in (await master.gets("later than the rest")).labels


async def test_a_prompt_takes_a_file_with_no_caption(siege, master, red):
    await master.asks("/news", "Write the news")
    master.send_photo(picture("png", (300, 100)), as_file=True)
    assert (await red.gets("News")).photo["width"] == 300
    assert [(each["text"], len(each["photos"])) for each in await news(siege)] == [("", 1)]


async def test_a_loose_photo_waits_for_its_addressee_and_a_double_tap_sends_it_once(
    siege, master, red, blue
):
    master.send_photo(jpeg(150))
    asked = await master.gets("What is this photo for?")
    assert not (await storage.listed(siege.club, siege.id)).by_id
    await master.tap(asked, "Answer a player")
    for query in [master.press(asked, "Red") for _ in range(2)]:
        await master.telegram.answer_to(query)
    assert (await red.gets("From the master")).photo["width"] == 150
    assert len((await storage.listed(siege.club, siege.id)).by_id) == 1
    assert not blue.unread


async def test_a_forwarded_photo_goes_on_only_after_a_tap(siege, master, red):
    await master.asks("/news", "Write the news")
    master.send_photo(forward_origin={"type": "hidden_user", "date": 1, "sender_user_name": "X"})
    asked = await master.gets("forwarded")
    assert not await news(siege)
    await master.tap(asked, "Send it as the news")
    assert (await red.gets("News")).photo


async def test_c2_results_gain_photos_which_the_master_gets_at_the_deadline(siege, master, red):
    red.send_photo(jpeg(101), "Итоги субботы: победа")
    first = await red.gets("Photos: 1")
    red.send_photo(jpeg(102))
    await red.tap(await red.gets("What is this photo for?"), "results")
    await red.gets("Photos: 2")
    await red.tap(first, "Remove the photos")
    await red.gets("out of date")
    await red.asks("/results ничья", "Photos: 2")
    assert not any(message.photo for message in master.messages)
    await siege.past_deadline()
    assert widths(master, await master.gets("Red: photos")) == [101, 102]


async def test_a_prompt_stays_open_after_a_photo_that_it_could_not_use(siege, red):
    await red.asks("/results")
    red.send_photo(b"broken")
    await red.gets("Left out photo 1")
    await red.asks("a draw", "Your results are in")


async def test_an_edited_caption_is_asked_about_and_a_reaction_is_not(siege, red):
    said = red.send_photo(None, "/results won")
    await red.gets("Photos: 1")
    red.react(said)
    red.report_edit(said, caption="/results lost", edit_date=red.telegram.date())
    await red.tap(await red.gets("Editing a message"), "Replace the results")
    assert "lost" in (await red.gets("Photos: 1")).text
    assert not red.unread


async def test_photos_taken_off_the_results_are_deleted(siege, red):
    red.send_photo(None, "/results won")
    await red.tap(await red.gets("Photos: 1"), "Remove the photos")
    assert [(await results(siege))[key] for key in ("text", "photos")] == ["won", []]
    assert not (await storage.listed(siege.club, siege.id)).by_id


async def test_what_cannot_be_kept_is_named_and_the_text_is_not_lost(siege, master, red):
    master.send_album([b"not a picture", jpeg(120), jpeg(130)[:300]], "/news Mixed")
    said = (await master.gets("Left out photo 1")).text
    assert "WebP file. Try sending it as a photo" in said and "Left out photo 3" in said
    assert widths(red, await red.gets("Mixed")) == [120]

    master.send_video("/news A clip")
    await master.gets("only photos")
    await red.gets("A clip")
    master.send_file("rules.pdf", b"%PDF-1.7", caption="/news A file")
    await master.gets("only photos")
    await red.gets("A file")
    master.send_video()
    await master.gets("only text, photos")
    assert not [each for each in master.unread if "only photos" in each.text]

    red.send_photo(None, "/move north")
    await red.gets("north")
    await red.gets("I have not kept the photos")


async def test_an_eleventh_photo_and_a_full_share_are_refused_aloud(siege, red, monkeypatch):
    red.send_album([jpeg(100 + n) for n in range(11)], "/results many")
    await red.gets("Photos: 10")
    await red.tap(await red.gets("What is this photo for?"), "results")
    await red.gets("10 photos at most")
    monkeypatch.setattr(shares, "LARGEST_SHARE", 10)
    red.send_photo(None, "/results one more")
    await red.gets("You can keep 10 photos")
    await red.gets("one more")
    assert len((await results(siege))["photos"]) == 10


async def test_a_long_text_goes_whole_and_once_though_its_photos_fail(siege, telegram, red, blue):
    await siege.master.delete(f"{siege.url}/players/{blue.id}")
    photos = [await upload(siege.master, siege.url, jpeg(width)) for width in (101, 102)]
    telegram.fail("sendMediaGroup", 502, times=2)
    await siege.master.post(f"{siege.url}/news", {"text": "word " * 300, "photos": photos})
    await telegram.until(lambda: len(telegram.called("sendMediaGroup")) == 2)
    await siege.club.store.jobs.deliver(red.id, "without waiting for the next try")
    await telegram.until(lambda: red.messages[-1].album)
    text, *album = red.unread
    assert (text.text.count("word"), [each.text for each in album]) == (300, ["", ""])


async def test_a_file_id_that_telegram_has_forgotten_is_uploaded_again(siege, red):
    photo = await upload(siege.master, siege.url)
    await storage.keep_file_ids(siege.club, siege.id, {photo: "another bot's"})
    await siege.master.post(f"{siege.url}/news", {"text": "Again", "photos": [photo]})
    assert (await red.gets("Again")).photo


async def test_a_chat_that_takes_no_photos_gets_the_words(siege, master, red):
    red.takes_photos = False
    master.send_photo(None, "/news Words")
    assert "did not take the file" in (await red.gets("Words")).text


@pytest.fixture
async def war(bot, master, red, blue, new_war):
    fighters = force("red-a", "0303"), force("blue-a", "0303")
    war = await new_war(*fighters, battles=(battle(*fighters),))
    for player in (red, blue):
        await player.gets("You are in the campaign")
    return war


async def test_c1_a_briefing_is_written_and_read_in_chat(war, master, red, blue):
    master.send_album([jpeg(101), jpeg(102)], "/briefing Hold the gate")
    menu = await master.gets("Which faction")
    await master.tap(menu, "Red")
    assert widths(red, await red.gets("Hold the gate")) == [101, 102]

    await master.tap(await master.gets("Whose is next?"), "✓ Red")
    outdated = await master.gets("Hold the gate")
    master.send_photo(jpeg(103))
    await master.gets("Whose is next?")
    await red.gets("Hold the gate")
    await master.tap(outdated, "Remove the photos")
    await master.gets("out of date")

    await red.asks("/briefing", "Briefing: Red\nHold the gate")
    assert widths(red, await red.gets()) == [101, 102, 103]
    await red.asks("/briefing Mine", "Only the master")
    await blue.asks("/briefing", "nothing yet")
    assert not any(message.photo for message in blue.messages)


async def test_c34_a_loose_photo_becomes_a_battles_mission(war, master, red):
    master.send_photo(jpeg(140), "Deploy as drawn")
    menu = await master.gets("What is this photo for?")
    await master.tap(menu, "Mission")
    await master.tap(menu, "0303")
    assert (await red.gets("Deploy as drawn")).photo["width"] == 140
    await red.asks("/battle", "Deploy as drawn")
    assert (await red.gets()).photo["width"] == 140

    await master.tap(menu := await master.asks("/mission", "Which mission?"), "0303")
    await master.tap(menu, "Remove the photos")
    assert not (await red.gets("Deploy as drawn")).photo


async def test_c39_a_special_mission_gains_a_photo_in_chat(war, master, red):
    for at, hidden in (("0101", False), ("0102", True)):
        await war.master.post(f"{war.map}/missions", {"at": at, "name": "Ruin", "hidden": hidden})
    await master.tap(await master.asks("/mission", "Which mission?"), "0101")
    master.send_photo(jpeg(160), "Dig here")
    await master.gets("Saved: Ruin")
    menu = await red.asks("/mission", "Which mission?")
    assert menu.labels == ["Ruin · 0101", "Back"]
    await red.tap(menu, "Ruin")
    assert "Dig here" in menu.text
    assert red.messages[-1].photo["width"] == 160


async def test_the_oldest_photos_make_room_once_for_a_double_tap(siege, red):
    photos = [await upload(siege.red, siege.url) for _ in range(12)]
    menu = await red.asks("/photos", "12 of 50")
    for query in [red.press(menu, "Delete the oldest: 10") for _ in range(2)]:
        await red.telegram.answer_to(query)
    assert [*(await storage.listed(siege.club, siege.id)).by_id] == photos[10:]


async def test_own_data_that_photos_have_made_large_comes_zipped(siege, red, monkeypatch):
    monkeypatch.setattr(my_data, "LARGEST_UNZIPPED", 100)
    photo = await upload(siege.red, siege.url)
    await red.tap(await red.asks("/mydata"), "Download")
    archive = ZipFile(BytesIO((await red.gets()).file.content))
    assert photo.encode() in archive.read(archive.namelist()[0])
