"""From /newcampaign to a campaign in play, with no app."""

import pytest

from club.campaigns.usecases import campaigns
from rules.campaign.board import Board
from rules.campaign.maps.file import write_map
from rules.campaign.maps.layout import Layout
from tests.harness import spreadsheet
from tests.harness.telegram.menus import press_old, taps

pytestmark = pytest.mark.usefixtures("bot")


@pytest.fixture
def public_url():
    return None


async def test_a_master_moves_ten_players_in_by_chat(telegram, club):
    master = telegram.person("Глеб", language="ru", started=True)
    menu = await master.asks("/newcampaign Пепел")
    await taps(master, menu, "Москва", "Среда", "Перенести из таблицы")
    assert "Аня; Север; Главные силы; 0308" in menu.text
    master.send_file("пепел.xlsx", spreadsheet.as_xlsx())
    preview = await master.gets("10 игроков · 34 юнита · 4601 очк.")
    assert (
        "Вася · Север · 6 юнитов · 705 очк.\n0308 Главные силы, 0407 Разведка\nПётр" in preview.text
    )
    await taps(master, preview, "Типы юнитов", "Рино", "Химера", "✓ Химера")
    assert {"✓ Рино", "Химера · пехота"} <= set(preview.labels)
    await taps(master, preview, "→ Байк", "Байкеры", "Назад")
    await taps(master, preview, "Все юниты")
    assert "Байкеры ×6 — 160 · байк · потери: 2" in preview.text
    await taps(master, preview, "Назад", "Кто есть кто", "Игорь", "Это я")
    assert "Игорь (Глеб)" in preview.text
    await taps(master, preview, "Кто есть кто", "Игорь", "Новое место")
    button = preview.button("Подтвердить")
    await taps(master, preview, "Подтвердить")
    assert preview.text.startswith("Пепел · неделя 6\nГотово.")
    await press_old(master, preview, button, "уже сделано")
    await taps(master, preview, "Начать кампанию", "Да, начать")
    master.say("/draft")
    draft = await master.gets("ерновик")
    await taps(master, draft, "Закрыть неделю", "Да, закрыть", "Опубликовать", "Да, опубликовать")

    [campaign] = await campaigns.campaigns_of(club, master.id)
    assert (campaign.playing, campaign.week.number, len(campaign.members)) == (True, 7, 10)
    assert len(campaign.war.position.forces) == 14
    assert not telegram.refusals


async def test_a_sheet_that_comes_unasked_is_no_roster(siege, master):
    preview = await master.asks(spreadsheet.as_text(), "10 players")
    assert "Who is who" in preview.labels


async def test_the_map_the_week_and_a_list_are_steps_of_their_own(telegram, siege, master):
    menu = await master.asks("/movein", "Send the spreadsheet")
    await master.asks("hello", "neither a table of forces")
    await taps(master, menu, "First week", "6", "Choose a map")
    await master.asks("big", "Write the size like")
    master.send_file("map.json", write_map(Layout(board=Board(size=(9, 7)))).encode())
    await master.gets("week 6")
    preview = await master.asks("Player,Faction,Hex,Unit,Points\nRed,<b>,1010,Mob,5", "no hex 1010")
    await taps(master, preview, "Another map")
    preview = await master.asks("12x10", "The map is 12 × 10")
    await taps(master, preview, "Confirm", "Field a list", "Red")
    await master.asks("0308", "Paste the list")
    preview = await master.asks("Captain 135\nScouts x5 55", "Red has other forces already")
    await taps(master, preview, "Confirm")

    levy = (await siege.stored()).war.levies[2]
    assert [(force.at, force.points) for force in levy.forces] == [("1010", 5), ("0308", 190)]
    assert not telegram.refusals
