import gzip

import pytest
from playwright.async_api import expect

from club import signin
from club.context import Actor
from tests.harness.browser import assert_fits, from_telegram
from tests.harness.war import force
from webapp.app import make_app
from webapp.pages import STATIC
from webapp.site import Site

FIRST_SCREEN = 60_000  # bytes
NAMED_BY_THE_PAGE = """[...document.querySelectorAll("script[src], link[rel=modulepreload]")]
    .map((tag) => tag.src ?? tag.href)"""


async def test_every_first_screen_is_at_most_60_kb_in_a_few_scripts(phone, caller, http, new_war):
    war = await new_war(force("red-tanks", "0202", "vehicle"), force("blue-foot", "0802"))
    master, red = caller(1, "Мастер", "ru"), caller(2, "Красный", "ru")
    html = len(gzip.compress(await (await http.get("/")).read()))
    visits = [(red, path) for path in ("/", "/lists", "/dice", f"/campaigns/{war.id}/map")]
    for who, path in (*visits, (master, "/campaign")):
        page = await phone(who, path)
        await expect(page.locator("h1")).to_be_visible()
        await expect(page.get_by_role("progressbar")).to_have_count(0)
        loaded = await page.evaluate(
            "performance.getEntriesByType('resource').map((r) => [r.name, r.encodedBodySize])"
        )
        assert all(url.startswith(str(http.make_url("/"))) for url, _ in loaded)
        total = html + sum(as_gzip(url, size) for url, size in loaded)
        print(f"{path}: {total} bytes in {len(loaded) + 1} requests")
        assert total <= FIRST_SCREEN
        scripts = {url for url, _ in loaded if url.endswith(".js")}
        assert len(scripts) <= 4
        assert scripts == set(await page.evaluate(NAMED_BY_THE_PAGE))  # So none waits for another.
        await page.close()


async def test_a_screen_uses_the_request_that_the_page_made_for_it(phone, caller):
    page = await phone(caller(2, "Красный", "ru"), "/")
    await expect(page.locator("h1")).to_be_visible()
    asked = "performance.getEntriesByName(`${location.origin}/api/campaigns`).length"
    assert await page.evaluate(asked) == 1
    assert await page.evaluate("'early' in window && !early")


def as_gzip(url, size):
    """Brotli is smaller, but not every browser or proxy takes it."""
    name = url.partition("/static/")[2]
    return (STATIC / f"{name}.gz").stat().st_size if name else size


async def test_scripts_are_sent_compressed_and_cached_for_good(http):
    name = next(STATIC.glob("ru-main-*.js")).name
    reply = await http.get(f"/static/{name}", headers={"Accept-Encoding": "gzip"})
    assert reply.headers["Content-Encoding"] == "gzip"
    assert "immutable" in reply.headers["Cache-Control"]
    assert await reply.read() == (STATIC / name).read_bytes()


async def test_a_screens_path_gets_the_app_which_only_telegram_may_frame(http):
    reply = await http.get("/campaigns/abc/history")
    assert reply.content_type == "text/html"
    assert "frame-ancestors https://web.telegram.org" in reply.headers["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/api/nothing", "/static/gone.js", "/static/..%2Fpages.py"])
async def test_other_unknown_paths_are_not_found(http, path):
    assert (await http.get(path)).status == 404


async def test_the_app_follows_telegrams_theme_safe_area_and_back_button(phone, caller):
    page = await phone(caller(2, "Красный", "ru"), "/campaigns", dark=True)
    await page.get_by_role("link", name="Входящие").click()
    await expect(page.get_by_text("Депеш пока нет")).to_be_visible()
    assert ["web_app_setup_back_button", {"is_visible": True}] in await page.evaluate(
        "toldTelegram"
    )
    await from_telegram(page, "back_button_pressed")
    await expect(page.get_by_text("Вы пока не в кампании")).to_be_visible()
    await assert_fits(page)

    await page.reload()  # The hash is gone by now, but the sign-in is not.
    await expect(page.get_by_text("Вы пока не в кампании")).to_be_visible()
    await expect(page.locator("html")).to_have_css("background-color", "rgb(15, 15, 15)")
    await from_telegram(page, "theme_changed", {"theme_params": {"bg_color": "#ffffff"}})
    await expect(page.locator("html")).to_have_attribute("data-theme", "light")
    await from_telegram(page, "safe_area_changed", {"top": 0, "bottom": 30, "left": 0, "right": 0})
    await expect(page.get_by_role("navigation")).to_have_css("padding-bottom", "30px")


async def test_a_login_link_signs_a_browser_in_once_and_settings_are_kept(
    phones, http, club, caller
):
    link = f"{http.make_url('/login')}#{await signin.login_token(club, Actor(2, 'Красный', 'ru'))}"
    page = await phones.open(link)
    await page.get_by_role("link", name="Настройки").click()
    await page.get_by_label("Часовой пояс").select_option("Asia/Omsk")
    await page.get_by_label("Напоминать по-моему").check()
    await page.get_by_role("button", name="48 часов").click()
    await page.get_by_label("Свои тихие часы").check()
    await assert_fits(page)
    await page.get_by_role("button", name="English").click()
    await expect(page.get_by_role("heading", name="Settings")).to_be_visible()
    assert (await caller(2).get("/api/me"))["settings"] == {
        "language": "en",
        "time_zone": "Asia/Omsk",
        "remind_before": [24 * 3600, 4 * 3600],
        "quiet_hours": {"start": "23:00:00", "end": "08:00:00"},
    }

    await page.get_by_role("button", name="Deadlines in your calendar").click()
    assert (await http.session.get(await page.locator("code").inner_text())).status == 200
    await page.get_by_role("button", name="Close").click()
    await page.get_by_role("button", name="Sign out").click()
    await expect(page.get_by_text("Send the bot /login")).to_be_visible()
    await page.goto(link)
    await expect(page.get_by_text("This link has been used")).to_be_visible()
    await assert_fits(page)


async def test_in_the_trial_a_name_signs_in_and_the_player_can_be_switched(
    phones, aiohttp_client, club
):
    trial = await aiohttp_client(make_app(club, Site()))
    page = await phones.open(trial.make_url("/settings"))
    await expect(page.get_by_text("Кто вы?")).to_be_visible()
    await assert_fits(page)
    await page.get_by_role("button", name="Синий").click()
    await expect(page.locator(".page-head")).to_contain_text("Синий")
    await page.get_by_role("button", name="Сменить игрока").click()
    await page.get_by_label("Другое имя").fill("<b>Гость</b>")
    await page.get_by_role("button", name="Войти").click()
    await page.get_by_role("link", name="Настройки").click()
    await expect(page.locator(".page-head")).to_contain_text("<b>Гость</b>")
