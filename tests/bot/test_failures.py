"""Only Telegram's own final refusal drops a notice, and the master learns of it."""

import pytest

from store.notices import StoredNotice
from tests.harness.delivery import post, until_unreachable
from tests.harness.process import eventually
from tests.harness.telegram.errors import ApiError
from tests.harness.telegram.faults import json_reply, page, undescribed


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr("bot.delivery.AFTER_AN_OUTAGE", 1)
    monkeypatch.setattr("bot.delivery._pause", lambda waited: 1)
    monkeypatch.setattr("bot.session.RETRY_AFTER", 1)


async def post_pdf(club, chat):
    pdf = StoredNotice(chat=chat.id, kind="armlist_pdf", at=club.now(), facts={"content": None})
    await club.store.mailboxes.post(pdf.but(language="en"), "pdf")


def last_words(chat):
    return [message.text.split()[-1] for message in chat.messages]


async def test_no_page_of_a_proxy_and_no_bare_error_loses_a_notice(bot, telegram, club, red):
    faults = [
        page(502, "Шлюз не отвечает", "cp1251"),
        page(403),
        undescribed(400),
        undescribed(500),
        json_reply(400, message="Not here"),
        page(429),
        page(200),
    ]
    for fault in faults:
        telegram.fail("sendMessage", fault)
    for text in ("first", "second"):
        await post(club, red, text)
    await red.gets("second")
    assert last_words(red) == ["first", "second"]


async def test_a_message_that_went_is_not_sent_again_for_its_strange_copy(bot, telegram, club, red):
    telegram.fail("sendMessage", json_reply(200, ok=True, result={"of_next_year": 1}))
    for text in ("first", "second"):
        await post(club, red, text)
    await red.gets("second")
    assert len(telegram.called("sendMessage")) == 2


@pytest.mark.parametrize("trouble", ["muted", "closed_topics"])
async def test_news_waits_for_a_group_that_is_closed_for_a_while(telegram, siege, master, trouble):
    group = telegram.group("Club", master, topics=[7])
    await master.asks("/link", "Linked", to=group)
    setattr(group, trouble, {None})
    await master.asks("/news Fog", "on its way")
    await until_unreachable(siege, group)
    await master.asks("/missing", "I cannot write to the group")
    setattr(group, trouble, set())
    await group.gets("Fog")
    assert await eventually(lambda: siege.club.store.mailboxes.reachable(group.id))


async def test_a_file_refused_during_a_mute_comes_whole_afterwards(bot, telegram, club, red):
    group = telegram.group("Club", red)
    group.muted = True
    await post_pdf(club, group)
    await telegram.until(lambda: len(telegram.refusals) >= 2)
    group.muted = False
    assert (await group.gets()).file


@pytest.mark.parametrize("public_url", [None])
async def test_a_file_that_is_too_large_holds_up_nothing(bot, telegram, club, red):
    telegram.fail("sendDocument", page(413), times=100)
    await post_pdf(club, red)
    await post(club, red, "Fog")
    await red.gets("Fog")
    assert red.messages[0].text.endswith("Telegram did not take the file.")
    assert len(telegram.called("sendDocument")) == 1


@pytest.mark.parametrize("refusals", [[ApiError(400, "SOMETHING_NEW")], [undescribed(400)] * 2])
async def test_the_master_learns_of_a_final_refusal(telegram, siege, master, red, refusals):
    for refusal in refusals:
        telegram.fail("sendMessage", refusal)
    url = f"{siege.url}/players/{red.id}/answers"
    await siege.master.post(url, {"text": "Secret"})
    told = await master.gets("did not take all of a message for Red")
    assert "Secret" not in told.text
    assert "Secret" in (await siege.red.get("/api/inbox"))["notices"][0]["html"]
    await siege.master.post(url, {"text": "Next"})
    await red.gets("Next")


async def test_a_prompt_is_answered_once_though_the_reply_is_lost(telegram, siege, master):
    await master.asks("/factions", "Name the factions")
    telegram.fail("sendMessage", ApiError(400, "SOMETHING_NEW"))
    master.say("North")
    await master.asks("Are you there", "What is this?")


async def test_a_refused_app_button_costs_only_that_button(telegram, siege, red, caplog):
    telegram.refused_hosts = {"club.example"}
    card = await red.asks("/campaign", "You owe")
    assert "All hold" in card.labels
    assert not any("web_app" in button for button in card.buttons)
    await red.tap(card, "All hold")
    assert "Your move is in" in card.text
    assert "Check PUBLIC_URL" in caplog.text


async def test_a_command_with_the_bots_name_needs_no_second_get_me(bot, telegram, red):
    telegram.fail("getMe", 502)
    await red.asks("/roll@club_bot 2d6", "Total", to=telegram.group("Club", red))
