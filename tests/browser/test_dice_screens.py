from playwright.async_api import expect

from tests.harness.browser import assert_fits


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def test_a_player_picks_a_pool_or_types_one_and_a_refusal_keeps_the_text(phone, caller):
    page = await phone(caller(1, "Red", "ru"), "/dice")
    for name in ("20d6", "Число кубов: больше", "4+", "Бросить"):
        await button(page, name).click()
    await expect(page.locator(".latest")).to_contain_text("21d6 на 4+")
    await expect(page.locator(".latest .faces .die")).to_have_count(21)
    await expect(page.locator(".latest .tally")).to_be_visible()
    await assert_fits(page)

    await page.set_viewport_size({"width": 360, "height": 400})  # The keyboard is up.
    await button(page, "Записать бросок").click()
    await page.get_by_label("Что бросить").press_sequentially("2к6 чардж")
    assert await page.evaluate("scrollY") == 0
    await button(page, "Бросить").click()
    await expect(page.get_by_role("alert")).to_contain_text("«чардж» (знак 5)")
    await expect(page.get_by_label("Что бросить")).to_have_value("2к6 чардж")


async def test_two_phones_see_each_roll_once_even_across_a_reconnect(phone, caller, http):
    red, blue = caller(1, "Red", "ru"), caller(2, "Blue", "ru")
    host = await phone(red, "/tables")
    await button(host, "Новый стол").click()
    await button(host, "Позвать соперника").click()
    await expect(host.get_by_role("img", name="QR")).to_be_visible()
    token = (await host.locator(".link").inner_text()).partition("table_")[2]
    await button(host, "Закрыть").click()

    guest = await phone(blue, f"/table/{token}")
    await expect(host.get_by_text("Red, Blue")).to_be_visible()
    await button(guest, "Бросить").click()
    await expect(host.locator(".roll")).to_contain_text("#1 · Blue")

    await guest.context.set_offline(True)
    for connection in http.server.runner.server.connections:
        connection.force_close()
    await expect(guest.get_by_text("Ждём связи")).to_be_visible()
    for count in (2, 3):
        await button(host, "Бросить").click()
        await expect(host.locator(".roll")).to_have_count(count)
    await expect(guest.locator(".roll")).to_have_count(1)
    await guest.context.set_offline(False)
    await expect(guest.locator(".roll")).to_have_text(
        await host.locator(".roll").all_text_contents()
    )
    await assert_fits(guest)
