"""What Anya may do unseen each week, and what Boris looks at meanwhile."""

from tests.season.chat_club import order_by_buttons, type_orders

SKETCH, REPLY = 141, 142  # Photos, by width.


async def nothing(club, week):
    """Her usual orders stand."""


async def scheming(club, week):
    await {6: a_spy_and_an_offer, 7: an_alliance_and_a_muster, 8: late_and_undecided}[week](club)


async def a_spy_and_an_offer(club):
    master, anya = club.master, club.anya
    await order_by_buttons(anya, "Скауты")
    await anya.taps("Скауты", "Отменить приказ")
    await type_orders(anya, "Скауты, другое: роют тайник\nАгент в 0409, шпионаж")
    await master.says("/desk")
    await master.taps("Рассудить действия", "Ответить на № 1")
    await master.says("Тайник готов")

    await anya.sends(SKETCH, caption="Мастер, а можно обойти Бориса вот так?")
    await master.sends(REPLY, caption="Можно", reply_to=master.latest("обойти Бориса"))
    await anya.says("/forces")
    await anya.taps("Союзы", "Предложить союз: Запад")


async def an_alliance_and_a_muster(club):
    anya = club.anya
    await anya.says("/forces")
    await anya.taps("Союзы")
    if "Предложить союз: Запад" in anya.last.labels:
        await anya.taps("Предложить союз: Запад")
    north = (await club.stored()).faction_of(anya.id)
    await club.vera.app.post(f"{club.map}/offers/{north}/acceptance")
    await club.recorder.settle()
    await type_orders(anya, "Агент в 0410, поиск\nСкауты стоят")
    await anya.says("/forces")
    await anya.taps("Скауты", "Сбор войск", "Прислать новый")
    await anya.says("Снайперы x3 90")
    await anya.taps("остальные — пехота", "Собрать из него", "Снайперы", "Собрать отмеченных")


async def late_and_undecided(club):
    anya = club.anya
    await anya.says("/forces")
    await anya.taps("Скауты", "Объединить", "Снайперы")
    await anya.says("/forces")
    await anya.taps("Скауты", "Разделить", "Снайперы", "Выделить в новый отряд")
    await anya.says("Засада")
    await anya.says("/move")
    await anya.taps("Скауты", "Отменить приказ", "Записка мастеру")
    await anya.says("Жду, куда пойдёт Борис")
    await anya.says("Агент в 0411")  # She never confirms it.


async def the_enemy_looks_around(club):
    boris = club.boris
    for command in ("/map", "/campaign", "/battle", "/results", "/rules", "/questions", "/photos"):
        await boris.says(command)
    await boris.says("/move")
    await boris.taps("Заслон", "Остаться")
    await boris.says("/forces")
    await boris.taps("Союзы")
    await boris.says("/map", to=club.group)
