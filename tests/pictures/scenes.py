"""What `scripts/screenshots` photographs. A scene walks through one feature and names its shots."""

from playwright.async_api import expect

# The shots that each picture of docs/pictures shows, left to right.
PICTURES = {
    "builder": ["builder-new-light", "builder-offers-light", "builder-unit-light", "builder-light"],
    "table": ["play-deployment-light", "play-light", "play-attack-light", "play-result-light"],
    "phone-light": ["armlist-light", "board-light", "roller-light", "map-reach-light"],
    "phone-dark": ["lists-dark", "table-dark", "battle-dark", "desk-dark"],
}


async def tap(page, *names):
    for name in names:
        await page.get_by_role("button", name=name, exact=True).first.tap()


async def roll(page, *expressions):
    await tap(page, "Записать бросок")
    for expression in expressions:
        count = await page.locator(".roll").count()
        await page.get_by_label("Что бросить").fill(expression)
        await tap(page, "Бросить")
        await expect(page.locator(".roll")).to_have_count(count + 1)


async def armlists(studio):
    page = await studio.phone("Красный", "/lists")
    await studio.shoot(page, "lists")
    await page.locator("a[href^='/lists/armlists/']").first.tap()
    await studio.shoot(page, "armlist")
    await page.get_by_role("button", name="Действия").tap()
    await studio.shoot(page, "armlist-menu")
    await page.get_by_role("dialog").get_by_role("button", name="Печать").tap()
    await studio.shoot(page, "armlist-print")
    page = await studio.phone("Синий", "/lists")
    await tap(page, "Новый армлист")
    await studio.shoot(page, "armlist-new")


async def rosters(studio):
    page = await studio.phone("Красный", "/lists")
    await page.get_by_role("link", name="Передовой полк").tap()
    await studio.shoot(page, "roster")
    await page.get_by_role("button", name="Стрельцы").tap()
    await studio.shoot(page, "roster-unit")
    await page.get_by_text("Профили из файла").scroll_into_view_if_needed()
    await studio.shoot(page, "roster-profiles")
    await tap(page, "Готово")
    await page.get_by_role("button", name="Действия").tap()
    await tap(page, "Экспорт")
    await studio.shoot(page, "roster-export")
    page = await studio.phone("Синий", "/lists")
    await tap(page, "Новый ростер", "Ввести вручную")
    await studio.shoot(page, "roster-new")


async def builder(studio):
    page = await studio.phone("Зелёный", "/lists/new")
    await tap(page, "500")
    await studio.shoot(page, "builder-new")
    await tap(page, "Засечные полки", "Основной детачмент", "Добавить юнит")
    await studio.shoot(page, "builder-offers")
    sheet = page.get_by_role("dialog")
    await sheet.get_by_role("button", name="Воевода").tap()
    await sheet.get_by_role("button", name="Калёная сабля").tap()
    await tap(page, "Готово", "Добавить юнит")
    await sheet.get_by_role("button", name="Стрельцы").tap()
    await tap(page, "Стрелец: больше", "Стрелец: больше")
    await sheet.get_by_role("button", name="Огнемёт").tap()
    await studio.shoot(page, "builder-unit")
    await tap(page, "Готово")
    await studio.shoot(page, "builder")


async def dice(studio):
    page = await studio.phone("Красный", "/dice")
    await studio.shoot(page, "roller-empty")
    await roll(page, "ld 8", "scatter", "20d6 3+ 4+ save 5+")
    await studio.shoot(page, "roller-typed")
    await tap(page, "Выбрать кубы", "20d6", "4+", "Бросить")
    await expect(page.locator(".roll")).to_have_count(4)
    await studio.shoot(page, "roller")
    await tap(page, "Записать бросок")
    await page.get_by_label("Что бросить").fill("2к6 чардж")
    await tap(page, "Бросить")
    await studio.shoot(page, "roller-refusal")


async def table(studio):
    host = await studio.phone("Красный", "/tables")
    await studio.shoot(host, "tables")
    await tap(host, "Новый стол", "Позвать соперника")
    await studio.shoot(host, "table-invite")
    link = await host.locator(".link").inner_text()
    await tap(host, "Закрыть")
    guest = await studio.phone("Синий", link.removeprefix(studio.server.url))
    await roll(guest, "2d6+3", "6d6 3+ r1")
    await tap(host, "5d6", "5+", "Бросить")
    await expect(host.locator(".roll")).to_have_count(3)
    await studio.shoot(host, "table")


