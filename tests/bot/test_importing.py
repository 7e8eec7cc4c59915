import json

import pytest

from tests.harness.catalogue_sets import add_set
from tests.harness.telegram.faults import json_reply

LIST = "HQ:\nTom & Jerry 135\nTroops:\nScouts 55\nask Boris\nTotal: 190"
FORWARDED = {"forward_origin": {"type": "hidden_user", "date": 1, "sender_user_name": "Boris"}}


@pytest.fixture
def rosters(bot, caller, red):
    async def kept():
        app = caller(red.id, red.name)
        listed = (await app.get("/api/rosters"))["lists"]
        return [await app.get(f"/api/rosters/{each['id']}") for each in listed]

    return kept


async def replies(red, preview, text, words):
    """The answer is an edit of the preview."""
    assert await red.asks(text, words) is preview


async def move(siege):
    return (await siege.red.get(siege.url))["me"]["sheet"]["move"]["text"]


async def test_a_file_is_previewed_asked_about_and_kept(red, rosters):
    red.send_file("Fifth company.txt", LIST.encode())
    preview = await red.gets("What type is “Tom & Jerry”?")
    assert "2 units · 190 pts\nThe sum matches" in preview.text
    assert "Lines not read\n5: ask Boris" in preview.text
    for label in ("Vehicle", "Undo the last answer", "Bike"):
        await red.tap(preview, label)
    assert "What type is “Scouts”? Left to answer: 1." in preview.text
    assert await rosters() == []

    await red.tap(preview, "the rest are infantry")
    [roster] = await rosters()
    assert roster["name"] == "Fifth company"
    assert [unit["type"] for unit in roster["units"]] == ["bike", "infantry"]
    assert preview.button("Open the roster")["web_app"]["url"].endswith(roster["id"])


async def test_messages_forwarded_together_are_one_list_kept_once(red, rosters):
    red.say("HQ:\nCaptain 135", **FORWARDED)
    red.say("Troops:\nScouts 55", **FORWARDED)
    first = await red.gets("1 unit")
    whole = await red.gets("Read together from 2 messages")
    await red.tap(first, "set the types later")
    assert "2 units" in first.text
    assert await rosters() == []
    for preview in (first, whole):
        await red.tap(preview, "set the types later")
    [roster] = await rosters()
    assert [unit["type"] for unit in roster["units"]] == [None, None]


async def test_the_preview_of_a_long_list_fits_one_message(bot, red):
    await red.asks("/import", "Send a file")
    red.send_file("horde.txt", "\n".join([f"{'Very ' * 18}big mob 30"] * 400).encode())
    preview = await red.gets("400 units")
    assert "more" in preview.text
    assert preview.button("Keep")


async def test_c2_a_list_under_a_heading_or_in_answer_is_the_move(siege, red):
    await red.asks(f"This week's move\n{LIST}", "Your move is in")
    await red.asks("/move", "Write this week’s move")
    await red.asks(f"{LIST}\nnorth", "Your move is amended")
    assert await move(siege) == f"{LIST}\nnorth"


async def test_c2_a_doubtful_text_is_asked_about(siege, red):
    question = await red.asks("Captain 135\nScouts 55", "What is this?")
    await red.tap(question, "An army list")
    preview = await red.gets("2 units")
    await red.tap(preview, "This is not an army list")
    await red.tap(await red.gets("What is this?"), "move")
    assert await move(siege) == "Captain 135\nScouts 55"


async def test_c2_a_file_that_is_no_roster_keeps_its_caption(siege, red):
    red.send_file("map.pdf", b"%PDF-1.7", caption="north")
    await red.gets("This is a PDF")
    await red.tap(await red.gets("only the caption"), "move")
    assert await move(siege) == "north"


async def test_a_self_hosted_servers_file_is_read_from_its_folder(
    bot, telegram, red, tmp_path, caplog
):
    telegram.local_folder = tmp_path
    red.send_file("list.txt", LIST.encode())
    await red.gets("2 units")

    (elsewhere := tmp_path / "private.txt").write_text(LIST)
    for path in (elsewhere, tmp_path / telegram.token / ".." / elsewhere.name, "documents/file"):
        file = {"file_id": "a", "file_unique_id": "a", "file_path": str(path)}
        telegram.fail("getFile", json_reply(200, ok=True, result=file))
        red.send_file("list.txt", b"HQ")
        await red.gets("cannot fetch files, only text")
    assert "--local" in caplog.text
    assert telegram.token not in caplog.text


@pytest.mark.parametrize(
    ("size", "words"), [(5 * 2**20 + 1, "the limit is 5 MB"), (10, "Send it again")]
)
async def test_a_file_that_cannot_be_fetched_is_refused(bot, red, size, words):
    red.say(document={"file_id": "gone", "file_unique_id": "gone", "file_size": size})
    await red.gets(words)


