from playwright.async_api import expect

from club import limits, players
from tests.harness.browser import assert_fits


async def test_a_player_waits_out_a_rate_and_then_deletes_their_data(club, caller, phone):
    anna = caller(7, "Анна", "ru")
    page = await phone(anna, "/settings")
    await page.get_by_text("Скачать мои данные").click()
    club.now.advance(seconds=59)
    await limits.spend(club, limits.OWN_DATA, anna.id, limits.OWN_DATA.most)
    async with page.expect_response(lambda response: response.status == 429):
        await page.get_by_role("button", name="Подготовить файл").click()
    club.now.advance(seconds=1)
    await expect(page.get_by_role("button", name="Скачать файл")).to_be_visible()
    await page.get_by_role("button", name="Закрыть").click()

    await page.get_by_text("Удалить мои данные").click()
    await assert_fits(page)
    await page.get_by_role("button", name="Удалить навсегда").click()
    await expect(page.get_by_text("Ваши данные удалены")).to_be_visible()
    assert await players.find(club, anna.id) is None
    assert await page.evaluate("Object.keys(localStorage)") == []
