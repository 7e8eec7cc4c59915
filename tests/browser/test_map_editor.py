import io

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.harness.browser import assert_fits, sees


def club_picture():
    data = io.BytesIO()
    Image.radial_gradient("L").resize((3000, 2400)).save(data, "PNG")
    return {"name": "club.png", "mimeType": "image/png", "buffer": data.getvalue()}


async def test_the_master_paints_a_map_over_the_clubs_picture(phone, new_season, caller):
    season = await new_season()
    page = await phone(caller(1, "Master", "ru"), f"/campaigns/{season.id}/map/edit")

    async def press(name):
        await page.get_by_role("button", name=name, exact=True).click()

    async def saved():
        await expect(page.get_by_text("Сохранено")).to_be_visible()
        return (await season.stored()).war

    async def stroke(height):
        box = await page.get_by_test_id("map").bounding_box()
        y = box["y"] + box["height"] * height
        await page.mouse.move(box["x"] + 60, y)
        await page.mouse.down()
        await page.mouse.move(box["x"] + 250, y, steps=12)
        await page.mouse.up()

    await press("Пустая")
    await press("Начать рисовать")
    await press("Горы")
    await stroke(0.4)
    await press("Река")
    await stroke(0.6)
    board = (await saved()).position.board
    assert min(len(board.mountains), len(board.rivers)) > 5

    await press("Вернуть")
    await press("Объект")
    await page.get_by_test_id("map").click()
    await press("Цитадель")
    await page.get_by_label("Название").press_sequentially("Старый замок")
    await press("Готово")
    await press("База")
    await press("Фракция")
    await page.get_by_test_id("map").click()
    await page.reload()  # Before the last edits are sent.
    war = await saved()
    assert (war.position.board.mountains, war.position.board.rivers) == (board.mountains, set())
    [home] = war.homes.values()
    assert war.position.board.places[home].name == "Старый замок"

    await press("Ещё")
    await press("Своя картинка под картой")
    await page.locator("input[type=file]").set_input_files(club_picture())
    await sees(page, "Коснитесь центра левого верхнего гекса, 0101")
    for across, down in ((0.9, 0.8), (0.2, 0.1), (0.2, 0.1), (0.9, 0.8)):  # At first, swapped.
        box = await page.get_by_test_id("map").locator("image").bounding_box()
        x, y = (
            box["x"] + box["width"] * (0.06 + 0.88 * across),
            box["y"] + box["height"] * (0.06 + 0.88 * down),
        )
        await page.mouse.click(x, y)
    await page.get_by_label("Видимость").fill("40")
    lies = (await saved()).alignment
    assert lies.opacity == 40
    centres = [lies.left + lies.width * at for at in (0.2, 0.9)]
    centres += [lies.top + lies.height * at for at in (0.1, 0.8)]
    assert centres == pytest.approx([4.3, 95.7, 4, 92], abs=1)  # Of 0101 and 1512, in per cent.
    await assert_fits(page)
