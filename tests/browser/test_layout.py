"""Every screen, on the narrowest phone and on a common one, with long names in it."""

import random
import re

import pytest
from playwright.async_api import expect

from club import lists, players
from club.campaigns.engine import commit
from club.campaigns.usecases import campaigns
from club.campaigns.usecases.people.factions import FactionRequest
from club.context import Actor
from club.rosters import KeptRoster
from club.trial import campaign as trial
from club.trial.rosters import VANGUARD
from rules.mechs import BUILDS, Armlist
from templates.sheets.armlist import armlist_page
from templates.sheets.roster import roster_page
from tests.harness.browser import layout_faults
from tests.harness.catalogue_sets import add_set
from tests.harness.levies import back_to_setup, levy
from tests.harness.process import ROOT
from tests.harness.rosters import WIDE
from tests.harness.seats import add_seat
from tests.harness.war import force

WIDTHS = (320, 390)
A4 = 703  # Pixels between its margins.
PEOPLE = (
    "Константин Преображенский",
    "Александра Рождественская",
    "Святополк Воскресенский",
    "Владислав Добролюбов-Задунайский",
)
FACTIONS = ("Краснознамённый легион Севера", "Механизированная гвардия", "Объединённые кланы")
TITLE = "Противостояние на Черноречинском плацдарме"
UNIT = "Тяжеловооружённые"

# For each screen: who opens it, then the buttons that lead to its sheets and panels.
# After a colon: "new" is a campaign that is being set up, "lobby" a match not yet begun,
# and "built" a roster from a catalogue.
VISITS = {
    "/": ["player"],
    "/lists": ["player", "player > Действия"],
    "/lists/new": ["player", "player > Засечные полки"],
    "/lists/import": ["player"],
    "/lists/armlists/:id": ["player", "player > Действия", "player > Печать"],
    "/lists/armlists/:id/odds": ["player"],
    "/lists/rosters/:id": [
        "player",
        "player > Стрельцы",
        "player > Действия > Экспорт",
        "player:built",
        "player:built > Добавить юнит",
        "player:built > моделей > Профили > Название и отметки",
        "player:built > Название и лимит",
    ],
    "/catalogues": ["master"],
    "/catalogues/:id": ["master > Удалить набор"],
    "/matches": ["player", "player > На одном телефоне"],
    "/matches/with/:list": ["player"],
    "/matches/:id": [
        "player",
        "player > Эта партия",
        "player > Свои кубы",
        "player:lobby",
        "player:lobby > Изменить условия",
    ],
    "/matches/:id/odds": ["player"],
    "/match/:token": ["master"],
    "/dice": [
        "player > 20d6 > 4+ > Бросить",
        "player > Другие броски",
        "player > Шансы",
        "player > Записать бросок",
    ],
    "/dice/attack": ["player", "player > Стрельба"],
    "/tables/:id/attack": ["player"],
    "/tables": ["player"],
    "/tables/:id": ["player"],
    "/table/:token": ["master"],
    "/campaign": ["player", "master"],
    "/campaigns": ["player"],
    "/campaigns/new": ["master"],
    "/campaigns/import": ["master"],
    "/campaigns/:id": ["master > Перенести", "master > Позвать", "master:new", "player:new"],
    "/campaigns/:id/week": ["player"],
    "/campaigns/:id/history": ["master"],
    "/campaigns/:id/questions": ["player", "master > Сделать хоумрулом"],
    "/campaigns/:id/terms": ["master"],
    "/campaigns/:id/seats": ["master:new", "master:new > Святополк > Отдать место"],
    "/invite/:token": ["stranger"],
    "/campaigns/:id/map": [
        "player",
        "player > Сводка",
        "player > Штаб",
        "player > Отдать приказ",
        "player > Отдать приказ > Состав",
    ],
    "/campaigns/:id/map/all": ["master"],
    "/campaigns/:id/map/edit": ["master:new"],
    "/campaigns/:id/battles/:battle": ["player", "player > Внести итог"],
    "/campaigns/:id/battles/:battle/all": ["master"],
    "/campaigns/:id/army": [
        "player",
        "player > Переоснастить или распустить > Привязать к другому",
        "master",
    ],
    "/campaigns/:id/army/:player": ["master"],
    "/campaigns/:id/battles/:battle/play": ["player", "player > Атака"],
    "/campaigns/:id/story": ["player"],
    "/campaigns/:id/setup": ["master:new", "player:new"],
    "/campaigns/:id/move-in": ["master:new"],
    "/campaigns/:id/field": ["master:new"],
    "/campaigns/:id/rules": ["master", "player", "player > Почему?"],
    "/rules": ["nobody"],
    "/campaigns/:id/rulebook": ["player", "master > Добавить хоумрул"],
    "/campaigns/:id/draft": ["master", "master > Приказы"],
    "/campaigns/:id/missions": ["master"],
    "/campaigns/:id/missions/:hex": [
        "master",
        "master > Вписать юнит",
        "master > Взять из ростера",
    ],
    "/campaigns/:id/journal": ["master"],
    "/inbox": ["player", "master"],
    "/settings": ["player"],
    "/signin": ["nobody"],
    "/login": ["nobody"],
    "/deleted": ["nobody"],
}

