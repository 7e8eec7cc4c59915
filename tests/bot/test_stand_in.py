"""The other tests mean little unless the stand-in refuses what Telegram refuses."""

import asyncio

import pytest
from aiogram.utils.web_app import check_webapp_signature
from aiohttp import ClientSession

from tests.harness.pictures import picture


@pytest.fixture
async def api(telegram):
    async def call(method, **parameters):
        reply = await http.post(f"{telegram.url}/bot{telegram.token}/{method}", json=parameters)
        body = await reply.json()
        return body["result"] if body["ok"] else body["description"]

    async with ClientSession() as http:
        yield call


def button(**action):
    return {"reply_markup": {"inline_keyboard": [[{"text": "Go", **action}]]}}


@pytest.mark.parametrize(
    ("message", "why"),
    [
        ({"text": "🎲" * 2049}, "too long"),
        ({"text": "<b> </b>"}, "is empty"),
        ({"text": "a<br>b"}, "can't parse"),
        ({"text": "<b><i>a</b></i>"}, "can't parse"),
        ({"text": "<b>a"}, "can't parse"),
        ({"text": "1 < 2"}, "can't parse"),
        ({"text": "a&nbsp;b"}, "can't parse"),
        ({"message_thread_id": 7}, "thread not found"),
        ({"chat_id": 5}, "chat not found"),
        (button(callback_data="я" * 33), "BUTTON_DATA_INVALID"),
        (button(web_app={"url": "https://club.example"}), "BUTTON_TYPE_INVALID"),
        (button(url="http://localhost:8080"), "BUTTON_URL_INVALID"),
        (button(), "unallowed"),
    ],
)
async def test_a_bad_message_is_refused(telegram, api, message, why):
    good = {"chat_id": telegram.group("Club").id, "text": "Hi", "parse_mode": "HTML"}
    assert why in await api("sendMessage", **good | message)


async def test_length_is_counted_after_parsing(telegram, api):
    anna = telegram.person("Anna", started=True)
    await api("sendMessage", chat_id=anna.id, text=f"<b>{'&lt;' * 4096}</b>", parse_mode="HTML")
    assert (await anna.gets()).text == "<" * 4096


async def test_the_bot_writes_only_to_those_who_let_it_and_not_too_fast(telegram, api):
    anna = telegram.person("Anna")
    assert "can't initiate" in await api("sendMessage", chat_id=anna.id, text="Hi")
    anna.block()
    assert "blocked" in await api("sendMessage", chat_id=anna.id, text="Hi")
    anna.say("/start")
    telegram.rates.chat = (1, 600)
    await api("sendMessage", chat_id=anna.id, text="Hi")
    assert "retry after" in await api("sendMessage", chat_id=anna.id, text="Hi")


async def test_a_second_poller_or_a_webhook_is_a_conflict(telegram, api):
    first = asyncio.create_task(api("getUpdates", timeout=60))
    await telegram.until(lambda: telegram.poller)
    assert await api("getUpdates") == []
    assert "terminated by other" in await first
    await api("setWebhook", url="https://club.example/hook")
    assert "webhook is active" in await api("getUpdates")


async def test_a_file_that_a_person_sent_can_be_downloaded(telegram, api):
    said = telegram.person("Anna").send_file("army.txt", b"Scouts")
    path = (await api("getFile", file_id=said["document"]["file_id"]))["file_path"]
    async with ClientSession() as http:
        reply = await http.get(f"{telegram.url}/file/bot{telegram.token}/{path}")
        assert await reply.read() == b"Scouts"


async def test_init_data_is_signed_as_aiogram_expects(telegram):
    anna = telegram.person("Анна")
    assert check_webapp_signature(telegram.token, anna.init_data())
    assert not check_webapp_signature(telegram.token, anna.init_data(token="1:other"))


async def test_an_album_is_two_to_ten_photos_with_no_buttons_and_goes_whole(telegram, api):
    red = telegram.person("Red", started=True)
    photo = {"type": "photo", "media": telegram.keep_file("a.png", picture()).id}

    async def send(*media, **more):
        return await api("sendMediaGroup", chat_id=red.id, media=media, **more)

    assert "2 to 10" in await send(photo)
    assert "2 to 10" in await send(*[photo] * 11)
    assert "no reply markup" in await send(photo, photo, **button(callback_data="x"))
    assert "too long" in await send(photo, photo | {"caption": "a" * 1025})
    assert "wrong file identifier" in await send(photo, photo | {"media": "unknown"})
    assert not red.messages
    assert len(await send(photo, photo)) == len(red.album_of(red.messages[0])) == 2
