"""What the club does in weeks 6 to 8, and what must come of it.

`midweek(club, week)` runs once each week's orders are in.
"""

from datetime import timedelta

from tests.season.chat_club import order_by_buttons, type_orders

NEWS, QUESTION, ANSWER, BATTLE = {101, 102, 103}, 110, 120, {131, 132}  # Photos, by width.


async def play(club, midweek):
    await club.move_in()
    await a_question_and_an_attack(club, midweek)
    await a_battle_is_settled(club, midweek)
    await a_battle_is_disputed(club, midweek)
    assert not club.telegram.refusals


async def a_question_and_an_attack(club, midweek):
    master, anya, boris = club.master, club.anya, club.boris
    await master.sends(*sorted(NEWS), caption="/news Над Пеплом туман")

    await anya.sends(QUESTION, caption="Мастер, а скауты могут перейти реку?")
    await master.sends(ANSWER, caption="Только по мосту", reply_to=master.latest("перейти реку?"))
    await anya.says("А вброд?", reply_to=anya.latest("Только по мосту"))
    await master.says("Нельзя", reply_to=master.latest("А вброд?"))
    assert anya.latest("Нельзя")
    await master.taps("Сделать хоумрулом")
    await master.says("Реку переходят только по мосту")
    await master.taps("Разослать всем")
    assert boris.latest("Реку переходят только по мосту")

    await type_orders(anya, "Ход данной недели\nГлавные силы 0309 -> 0409\nАгент стоит")
    await type_orders(boris, "заслон стоит")
    await finish_the_week(club, midweek, 6)
    forces = await club.look()
    assert forces["Главные силы"].at == forces["Заслон"].at == "0409"
    assert "Предстоящие бои\n• 0409" in club.group.messages[-1].text


async def a_battle_is_settled(club, midweek):
    anya, boris = club.anya, club.boris
    await anya.taps("Предложить дату", under=anya.latest("вы атакуете"))
    await anya.picks(lambda label: label.startswith("сб"))
    await boris.taps("Подходит")
    await club.days_pass(3)

    await anya.says("/results")
    await anya.sends(*sorted(BATTLE), caption="Бой у заставы")
    await anya.taps("Север")
    lost = await some_are_lost(anya) | await some_are_lost(anya)
    await anya.taps("Отправить итог")
    await boris.taps("Всё верно", under=boris.latest("Бой у заставы"))

    forces = await club.look()
    assert (forces["Главные силы"].at, forces["Заслон"].at) == ("0409", "0510")  # C31
    assert alive(forces["Главные силы"]) == {"Капитан": 1, "Стрелки": 10 - lost["Стрелки"]}
    assert alive(forces["Заслон"]) == {"Гвардейцы": 9 - lost["Гвардейцы"], "Ополченцы": 20}

    await club.until(await club.deadline() - timedelta(hours=1))  # Past all three reminders.
    await type_orders(anya, "главные силы в 0510\nагент стоит")
    await type_orders(boris, "Заслон стоит")
    await finish_the_week(club, midweek, 7)
    assert "Победа: «Север»" in club.group.messages[-1].text


async def a_battle_is_disputed(club, midweek):
    master, anya, boris = club.master, club.anya, club.boris
    await club.days_pass(3)
    await anya.taps("Итог боя", under=anya.latest("вы атакуете"))
    await anya.taps("Север", "Без потерь", "Без потерь", "Отправить итог")
    await boris.taps("Оспорить")
    await boris.says("Мы не доиграли, это ничья")
    assert "Борис объясняет" in anya.last.text and "заморожен" not in anya.last.text
    await boris.taps("Внести свою версию", "Победитель", "Ничья", "Отправить итог")
    assert (await club.look())["Заслон"].at == "0510"

    await master.says("/desk")
    ruling = await master.taps("Рассудить бои")
    assert "Мы не доиграли" in ruling.text
    await master.taps("Принять версию: Аня")
    # C31: a mountain is in the way, so the master decides.
    retreat = (await master.picks(lambda label: label[-4:] in ("0509", "0609", "0511")))[-4:]
    await master.taps("Засчитать этот итог")
    forces = await club.look()
    assert (forces["Главные силы"].at, forces["Заслон"].at) == ("0510", retreat)
    assert retreat in boris.last.text

    await type_orders(anya, "Главные силы стоят\nАгент стоит")
    await type_orders(boris, "Заслон стоит")
    await finish_the_week(club, midweek, 8)


async def some_are_lost(reporter):
    """Of one unit, in the force that the form asks about."""
    unit = "Гвардейцы" if "Заслон" in reporter.last.text else "Стрелки"
    await reporter.taps(unit)
    models = int(await reporter.picks(str.isdecimal))
    await reporter.taps("Дальше")
    return {unit: models}


async def finish_the_week(club, midweek, week):
    await order_by_buttons(club.anya, "Скауты")
    reserve = await order_by_buttons(club.boris, "Резерв")
    await club.app_players_give_orders()
    await midweek(club, week)
    forces = await club.publish()
    assert forces["Резерв"].at == reserve
    assert (await club.stored()).week.number == week + 1


def alive(force):
    return {unit.name: unit.alive for unit in force.units}
