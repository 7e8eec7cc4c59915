from tests.harness.browser import button, sees


async def test_a_question_is_asked_answered_and_made_a_house_rule(phone, season, caller):
    player = await phone(caller(2, "Red", "ru"), f"/campaigns/{season.id}")
    master = await phone(caller(1, "Master", "ru"), f"/campaigns/{season.id}")
    await player.get_by_role("link", name="Спросить мастера").tap()
    await player.get_by_label("Ваш вопрос").fill("Скауты могут перейти реку?")
    await button(player, "Спросить мастера").tap()
    await sees(player, "Ждёт ответа мастера")

    await master.get_by_role("link", name="Red спрашивает").tap()
    await master.get_by_label("Ваш ответ").fill("Только по мосту")
    await button(master, "Ответить").tap()
    await sees(player, "Только по мосту")
    await button(master, "Сделать хоумрулом").tap()
    await button(master, "Разослать всем").tap()
    await sees(player, "Стало хоумрулом")
    [rule] = (await season.stored()).house_rules
    assert rule.text == "Скауты могут перейти реку?\nТолько по мосту"