COUNT_REQUESTS = """() => {
    const fetchNow = fetch;
    window.awaited = 0;
    window.fetch = async (url, init) => {
        if (!url.startsWith("/api") || /(live|events)($|[?])/.test(url)) return fetchNow(url, init);
        awaited++;
        try {
            const reply = await fetchNow(url, init);
            await reply.clone().arrayBuffer();
            return reply;
        } finally {
            awaited--;
        }
    };
}"""
SETTLED = """async () => {
    const limit = performance.now() + 20000;
    for (let calm = 0; calm < 3; ) {
        if (performance.now() > limit) throw Error(`${location.pathname} is still loading`);
        await new Promise(requestAnimationFrame);
        calm = awaited || document.querySelector(".loading") ? 0 : calm + 1;
    }
}"""
# By way of a path with no screen, so that the last visit's sheets are gone.
GO = """async (to) => {
    for (const path of ["/nowhere", to]) {
        history.replaceState(null, "", path);
        dispatchEvent(new PopStateEvent("popstate"));
        await new Promise(requestAnimationFrame);
    }
}"""


def test_every_screen_has_a_visit():
    listed = (ROOT / "webapp/client/src").glob("*/screens.ts")
    paths = {path for file in listed for path in re.findall(r'path: "(.+?)"', file.read_text())}
    assert paths == set(VISITS)


@pytest.fixture
def people(caller):
    master, player, *others = [caller(id, name, "ru") for id, name in enumerate(PEOPLE, start=11)]
    return {
        "master": master,
        "player": player,
        "others": others,
        "stranger": caller(9, TITLE, "ru"),
    }


async def campaign_in_play(club, people, monkeypatch):
    """The local trial's, under long names."""
    callers = (people["master"], people["player"], *people["others"])
    master, *commanders = [Actor(each.id, each.name, "ru") for each in callers]
    units = tuple(unit.but(name=f"{UNIT} {unit.name}") for unit in VANGUARD.units)
    roster = VANGUARD.but(name=TITLE, units=units)
    for actor in (master, *commanders):
        await players.find_or_create(club, actor)
        await lists.create(club, actor, KeptRoster, roster, lambda kept: kept)
    forces = {
        f"Разведывательный отряд «{name}»": [f"{UNIT} {unit}" for unit in members]
        for name, members in trial.FORCES.items()
    }
    monkeypatch.setattr(trial, "FORCES", forces)
    monkeypatch.setattr(trial, "BANNERS", [FactionRequest(name=name) for name in FACTIONS])
    await trial.play(club, master, commanders)
    [campaign] = await campaigns.campaigns_of(club, master.id)
    await commit.commit(club, campaign.id, lambda s: s.to(s.campaign.but(name=TITLE)), lambda c: c)
    return campaign


async def built_roster(club, player):
    start = {"set": await add_set(club), "catalogue": "regiments", "detachment": "main"}
    built = await player.post("/api/built-rosters", start | {"name": TITLE, "limit": 1500})
    detachment = f"/api/rosters/{built['id']}/builder/detachments/{built['detachments'][0]['id']}"
    offers = (await player.get(f"{detachment}/offers?search=Стрельцы"))["units"]
    await player.post(f"{detachment}/units", {"entry": offers[0]["entry"]})
    return built["id"]


