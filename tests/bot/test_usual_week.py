"""How many messages a usual week with a battle sends, when nobody hurries."""

import asyncio

import pytest

from club.campaigns.engine import commit
from club.campaigns.model.campaign import Group
from club.campaigns.usecases.turns import week
from club.campaigns.usecases.visit import Visit
from club.context import Actor
from rules.campaign.orders import Order
from tests.harness.campaign import moscow
from tests.harness.results import answer
from tests.harness.war import force, rewrite

FORCES = (
    force("red-main", "0404", "infantry", "infantry", models=10).but(name="Главные силы"),
    force("red-scouts", "0202").but(name="Скауты"),
    force("blue-wall", "0504", "infantry", models=5).but(name="Заслон"),
    force("blue-rear", "0802").but(name="Резерв"),
    force("blue-bikes", "0803", "bike").but(name="Байкеры", player=4),
)
ORDERS = (
    Order(force="red-main", path=["0504"]),
    Order(force="red-scouts", path=["0203"], action="search"),
)


@pytest.fixture
def public_url():
    return None


async def delivered(war, chats):
    for chat in chats:
        while await war.club.store.mailboxes.unsent(chat.id):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def until(war, moment, chats):
    """Each notice is delivered before the clock moves on, and so none expires."""
    await delivered(war, chats)
    while (alarm := (await war.stored()).wake_at()) and alarm <= moment:
        war.clock.now = alarm
        await commit.wake(war.club, war.id)
        await delivered(war, chats)
    war.clock.now = moment


async def test_each_side_gets_at_most_seven_and_a_comrade_fewer(bot, telegram, new_war):
    master, red, blue, comrade = (
        telegram.person(name, language="ru", started=True, user_id=id)
        for id, name in enumerate(("Master", "Red", "Blue", "Green"), 1)
    )
    chats = red, blue, comrade, (group := telegram.group("Club", master))
    war = await new_war(*FORCES)
    for player in (war.red, war.blue, war.green):
        await player.put("/api/me/settings", {"language": "ru"})

    def ordered(campaign):
        campaign = campaign.with_member(campaign.member(4).but(faction="blue"))
        campaign = campaign.with_war(orders={order.force: order for order in ORDERS})
        return campaign.but(group=Group(chat=group.id), language="ru")

    await war.past_deadline()
    await rewrite(war, ordered)
    await until(war, moscow(10, 20), chats)
    for chat in chats:
        chat.messages.clear()

    await week.open_next_week(Visit(war.club, Actor(1, "Master"), war.id))
    battle = f"{war.map}/battles/1-0504"
    war.result = f"{battle}/result"
    await war.red.put(f"{battle}/date", {"at": "2030-01-12T12:00"})
    await war.blue.put(f"{battle}/date", {"at": "2030-01-12T12:00"})
    await until(war, moscow(16, 21), chats)
    await war.red.put(war.result, {"winners": ["red"], "lost": {"red-main-0": 3}})
    await delivered(war, chats)
    await answer(war, war.blue)
    await until(war, moscow(17, 1), chats)

    assert not (await war.stored()).on_map.position.battles
    assert [len(chat.messages) for chat in chats] == [7, 7, 4, 2]
    turn, agreed, coming, *reminders, result = red.messages
    assert turn.file
    assert "0504 (The Gate): вы атакуете, противник — «Blue» (Blue)" in turn.text
    assert "• Итог боя в гексе 0504\n• Приказы: Скауты (0203)" in turn.text
    assert "• Подняты ваши флаги: 0203." in turn.text
    assert turn.labels[:4] == ["Отдать приказы", "Вводная к бою", "Предложить дату", "Итог боя"]
    assert "назначен" in agreed.text and "Против вас: Blue" in coming.text
    for each in reminders:
        assert "Скауты (0203)" in each.text and "Бой в гексе 0504" in each.text
        assert each.labels == ["Отдать приказы", "Остальные стоят", "Итог боя в гексе 0504"]
    assert ["Последнее" in each.text for each in reminders] == [False, False, True]
    assert "победа в гексе 0504" in result.text
    assert "вы обороняетесь" in blue.messages[0].text
    assert "сообщает итог" in blue.messages[-1].text
    assert "без ваших отрядов" in comrade.messages[0].text
    assert "Другие отряды фракции\n• Фракция «Blue» обороняет" in comrade.messages[0].text
    photos = [call["photo"] for method, call in telegram.calls if method == "sendPhoto"]
    assert blue.messages[0].file.content == comrade.messages[0].file.content
    assert (len(photos), len({chat.messages[0].file.id for chat in chats})) == (4, 3)

    await week.open_next_week(Visit(war.club, Actor(1, "Master"), war.id))
    assert "«Blue»: поражение в гексе 0504" in (await comrade.gets("сводка за ход 2")).text
    assert "«Red» заняла объект «The Gate»" in (await group.gets("ход 2 завершён")).text