async def test_a_line_is_mended_in_the_one_message(red, rosters):
    preview = await red.asks(f"/import {LIST}", "Lines not read")
    await red.tap(preview, "5: ask Boris")
    await red.tap(preview, "A unit")
    await red.tap(preview, "Role")
    await red.tap(preview, "Heavy Support")
    await replies(red, preview, "Boris & Co x3 90", "Boris & Co ×3 — 90 · Heavy Support")
    assert "3 units · 280 pts" in preview.text
    assert "Lines not read" not in preview.text

    for label in ("Mend a line", "4: Scouts", "Wargear of the unit above", "Wargear of the unit"):
        await red.tap(preview, label)
    await replies(red, preview, "5", "2 units · 230 pts")
    await red.tap(preview, "the rest are infantry")
    [roster] = await rosters()
    units = [(unit["name"], unit["models"], unit["points"]) for unit in roster["units"]]
    assert units == [("Tom & Jerry", 1, 140), ("Boris & Co", 3, 90)]
    assert red.messages == [preview]


async def test_answers_stay_with_their_units_when_a_line_goes(red, rosters):
    preview = await red.asks("/import Captain 135\nRiders 90\nScouts 55", "3 units")
    for label in ("Infantry", "Bike", "Mend a line", "1: Captain", "Skip the line", "Back"):
        await red.tap(preview, label)
    assert "Riders — 90 · Other units, bike" in preview.text
    for label in ("Mend a line", "1: Captain", "As it was read", "Back", "set the types later"):
        await red.tap(preview, label)
    [roster] = await rosters()
    assert [unit["type"] for unit in roster["units"]] == ["infantry", "bike", None]


async def test_c2_a_reply_to_the_preview_is_never_the_move(siege, red):
    await red.asks("This week's move\nnorth", "Your move is in")
    preview = await red.asks(f"/import {LIST}", "2 units")
    await red.tap(preview, "5: ask Boris")
    for text in ("This week's move: south", "Tank 100\nTruck 35"):
        await red.asks(text, "I am waiting for one line")
    await replies(red, preview, "Tank 100", "3 units · 290 pts")
    assert await move(siege) == "north"


async def test_a_stale_button_mends_nothing(red, rosters):
    red.say("HQ:\nCaptain 135", **FORWARDED)
    red.say("Troops:\nScouts 55", **FORWARDED)
    first, whole = await red.gets("1 unit"), await red.gets("2 messages")
    await red.tap(first, "Mend a line")
    assert "2 messages" in first.text
    for label in ("Mend a line", "4: Scouts"):
        await red.tap(first, label)
    await red.tap(whole, "set the types later")
    await red.tap(first, "Skip the line")
    assert "The roster is kept" in first.text
    assert [roster["points"] for roster in await rosters()] == [190]


async def test_an_import_left_by_the_release_can_be_mended_and_kept(bot, club, red, rosters):
    preview = await red.asks("/import Captain 135\nScouts 55", "2 units")
    id = int(preview.button("Mend a line")["callback_data"].split(":")[2])
    units = [{"name": "Captain", "points": 135}, {"name": "Scouts", "points": 55}]
    stored = {"id": id, "reading": {"roster": {"units": units}}, "answers": {"1": "bike"}}
    await club.store.redis.set(club.store.keys("preview", f"{red.id}-{id}"), json.dumps(stored))
    for label in ("Jump", "Mend a line", "1: Captain"):
        await red.tap(preview, label)
    await replies(red, preview, "150", "205 pts")
    await red.tap(preview, "Keep the roster")
    [roster] = await rosters()
    assert [(u["points"], u["type"]) for u in roster["units"]] == [(150, "jump"), (55, "bike")]


async def test_a_type_given_before_is_remembered(red, rosters):
    preview = await red.asks("/import Riders 90", "What type is “Riders”?")
    for label in ("Bike", "Keep the roster"):
        await red.tap(preview, label)
    preview = await red.asks("/import riders 120\nScouts 55", "What type is “Scouts”?")
    assert "riders — bike, as in your other rosters" in preview.text
    await red.tap(preview, "the rest are infantry")
    assert [unit["type"] for unit in (await rosters())[0]["units"]] == ["bike", "infantry"]


async def test_the_rest_are_infantry_but_not_a_tank_of_the_catalogue(bot, club, red, rosters):
    await add_set(club)
    preview = await red.asks("/import Scouts 55\nосадный танк «Гром» 150", "What type is “Scouts”?")
    assert "vehicle, as “Осадный танк” in the catalogue" in preview.text
    await red.tap(preview, "the rest are infantry")
    assert [unit["type"] for unit in (await rosters())[0]["units"]] == ["infantry", "vehicle"]


async def test_a_line_of_two_units_names_both(bot, red):
    await red.asks("/import Scouts 55\nGuards 140, Truck 35", "2: Guards + Truck — 175")
