"""Touching the map as a player does: by where a hex is on the screen."""

from playwright.async_api import expect

from rules.campaign.hexes import column_and_row

# Waits for the map to stop moving, then finds a point of the drawing on the screen.
LOCATE = """async (map, [x, y]) => {
    const sheet = map.querySelector(".map-sheet"), art = sheet.firstElementChild;
    do await new Promise(requestAnimationFrame); while ("moving" in sheet.dataset);
    const box = art.getBoundingClientRect(), scale = box.width / art.width.baseVal.value;
    const at = [box.left + x * scale, box.top + y * scale];
    const frame = sheet.parentElement, { left, top, width, height } = frame.getBoundingClientRect();
    const free = document.elementFromPoint(...at) === frame;
    return { at, free, middle: [left + width / 2, top + height / 2] };
}"""


async def locate(page, hex):
    column, row = column_and_row(hex)
    map = page.get_by_test_id("map").last
    await expect(map).to_be_visible()
    await map.scroll_into_view_if_needed()
    return await map.evaluate(LOCATE, [48 * column - 16, 56 * row - 28 * (column % 2)])


async def hex_point(page, hex):
    """Where the hex is on the page. One out of view or under a button is dragged into view."""
    for _ in range(3):
        found = await locate(page, hex)
        if found["free"]:
            return found["at"]
        (x, y), (to_x, to_y) = found["middle"], found["at"]
        await page.mouse.move(x, y)
        await page.mouse.down(button="middle")  # It moves the map even while a brush is in hand.
        await page.mouse.move(2 * x - to_x, 2 * y - to_y)
        await page.mouse.up(button="middle")
    raise AssertionError(f"Hex {hex} cannot be brought into view")


async def tap_hex(page, hex):
    await page.mouse.click(*await hex_point(page, hex))


async def drag_hexes(page, *hexes):
    """One stroke through the hexes, which must fit on the screen together."""
    await hex_point(page, hexes[0])
    first, *rest = [(await locate(page, hex))["at"] for hex in hexes]
    await page.mouse.move(*first)
    await page.mouse.down()
    for point in rest:
        await page.mouse.move(*point, steps=3)
    await page.mouse.up()
