"""The master moves a club in through the screens."""

from tests.harness import spreadsheet
from tests.harness.browser import assert_fits, button, sees


async def test_a_spreadsheet_is_uploaded_checked_and_played(season, phone):
    season.master.language = "ru"
    page = await phone(season.master, f"/campaigns/{season.id}/setup")
    await page.get_by_role("link", name="Перенести из таблицы").click()
    file = {"name": "пепел.xlsx", "mimeType": "application/zip", "buffer": spreadsheet.as_xlsx()}
    await page.locator("input[type=file]").set_input_files(file)
    await sees(page, "10 игроков")
    await page.get_by_label("Кто это — «Вася»?").select_option(label="Red")
    await button(page.get_by_role("group", name="Рино"), "Техника").click()
    await assert_fits(page)
    await button(page, "Подтвердить: остальные — пехота").click()
    await button(page, "Начать кампанию").click()
    await page.wait_for_url(lambda url: "setup" not in url)

    campaign = await season.stored()
    units = {unit.name: unit.type for force in campaign.forces_of(2) for unit in force.units}
    assert (campaign.week.number, units["Рино"], units["Капитан"]) == (6, "vehicle", "infantry")
