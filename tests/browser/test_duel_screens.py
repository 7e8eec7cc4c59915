from playwright.async_api import expect

from rules.mechs import BUILDS
from tests.harness.browser import assert_fits

WALL = {"name": "Стена", "weapon": "rocket", "upgrades": {"arm": 10}}
BARE = {"weapon": "machine_gun"}
NAMES = ("Молот", "Бастион Железный", "Оса")
BUILT = [build.but(name=name).model_dump() for build, name in zip(BUILDS, NAMES, strict=True)]
FIST = {"name": "Кулак", "mechs": [BARE, *BUILT, WALL]}


async def test_m7_the_editor_warns_offline_and_a_list_is_weighed_against_a_link(caller, phone):
    red, blue = caller(7, "Red", "ru"), caller(8, "Blue")
    fist = await red.post("/api/armlists", FIST)
    walls = await blue.post("/api/armlists", {"mechs": [WALL] * 3})
    shared = await blue.post(f"/api/armlists/{walls['id']}/share")

    page = await phone(red, f"/lists/armlists/{fist['id']}")
    first = page.get_by_role("region", name="Мех 1")
    await expect(first).to_contain_text("Не пробьёт ARM 6 и выше")
    await page.route("**/api/**", lambda route: route.abort())
    await first.get_by_role("button", name="Лазер").tap()
    await expect(first).to_contain_text("Не пробьёт ARM 8 и выше")
    await assert_fits(page)
    await page.unroute("**/api/**")

    await page.get_by_role("link", name="Дуэли").tap()
    await page.get_by_role("button", name="Оса").tap()
    best = page.get_by_role("region", name="Лучшие сборки против: Оса")
    await expect(best.get_by_text("Побеждает")).to_have_count(3)
    await assert_fits(page)

    await page.get_by_label("Против армлиста").select_option(label="Чужой, по ссылке")
    await page.get_by_label("Ссылка на армлист").fill("https://example.org/")
    await expect(page.get_by_role("alert")).to_contain_text("Это не ссылка")
    await page.get_by_label("Ссылка на армлист").fill(f"https://example.org{shared['share']}")
    await expect(page.get_by_role("row").last.get_by_role("cell")).to_have_text(["ничья"] * 3)


async def test_m5_a_match_shows_its_duels_once_revealed_and_under_its_options(caller, phone):
    red = caller(7, "Red", "ru")
    match = await red.post("/api/matches", {"guest": "Гость", "options": {"tie_hits": True}})
    page = await phone(red, f"/matches/{match['id']}/odds", dark=True)
    await expect(page.get_by_text("Армлисты ещё не раскрыты")).to_be_visible()

    for side, mechs in enumerate([[{"weapon": "rocket"}] * 3, [*BUILT[:2], {"weapon": "rocket"}]]):
        locked = {"side": side, "armlist": {"mechs": mechs}}
        await red.put(f"/api/matches/{match['id']}/list", locked)
    await page.reload()
    equals = page.get_by_role("cell").last
    await expect(equals).to_have_text("86")  # Each hits 30 times in 36, so 6 in 7.
    await page.get_by_role("button", name="Первые они").tap()
    await expect(equals).to_have_text("14")
    await assert_fits(page)