@pytest.fixture
async def addresses(club, people, new_war, monkeypatch):
    """What fills a path's blanks, by the words before each. Those of a variant follow a colon."""
    ids = random.Random(1)  # They decide the order of forces, and so which one a visit opens.
    monkeypatch.setattr("secrets.token_hex", lambda size: ids.randbytes(size).hex())
    player, rival = people["player"], people["others"][0]
    campaign = await campaign_in_play(club, people, monkeypatch)
    await people["master"].post(f"/api/campaigns/{campaign.id}/house-rules", {"text": TITLE})
    questions = f"/api/campaigns/{campaign.id}/questions"
    [asked] = (await player.post(questions, {"text": f"{TITLE}?"}))["questions"]
    await people["master"].post(f"{questions}/{asked['id']}/replies", {"text": UNIT})
    await rival.post(questions, {"text": f"{UNIT}?"})
    battles = (await player.get(f"/api/campaigns/{campaign.id}/map"))["battles"]

    new = await new_war()
    new.red.name, new.master.name = PEOPLE[1], PEOPLE[0]
    await levy(await back_to_setup(new), new.red, 0, 1, 2)
    await add_seat(new, PEOPLE[2], "blue")
    people |= {"master:new": new.master, "player:new": new.red}
    new.master.language = new.red.language = "ru"

    mechs = [
        (BUILDS * 2)[n].but(name=f"Громовержец Непобедимый {n}").model_dump() for n in range(5)
    ]
    fist = {"name": TITLE, "mechs": mechs}
    armlist = await player.post("/api/armlists", fist)
    await player.post("/api/armlists", fist)
    match = await player.post("/api/matches", {"guest": rival.name, "first": 0, "size": 5})
    for side in (0, 1):
        await player.put(f"/api/matches/{match['id']}/list", {"armlist": fist, "side": side})
    lobby, challenge = [await player.post("/api/matches", {}) for _ in range(2)]
    await rival.post("/api/matches/join", {"token": lobby["invite"], "play": True})

    table = await player.post("/api/tables", {})
    for expression in ("scatter", "ld 8", f"20d6 3+ r1 4+ save 5+ # {TITLE}"):
        await player.post(f"/api/tables/{table['id']}/rolls", {"expression": expression})
    plain = (await player.get("/api/rosters"))["lists"][0]
    return {
        "armlists": armlist["id"],
        "catalogues": await add_set(club, owner=Actor(people["master"].id, PEOPLE[0])),
        "with": armlist["id"],
        "rosters": plain["id"],
        "rosters:built": await built_roster(club, player),
        "matches": match["id"],
        "matches:lobby": lobby["id"],
        "match": challenge["invite"],
        "tables": table["id"],
        "table": (await player.get(f"/api/tables/{table['id']}"))["invite"],
        "campaigns": campaign.id,
        "campaigns:new": new.id,
        "army": player.id,
        "invite": campaign.invite,
        "missions": "new",
        "battles": next(battle["id"] for battle in battles if battle["mine"]),
    }


def filled(path, variant, addresses):
    def fill(blank):
        return f"{blank[1]}/{addresses.get(f'{blank[1]}:{variant}') or addresses[blank[1]]}"

    return re.sub(r"(\w+)/:\w+", fill, path)


async def test_no_screen_overflows_or_breaks_a_word(phones, http, people, addresses):
    pages, faults, widths = {}, [], [*WIDTHS]

    def note_refusal(reply):
        """A screen that shows only an error has not been checked."""
        if reply.status >= 400 and not reply.url.endswith("/api/session"):
            faults.append(f"{reply.url} answered {reply.status}")

    async def page_of(who):
        person = people.get(who) or people.get(who.partition(":")[0])
        if person not in pages:
            launch = person and person.headers["Authorization"].removeprefix("tma ")
            pages[person] = await phones.open(http.make_url("/nowhere"), init_data=launch)
            pages[person].on("response", note_refusal)
            await pages[person].evaluate(COUNT_REQUESTS)
            await expect(pages[person].get_by_role("heading")).to_be_visible()
        return pages[person]

    for path, visits in VISITS.items():
        for visit in visits:
            who, *buttons = visit.split(" > ")
            page = await page_of(who)
            await page.evaluate(GO, filled(path, who.partition(":")[2], addresses))
            await page.evaluate(SETTLED)
            for name in buttons:
                await page.get_by_role("button", name=name).last.dispatch_event("click")
                await page.evaluate(SETTLED)
            await expect(page.get_by_role("heading").first).to_be_attached()
            widths.reverse()  # The page is still as wide as it was last, which saves a change.
            for width in widths:
                await page.set_viewport_size({"width": width, "height": 640})
                faults += [f"{path} {visit} {width}: {each}" for each in await layout_faults(page)]
    assert not faults, "\n".join(faults)


async def test_no_print_page_overflows_or_breaks_a_word(phones):
    armlist = Armlist(name=TITLE, mechs=[build.but(name=f"{UNIT} гиганты") for build in BUILDS[:3]])
    page, faults = await phones.open("about:blank"), []
    for html in (
        *(armlist_page(each, "ru", "#") for each in (armlist, None)),
        *(roster_page(each, "ru", "#") for each in (WIDE.but(name=TITLE), VANGUARD, None)),
    ):
        await page.set_content(html)
        for media, width in (("screen", 320), ("screen", 390), ("screen", 870), ("print", A4)):
            await page.emulate_media(media=media)
            await page.set_viewport_size({"width": width, "height": 640})
            faults += [f"{media} at {width}: {each}" for each in await layout_faults(page)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("path", ["/dice", "/campaigns/{}/map"])
async def test_the_offline_notice_covers_no_word(phone, new_war, path):
    war = await new_war(force("red-tanks", "0202"))
    page = await phone(war.red, path.format(war.id), width=320)
    await expect(page.locator(".button.primary")).to_be_visible()
    await page.context.set_offline(True)
    await expect(page.locator(".offline")).to_be_visible()
    notice = await page.locator(".offline").bounding_box()
    for each in await page.locator("h1, .button.primary, .tabs .icon:visible").all():
        box = await each.bounding_box()
        assert box["y"] + box["height"] <= notice["y"]
