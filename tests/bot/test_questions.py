import pytest

from bot.campaigns.questions import ADDRESSED
from tests.harness.delivery import until_delivered

SCOUTS = "Мастер, а скауты могут перейти реку?"


@pytest.fixture
def public_url():
    return None


async def test_a_question_arrives_at_once_and_each_goes_on_by_replying(siege, master, red, blue):
    await red.asks("/move North", "Your move is in")
    await red.asks("/move", "Write this week’s move")
    sent = await red.asks(SCOUTS, "The master has your question")
    asked = await master.gets(SCOUTS)
    assert "Red asks" in asked.text
    await red.asks("The Volga, I mean", "The master has your question", reply_to=sent)
    await master.gets("The Volga")
    assert "Questions (1)" in (await master.asks("/campaign", "Handed in")).labels

    await master.asks("/news", "Write the news")
    redis = siege.club.store.redis  # As if Telegram's answer, with the message's id, had been lost.
    await until_delivered(siege, master)
    await redis.delete(*await redis.keys(f"*reply-{asked.id}"))
    done = await master.asks("Only by a bridge", "on its way to Red", reply_to=asked)
    answer = await red.gets("Only by a bridge")
    assert SCOUTS in answer.text
    red.send_photo(reply_to=answer)
    photo = await master.gets("Red asks")
    assert photo.photo
    await master.tap(photo, "Needs no answer")
    await master.gets("No question waits")

    await master.tap(done, "Make it a house rule")
    wording = (await master.gets("without the name")).text
    assert f"{SCOUTS}\nThe Volga, I mean\nOnly by a bridge" in wording
    preview = await master.asks("Rivers are crossed by bridges", "without the name")
    await master.tap(preview, "Send it to everyone")
    await blue.gets("Rivers are crossed by bridges")
    assert not any("Volga" in each.text or "Red" in each.text for each in blue.messages)
    stored = await siege.stored()
    assert [rule.text for rule in stored.house_rules] == ["Rivers are crossed by bridges"]
    assert (stored.sheet(2).move.text, stored.latest_news) == ("North", None)


async def test_other_ways_to_ask(siege, master, red):
    await siege.past_deadline()
    choice = await red.asks("Can tanks swim?", "What is this?")
    assert choice.labels[0] == "Ask the master"
    await red.tap(choice, "Ask the master")
    await master.tap(await master.gets("Can tanks swim?"), "Reply")
    await master.asks("No", "on its way to Red")

    await red.asks("/ask", "Write your question")
    await red.asks("And bikes", "The master has your question")
    await master.gets("And bikes")

    await siege.master.post(f"{siege.url}/players/2/answers", {"text": "You meet Blue"})
    answer = await red.gets("You meet Blue")
    await until_delivered(siege, red)
    await red.asks("Where", "The master has your question", reply_to=answer)
    listed = await master.asks("/questions", "wait for an answer: 2")
    assert listed.labels[:3] == ["Red: And bikes", "Red: Where", "✓ Red: Can tanks swim?"]


async def test_a_master_who_plays_against_me_is_asked_only_after_a_tap(bot, new_war, master, red):
    war = await new_war()
    await war.join(war.master)
    await war.master.put(f"{war.url}/players/1/faction", {"faction": "blue"})
    warning = await red.asks(SCOUTS, "plays against you")
    assert not (await war.stored()).questions
    await red.tap(warning, "Ask the master")
    await master.gets(SCOUTS)
    await red.asks("/ask Is my spy safe?", "plays against you")
    await red.asks("/ask", "plays against you")
    await red.asks("When do we play?", "The master has your question")
    assert len((await war.stored()).questions) == 2


@pytest.mark.parametrize(
    ("text", "addressed"),
    [
        (SCOUTS, True),
        ("Привет, мастер! Когда играем?", True),
        ("мастер а можно в горы?", True),
        ("Можно в горы, мастер?", True),
        ("Вопрос: как считать потери", True),
        ("Master, can scouts swim?", True),
        ("Мастер, иду на север", False),
        ("Мастер, как дела?\nГлавные силы в 0309", False),
        ("Главные силы в 0309?", False),
        ("Мастерская наша?", False),
    ],
)
def test_only_a_plain_question_goes_without_a_tap(text, addressed):
    assert bool(ADDRESSED.fullmatch(text)) is addressed