async def board(studio):
    call, red = studio.server.call, await studio.server.sign_in("Красный")
    match = await call("POST", "/api/matches", {"guest": "Синий", "first": 0}, **red)
    builds = (await call("GET", "/api/rules/mechs", **red))["builds"]
    for side, mechs in enumerate((builds[:3], builds[-3:])):
        lock = {"armlist": {"name": "Кулак", "mechs": mechs}, "side": side}
        await call("PUT", f"/api/matches/{match['id']}/list", lock, **red)
    page = await studio.phone("Красный", f"/matches/{match['id']}")
    targets = page.get_by_role("region", name="Синий").get_by_role("button")
    await targets.nth(0).tap()
    await studio.shoot(page, "board-aim")
    await tap(page, "Со спины", "Огонь!")
    await studio.shoot(page, "board")
    for dice, name in (("Свои кубы", "real-dice"), ("Только итог", "no-dice")):
        await tap(page, dice)
        await targets.nth(1).tap()
        await studio.shoot(page, f"board-{name}")
        await targets.nth(1).tap()
    await tap(page, "Эта партия")
    await studio.shoot(page, "board-menu")
    await page.get_by_role("button", name="Сдаться").last.tap()
    await studio.shoot(page, "board-result")


async def campaign(studio):
    await studio.shoot(await studio.phone("Зелёный", "/campaign"), "week")
    desk = await studio.phone("Мастер", "/campaign")
    await studio.shoot(desk, "desk")
    for button, name in (("Перенести срок", "postpone"), ("Позвать", "invite")):
        await tap(desk, button)
        await studio.shoot(desk, f"campaign-{name}")
        await tap(desk, "Закрыть")
    for screen in ("terms", "history"):
        await desk.locator(f"a[href$='/{screen}']").first.tap()
        await studio.shoot(desk, f"campaign-{screen}")
        await tap(desk, "Назад")
    await studio.shoot(await studio.phone("Мастер", "/campaigns"), "campaigns")
    await studio.shoot(await studio.phone("Мастер", "/campaigns/new"), "campaign-new")


async def war(studio):
    desk = await studio.phone("Мастер", "/campaign")
    await desk.get_by_role("link", name="Открыть карту").tap()
    await studio.shoot(desk, "map-master")
    await desk.go_back()
    await desk.get_by_role("link", name="Рассчитать ход").tap()
    await studio.shoot(desk, "draft")
    page = await studio.phone("Красный", "/campaign")
    await studio.shoot(page, "week-map")
    await page.locator("a[href$='/map']").first.tap()
    await studio.shoot(page, "map")
    await page.get_by_role("button", name="Главные силы").first.tap()
    await studio.shoot(page, "map-reach")


async def army(studio):
    page = await studio.phone("Красный", "/campaign")
    await page.get_by_role("link", name="Моя армия").tap()
    await studio.shoot(page, "army")
    await page.get_by_text("Профили и бои", exact=True).nth(1).tap()
    await studio.shoot(page, "army-unit")


async def battle_screen(studio):
    page = await studio.phone("Красный", "/campaign")
    await page.locator("a[href*='/battles/']").first.tap()
    await page.get_by_role("link", name="Играть бой").tap()
    await studio.shoot(page, "play-deployment")
    await tap(page, "Багровый легион", "Победные очки, Багровый легион: больше", "2")
    await studio.shoot(page, "play")
    await page.get_by_role("group", name="Атаковать").get_by_role("button").first.tap()
    await page.get_by_role("dialog").locator(".row-body").first.tap()
    await studio.shoot(page, "play-attack")
    await tap(page, "Закрыть", "Итог")
    await studio.shoot(page, "play-result")


async def saturday(studio):
    red = await studio.phone("Красный", "/campaign")
    await red.locator("a[href*='/battles/']").first.tap()
    await studio.shoot(red, "battle")
    await tap(red, "Внести итог")
    await studio.shoot(red, "result")
    await tap(red, "Отправить итог")
    blue = await studio.phone("Синий", red.url.removeprefix(studio.server.url))
    await blue.get_by_role("button", name="Всё верно").scroll_into_view_if_needed()
    await studio.shoot(blue, "result-reported")
    await tap(blue, "Всё верно")
    await studio.shoot(blue, "result-confirmed")
    desk = await studio.phone("Мастер", "/campaign")
    await desk.get_by_role("link", name="Рассчитать ход").tap()
    await tap(desk, "Закрыть неделю сейчас", "Тексты")
    await studio.shoot(desk, "draft-texts")
    await tap(desk, "Опубликовать ход")
    await studio.shoot(desk, "published")
    await red.goto(f"{studio.server.url}/campaign")
    await studio.shoot(red, "week-next")
    await red.locator("a[href$='/story']").first.tap()
    await studio.shoot(red, "story")


async def account(studio):
    await studio.shoot(await studio.phone(None, "/signin"), "signin")
    for screen in ("inbox", "settings"):
        await studio.shoot(await studio.phone("Зелёный", f"/{screen}"), screen)


SCENES = [
    armlists,
    rosters,
    builder,
    dice,
    table,
    board,
    campaign,
    war,
    army,
    battle_screen,
    saturday,
    account,
]
