"""A photo's way from the master's composer to a player's inbox."""

import pytest
from playwright.async_api import expect

from tests.harness.browser import assert_fits, button, sees
from tests.harness.pictures import picture


def file(name, content):
    return {"name": name, "mimeType": "image/png", "buffer": content}


async def test_photos_are_picked_removed_sent_and_opened(season, phone, caller, quick_resizing):
    desk = await phone(caller(1, "Master", "ru"), f"/campaigns/{season.id}")
    files = [file(f"{width}.png", picture(size=(width, 400))) for width in (500, 600)]
    picker = desk.locator(".photo-picker input").last
    await picker.set_input_files([file("broken.png", b"no"), *files])
    await sees(desk, "PNG, JPEG или WebP")
    await button(desk, "Убрать фото 1").tap()
    await expect(desk.get_by_text("PNG, JPEG или WebP")).to_have_count(0)
    async with desk.expect_response("**/news"):
        await desk.locator(".photo-picker + button").tap()

    inbox = await phone(caller(2, "Red", "ru"), "/inbox")
    await expect(inbox.locator(".thumbnail img")).to_have_count(1)
    await button(inbox, "Фото 1").tap()
    await expect(inbox.get_by_role("dialog").locator("img")).to_have_js_property(
        "naturalWidth", 600
    )
    await assert_fits(inbox)
    await button(inbox, "Увеличить").tap()
    frame = inbox.locator(".full-photo")
    await expect(button(inbox, "Увеличить")).to_have_attribute("aria-pressed", "true")
    middle = await frame.evaluate("box => (box.scrollWidth - box.clientWidth) / 2")
    assert 0 < await frame.evaluate("box => box.scrollLeft") == pytest.approx(middle, abs=30)
