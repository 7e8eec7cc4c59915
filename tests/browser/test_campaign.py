import pytest
from playwright.async_api import expect

from tests.harness.browser import assert_fits, button, sees
from tests.harness.club import init_data


@pytest.fixture
def master(caller):
    return caller(1, "Мастер", "ru")


@pytest.fixture
def red(caller):
    return caller(2, "Красный", "ru")


@pytest.fixture
async def campaign(master, red):
    """The screen's path of a campaign that Red has joined."""
    made = await master.post("/api/campaigns", {"name": "Осада Тёмной реки"})
    await red.post(f"/api/invites/{made['invite']}")
    return f"/campaigns/{made['id']}"


def move(page):
    return page.get_by_role("textbox", name="Ход данной недели")


async def test_a_master_founds_a_campaign_and_an_invited_player_holds(
    phone, phones, http, master, clock
):
    desk = await phone(master, "/campaign")
    await desk.get_by_role("link", name="Создать кампанию").click()
    await desk.get_by_label("Название кампании").fill("Осада Тёмной реки")
    await sees(desk, "Срок каждую неделю")
    await button(desk, "Создать кампанию").click()
    await sees(desk, "ср, 9 января, 23:59")  # C2
    await desk.get_by_role("link", name="Завести фракции").click()
    await desk.get_by_label("Новая фракция").fill("Багровый легион")
    await button(desk, "Добавить фракцию").click()
    await sees(desk, "Багровый легион")
    await desk.get_by_label("Принимать по заявкам").check()
    await sees(desk, "Сохранено")
    await desk.go_back()
    await button(desk, "Позвать").click()
    old = await desk.locator("code").inner_text()
    await button(desk, "Заменить ссылку").click()
    await expect(desk.locator("code")).not_to_have_text(old)
    await desk.get_by_alt_text("QR-код").evaluate("(image) => image.decode()")
    await assert_fits(desk)
    invite = (await desk.locator("code").inner_text()).rpartition("=")[2]
    await button(desk, "Закрыть").click()

    launch = init_data(2, "Красный", clock(), start_param=f"invite_{invite}")
    page = await phones.open(http.make_url("/"), init_data=launch, dark=True)
    await sees(page, "Мастер: Мастер")
    await button(page, "Подать заявку").click()
    await sees(page, "Заявка у мастера")
    await button(desk, "Принять").click()
    await sees(desk, "Не сдали: Красный")
    await button(page, "Багровый легион").click()
    await sees(page, "Нужен ход")
    await button(page, "Играть за них").click()
    await button(page, "Все стоят").click()  # C3
    await sees(page, "Принято: все стоят")
    await sees(desk, "Сдали 1 из 1")
    await expect(desk.get_by_role("region", name="Игроки")).to_contain_text("Багровый легион")


async def test_a_week_runs_from_the_move_to_the_masters_answer(phone, campaign, master, red, clock):
    page, desk = await phone(red), await phone(master, campaign, dark=True)
    await button(desk, "Был бой").click()
    await sees(page, "Нужны ход и итоги")  # C2, and the app opened on what is owed.
    await move(page).fill("Байкеры идут к <заводу>")
    await page.get_by_role("textbox", name="Итоги субботы").fill("Мост наш")
    await sees(page, "Всё сдано")
    await button(desk, "Перенести срок").click()
    await sees(desk, "Перенести срок")
    await sees(desk, "чт, 10 января, 23:59 (UTC+3)")  # Before anything is moved.
    await button(desk, "Продлить на 24 часа").click()
    await sees(page, "чт, 10 января, 23:59")

    clock.advance(days=4)
    for screen in (desk, page):
        await screen.context.close()
    page, desk = await phone(red, campaign), await phone(master)
    await sees(page, "Приём ходов закрыт")
    await sees(desk, "Байкеры идут к <заводу>")
    await desk.get_by_label("Лично этому игроку").fill("Завод <i>пуст</i>")
    await button(desk, "Отправить ответ").click()  # C4
    await desk.get_by_label("Новости для всех").fill("Мост пал")
    await button(desk, "Опубликовать").click()
    await sees(page, "Мост пал")
    await button(desk, "Открыть неделю 2").click()
    await sees(page, "От мастера, неделя 1")
    await expect(move(page)).to_have_value("")

    await page.get_by_role("link", name="Новости и архив").click()
    await button(page, "Прошлые недели").click()
    await sees(page, "Мост наш")
    await page.go_back()
    await page.get_by_role("link", name="Входящие, новых").click()
    await sees(page, "Завод <i>пуст</i>")
    await page.go_back()
    await expect(page.get_by_role("link", name="Входящие", exact=True)).to_be_visible()


async def write_offline(page, text):
    await expect(move(page)).to_be_enabled()
    await page.context.set_offline(True)
    await move(page).fill(text)
    await sees(page, "До мастера это ещё не дошло")


async def test_a_move_written_offline_outlives_the_app_and_goes_from_any_screen(
    phone, campaign, red, http
):
    page = await phone(red, campaign)
    launch = page.url.partition("#")[2]
    await write_offline(page, "К мосту")
    await page.close()
    await page.context.set_offline(False)
    page = await page.context.new_page()
    async with page.expect_response(lambda reply: reply.request.method == "PUT"):
        await page.goto(f"{http.make_url('/settings')}#{launch}")
    assert (await red.get(f"/api{campaign}/move"))["text"] == "К мосту"


async def test_a_stale_copy_never_wins_silently(phone, campaign, red):
    page = await phone(red, campaign)
    for choice, kept in (("Взять версию с сервера", "На север"), ("Оставить эту версию", "На юг")):
        await write_offline(page, "На юг")
        await red.put(f"/api{campaign}/move", {"text": "На север"})
        await page.context.set_offline(False)
        await sees(page, "Версии разошлись")
        await button(page, choice).click()
        await sees(page, "До срока можно править")
        await expect(move(page)).to_have_value(kept)
        assert (await red.get(f"/api{campaign}/move"))["text"] == kept


async def test_a_write_whose_reply_was_lost_does_not_clash_with_itself(phone, campaign, red):
    page = await phone(red, campaign)

    async def lose_the_reply(route):
        if route.request.method == "PUT":
            await route.fetch()
        await route.abort()

    await expect(move(page)).to_be_enabled()
    await page.route("**/move", lose_the_reply)
    await move(page).fill("К мосту")
    await sees(page, "Ждёт связи")
    await move(page).fill("К мосту и дальше")
    await page.unroute_all(behavior="wait")
    await page.reload()
    await sees(page, "До срока можно править")
    assert (await red.get(f"/api{campaign}/move"))["text"] == "К мосту и дальше"


async def test_a_move_that_missed_the_deadline_is_shown_not_lost(phone, campaign, red, clock):
    clock.advance(days=2, hours=11)
    page = await phone(red, campaign)
    await write_offline(page, "Поздний ход")
    clock.advance(hours=1)
    await page.context.set_offline(False)
    await sees(page, "Это не дошло до мастера в срок")
    await sees(page, "Поздний ход")


async def test_a_master_moves_the_weekly_deadline_and_sets_quiet_hours(phone, campaign, master):
    page = await phone(master, f"{campaign}/terms")
    await button(page, "чт").click()
    await button(page, "Изменить и объявить").click()
    await expect(page.locator(".toast")).to_be_visible()
    async with page.expect_response("**/terms"):
        await page.get_by_label("Тихие часы").check()
    saved = await master.get(f"/api{campaign}")
    assert saved["schedule"]["weekday"] == 3  # C2
    assert saved["quiet_hours"]
