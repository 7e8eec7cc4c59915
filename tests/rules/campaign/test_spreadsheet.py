"""A club's spreadsheet reads the same however it is kept, and says what it assumed or left out."""

from datetime import date
from random import Random

import pytest

from rules.campaign.moving_in.cells import hex_of
from rules.campaign.moving_in.losses import losses_of
from rules.campaign.moving_in.reading import read_spreadsheet
from rules.campaign.moving_in.sample import SAMPLE
from rules.words import Refusal
from templates.languages import say
from tests.harness import spreadsheet
from tests.harness.spreadsheet import saved, workbook


def read(source, **known):
    return read_spreadsheet(source.encode() if isinstance(source, str) else source, **known)


def armies(sheet):
    return [
        (f.player, sheet.players[f.player], f.name, f.where, u.unit.name, u.unit.points, u.lost)
        for f in sheet.forces
        for u in f.units
    ]


def hexes(sheet):
    return [
        (h.where, *((p.name, p.kind.value, p.points) if (p := h.place) else [h.terrain]), h.flag)
        for h in sheet.hexes
    ]


def notes(sheet, *, unread):
    return [
        (note.row.line, note.why.message.format(**note.why.facts))
        for note in sheet.notes
        if note.unread == unread
    ]


ARMIES = [
    ("Вася", "Север", "Ядро", "0308", "Капитан", 135, 0),
    ("Вася", "Север", "Ядро", "0308", "Тактики", 170, 3),
    ("Вася", "Север", "Дозор", "0407", "Скауты", 70, 0),
    ("Пётр", "Юг", "Орда", "1003", "Бойзы", 1500, 0),
]
LAYOUTS = {
    "every cell filled": """Игрок,Фракция,Отряд,Гекс,Юнит,Очки,Потери
Вася,Север,Ядро,0308,Капитан,135,
Пётр,Юг,Орда,1003,Бойзы,"1,500",0
ВАСЯ,север,ядро,308,Тактики,170,3/10
вася ,Север,Дозор,04.07,Скауты,70 очк.,нет""",
    "english, in another order": """POINTS;Unit name;Casualties;Location;Detachment;Side;Player;Paid
135;Капитан;;0308;Ядро;Север;Вася;yes
170;Тактики x10;-3;0308;Ядро;Север;Вася
70;Скауты;none;0407;Дозор;Север;Вася
1 500;Бойзы;;1003;Орда;Юг;Пётр""",
    "blank cells, dittos and totals": """Сводная таблица

№\tИмя\tСторона\tАрмия\tКлетка\tОтряд\tСтоимость\tПотери (моделей)
1\tВася\tСевер\tЯдро\t308\tКапитан\t135
2\t"-//-"\t\t\t\t10 Тактики\t170\t3
\t\t\tИтого по отряду\t\t\t305
3\t\t\tДозор\t407\tСкауты\t70
\tВася Итог\t\t\t\t\t375
4
5\tПётр\tЮг\tОрда\t1003\tБойзы\t1500
\t\t\t\t\t\t1875""",
    "players as headings": """Отряд;Гекс;Юнит;Очки;Потери
Вася (Север)
Ядро;0308;Капитан;135
;;Тактики (10);170;3
Дозор;0407;Скауты;70
Пётр — Юг;;;1500
Орда;1003;Бойзы;1500""",
    "a header for each player": """Игрок: Вася, фракция: Север
Отряд;Гекс;Юнит;Очки;Потери
Ядро;0308;Капитан;135
;;Тактики;170;3 из 10
Дозор;0407;Скауты;70

Игрок;Пётр;Фракция;Юг
Отряд;Гекс;Юнит;Очки;Потери
Орда;1003;Бойзы;1500""",
    "forces as headings too": """Юнит;Кол-во;Очки;Потери
Вася (Север)
Ядро — 0308
HQ
Капитан;1;135
Тактики;10;170;3
0407 Дозор
Скауты;5;70
Пётр (Юг)
Орда (1003)
Бойзы;30;1500""",
    "a row for each level": """Фракция|Игрок|Отряд|Гекс|Юнит|Очки|Потери
---|---|---|---
Север
|Вася
||Ядро|0308||305
||||Капитан|135
||||Тактики х10|170|51 очк.
||Дозор|0407
||||Скауты|70
Юг|Пётр|Орда|1003|Бойзы|1500""",
    "no header": """Вася\tСевер\tЯдро\t0308\tКапитан\t135
\t\t\t\tТактики\t170\t3/10
\t\tДозор\t0407\tСкауты\t70
Пётр\tЮг\tОрда\t1003\tБойзы\t1500""",
    "a margin that the chat trimmed": """Игрок\tФракция\tОтряд\tГекс\tЮнит\tОчки\tМоделей
\tВася\tСевер\tЯдро\t0308\tКапитан\t135
\t\t\t\t\tТактики\t170\t7/10
\t\t\tДозор\t0407\tСкауты\t70
\tПётр\tЮг\tОрда\t1003\tБойзы\t1500""",
    "three tables": """Игрок;Фракция
Вася;Север
Петр;Юг
Игрок;Отряд;Гекс
Вася;Ядро;0308
Вася;Дозор;0407
Пётр;Орда;1003
Отряд;Юнит;Очки;Моделей;Осталось
Ядро;Капитан;135;1;1
Ядро;Тактики;170;10;7
Дозор;Скауты;70;5;5
Орда;Бойзы;1500;30;30""",
    "factions as headings, and losses in points": """\
Имя игрока;Фракция игрока;Группа;Гекс;Юнит;Очки юнита;Потери
Север
Вася;;Ядро;0308;Капитан;135;0
;;;;Тактики x10;170;51
;;Дозор;0407;Скауты;70
Юг
Пётр;;Орда;1003;Бойзы;1500""",
    "a player in a row of their own": """Игрок;Фракция;Отряд;Гекс;Юнит;Очки;Потери
Вася
;Север;Ядро;0308;Капитан;135
;;;;Тактики;170;3
;;Дозор;0407;Скауты;70
Пётр
;Юг;Орда;1003;Бойзы;1500""",
    "a handle, losses in a name, and tables of results": """Игрок;Фракция;Отряд;Коорд.;Юнит;Очки
Вася (@vasya);Север;Ядро;0308;Капитан;135
Вася;Север;Ядро;0308;Тактики x10 (-3);170
;;Дозор;0407;Скауты;70
Пётр;Юг;Орда;1003;Бойзы;1500

Неделя;Гекс;Кто;С кем;Победитель
5;0606;Вася;Пётр;Вася
Игрок;Побед;Поражений;Очки
Вася;2;1;6""",
    "points that are left": """Игрок;Фракция;Отряд;Гекс;Юнит;Очки;Осталось
Вася;Север;Ядро;0308;Капитан;135;135
;;;;Тактики;170;119
;;Дозор;0407;Скауты;70;70
Пётр;Юг;Орда;1003;Бойзы;1500;1500""",
    "spaces": """Игрок  Фракция  Отряд  Гекс  Юнит  Очки  Потери
Вася   Север    Ядро   0308  Капитан  135
Вася   Север    Ядро   0308  Тактики  170  3
Вася   Север    Дозор  0407  Скауты   70
Пётр   Юг       Орда   1003  Бойзы    1 500""",
    "side by side": """Вася (Север);;;;;;Пётр (Юг)
Отряд;Гекс;Юнит;Очки;Потери;;Отряд;Гекс;Юнит;Очки
Ядро;0308;Капитан;135;;;Орда;1003;Бойзы;1500
;;Тактики;170;3/10
Дозор;0407;Скауты;70""",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_armies(layout):
    sheet = read(LAYOUTS[layout])
    found = [tuple("Пётр" if cell == "Петр" else cell for cell in row) for row in armies(sheet)]
    assert sorted(found) == sorted(ARMIES)
    assert not notes(sheet, unread=True)
    assert not [why for _, why in notes(sheet, unread=False) if "total" in why]


@pytest.mark.parametrize("mark", ["\t", ";", ",", "xlsx"])
def test_the_ten_players_are_read_whole(mark):
    sheet = read(spreadsheet.as_xlsx() if mark == "xlsx" else spreadsheet.as_text(mark))
    rows = armies(sheet)
    assert list(sheet.players.items()) == list(spreadsheet.ARMIES)
    assert (len(rows), sum(row[5] for row in rows)) == (spreadsheet.UNITS, spreadsheet.POINTS)
    assert [row[6] for row in rows if row[6]] == [3, 4, 2, 11, 5, 2, 1, 7, 2, 1]
    assert (sheet.week, len(sheet.forces), len(sheet.hexes)) == (6, 14, 16)
    assert hexes(sheet)[1] == ("0304", "Литейный", "factory", 1000, "Север")
    assert not notes(sheet, unread=True)
    assert len(notes(sheet, unread=False)) == 3 + (mark == "xlsx")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_sample_reads_without_a_remark(language):
    sheet = read(say(language, SAMPLE))
    assert [row[6] for row in armies(sheet)] == [0, 3, 1]
    assert (len(sheet.hexes), sheet.notes) == (8, ())


def test_a_workbook_has_merged_cells_dates_and_a_sheet_for_each_week():
    header = ["Игрок", "Фракция", "Отряд", "Гекс", "Юнит", "Очки", "Потери"]
    book = workbook(
        Неделя_5=[header, ["Вася", "Север", "Ядро", 101, "Капитан", 135]],
        Неделя_6=[
            header,
            ["Вася", "Север", "Ядро", date(2026, 8, 3), "Тактики", 170, date(2026, 10, 3)],
            ["Лена", "", "Крыло", "", "Байкеры", 160],
            ["Пётр", "Юг", "Орда", 3.1, "Бойзы", 200],
            ["", "", "Стадо", 4.07, "Нобы", 150],
        ],
    )
    book["Неделя 6"].merge_cells("B2:B3")
    book["Неделя 6"].merge_cells("D2:D3")
    sheet = read(saved(book))
    assert [(row[1], row[3], row[6]) for row in armies(sheet)] == [
        ("Север", "0308", 3),
        ("Север", "0308", 0),
        ("Юг", "0310", 0),
        ("Юг", "0407", 0),
    ]
    said = " ".join(why for _, why in notes(sheet, unread=False))
    assert sheet.week == 6
    assert all(words in said for words in ("“Неделя 5” has the same", "as hex 0308", "3 of 10"))


@pytest.mark.parametrize(
    "title",
    [
        "Ход 6",
        "6-я неделя",
        "Пепел, после 5-й недели",
        "After week 5",
        "Война — после 5 хода",
        "Итоги хода 5",
        "После 5-го хода",
        "На 6-ю неделю",
        "6th week",
    ],
)
def test_a_title_names_the_week(title):
    assert read(f"{title}\nИгрок;Гекс;Юнит;Очки\nВася;0101;Лорд;75").week == 6


def test_a_sheet_of_a_workbook_may_be_a_player():
    header = ["Отряд", "Гекс", "Юнит", "Очки"]
    book = workbook(
        Вася=[header, ["Ядро", 308, "Капитан", 135]], Оля=[header, ["", 709, "Лорд", 9]]
    )
    assert [row[:4] for row in armies(read(saved(book)))] == [
        ("Вася", "", "Ядро", "0308"),
        ("Оля", "", "", "0709"),
    ]


def test_a_sheet_of_a_workbook_may_be_a_faction():
    def rows(player, force):
        return [[f"Игрок: {player}"], [force], ["Юнит", "Очки"], ["7 гвардейский полк", 135]]

    sheet = read(saved(workbook(Север=rows("Вася", "Ядро (0308)"), Юг=rows("Оля", "Тени — 0709"))))
    assert [row[:5] for row in armies(sheet)] == [
        ("Вася", "Север", "Ядро", "0308", "7 гвардейский полк"),
        ("Оля", "Юг", "Тени", "0709", "7 гвардейский полк"),
    ]


def test_one_cell_may_list_a_whole_force():
    sheet = read('Игрок;Гекс;Состав;Очки\nВася;0308;"Капитан 135, Тактики x10 (170)";300')
    assert [row[4:6] for row in armies(sheet)] == [("Капитан", 135), ("Тактики", 170)]
    assert notes(sheet, unread=False) == [
        (2, "The units in this cell add up to 305, and the row says 300.")
    ]


def test_optional_columns_describe_the_unit():
    sheet = read("Игрок;Гекс;Юнит;Очки;Тип;Роль;Моделей;Шпион\nВася;308;Скауты;70;байки;трупс;5;да")
    unit = sheet.forces[0].units[0].unit
    assert (unit.type, unit.role, unit.models, unit.spy) == ("bike", "troops", 5, True)


def test_every_row_that_is_left_out_or_guessed_at_is_named():
    sheet = read("""Игрок;Фракция;Отряд;Гекс;Юнит;Очки;Потери
;;Ничей;0101;Капитан;100
Вася;Север;Ядро;0308;Капитан;сто;ранен
;;Дозор;;Скауты;70;2
Вася;Юг;Ядро;0308;Дредноут;100
Пётр;;Орда;;Бойзы;100
;;Орда-2;0909;Нобы;-5
Всего;;;;;9000
обновлено в среду""")
    assert [line for line, _ in sorted(notes(sheet, unread=True))] == [2, 5, 6, 7, 7, 9]
    assert [line for line, _ in sorted(notes(sheet, unread=False))] == [3, 3, 3, 4, 4, 6, 8]
    assert [row[2:] for row in armies(sheet)] == [
        ("Ядро", "0308", "Капитан", 0, 0),
        ("Дозор", "0308", "Скауты", 70, 2),
    ]


@pytest.mark.parametrize(
    ("texts", "hex", "assumed"),
    [
        (
            "0308|308|308.0|'0308|03.08|3,08|3.080|03-08|03 08|3:08|О308|гекс 0308|№308",
            "0308",
            False,
        ),
        ("0308 (Горелово)|Горелово (308)|Горелово 0308|03:08:00", "0308", False),
        ("03.авг|3-Aug|03.08.2026|2026-08-03 00:00:00|3.8", "0308", True),
        ("1 208|1208", "1208", False),
    ],
)
def test_hexes(texts, hex, assumed):
    assert {text: hex_of(text) for text in texts.split("|")} == dict.fromkeys(
        texts.split("|"), (hex, assumed)
    )


def test_what_is_no_hex():
    assert not any(map(hex_of, ["", "8", "0300", "46237", "Высота 305", "C8", "0308 -> 0309"]))


@pytest.mark.parametrize(
    ("texts", "lost", "noted"),
    [
        ("|нет|-|0|цел|без потерь|0/10|none", 0, False),
        ("3|-3|−3|3/10|3 из 10|3 модели|минус 3|осталось 7|убито 3|3 of 10|3,0", 3, False),
        ("уничтожен|Уничтожена|погибли|все|destroyed|10|10/10|170|100%", 10, False),
        ("51|50 очк.|-51 pts|30%|51/170|03.окт|10-Mar", 3, True),
        ("ранен|12/10|500|?|да", 0, True),
    ],
)
def test_losses_of_ten_models_for_170_points(texts, lost, noted):
    found = {text: losses_of(text, 10, 170) for text in texts.split("|")}
    assert {text: (each.lost, each.models, bool(each.note)) for text, each in found.items()} == (
        dict.fromkeys(found, (lost, 10, noted))
    )


TOWN = ("0202", "Горелово", "district", 1000, "Север")


@pytest.mark.parametrize(
    "text",
    [
        "0202 Горелово, жилой район, 1000, Север",
        "1) 0202 — «Горелово» (жилой район) — 1 000 очк. — флаг: Север",
        "Горелово (0202): Север, район, 1,000",
        "202\tГорелово\tЖилой район\t1000\tСевер",
        "0202 Горелово жилой район 1000 Север",
        "Жилые районы:\n0202 Горелово, 1000, Север",
        "Города:\nГорелово 0202 (Север) 1000",
        "0202 Горелово, район, 1000 очков, контролирует Север",
        "Гекс;Название;Тип;Очки;Фракция\n202;Горелово;жилой район;1000;Север\nИтого;;;1000",
        "Place,Kind,Income,Owner,Hex\nГорелово,district,1000,Север,02.02",
        "Объект\tКлетка\tВид\tДоход\tИгрок\nГорелово\t0202\tгород\t+1000\tСевер",
    ],
)
def test_a_place_as_a_line_or_in_a_table(text):
    sheet = read(text, factions=["Север"])
    assert (hexes(sheet), sheet.notes) == ([TOWN], ())


def test_terrain_flags_and_the_size_stand_among_the_places():
    sheet = read(
        """Игрок;Гекс;Юнит;Очки
Вася;0101;Бастион;75
Карта 12×10
Горы: 0303, 0304 и 0305
0501-0503 река
Гекс, Место, Тип, Очки, Флаг
0404, , горы, ,
0707, Красная гора, форт, 500, ничей
0808, Рудник, шахта, 300, Вася
Флаги Вася: 0102 0103
Река: 0601-0702"""
    )
    assert (sheet.size, len(sheet.forces)) == ((12, 10), 1)
    assert hexes(sheet) == [
        *((hex, "mountain", None) for hex in ("0303", "0304", "0305")),
        *((hex, "river", None) for hex in ("0501", "0502", "0503")),
        ("0404", "mountain", ""),
        ("0707", "Красная гора", "fort", 500, ""),
        ("0808", "Рудник", "other", 300, "Вася"),
        *((hex, None, "Вася") for hex in ("0102", "0103")),
    ]
    assert [note.row.line for note in sheet.notes] == [9, 11]


def test_a_line_may_hold_several_lists_but_only_one_place():
    sheet = read("""Игрок;Фракция;Гекс;Юнит;Очки
Вася;Север;0101;Лорд;75
Север: 0101, 0102; Юг: 0909
Горы — 0403, 0404; река 0501–0502
Запад флаги 0707
Флаги:
Восток — 801, 802
0202 Горелово, 1000, и 0203""")
    assert [(hex, terrain or flag) for hex, terrain, flag in hexes(sheet)] == [
        *(("0101", "Север"), ("0102", "Север"), ("0909", "Юг")),
        *(("0403", "mountain"), ("0404", "mountain"), ("0501", "river"), ("0502", "river")),
        *(("0707", "Запад"), ("0801", "Восток"), ("0802", "Восток")),
    ]
    assert (list(sheet.players), [note.row.line for note in sheet.notes]) == (["Вася"], [8])


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ("Привет!\nКапитан 135\nТактики 170", "not_a_sheet"),
        ("Игрок Отряд Гекс Юнит Очки\nВася Ядро 0308 Капитан 135", "ambiguous_table"),
        (b"%PDF-1.7", "not_a_sheet"),
        ("Игрок;Юнит".encode("cp1251"), "not_utf8"),
        ("Игрок;Гекс;Юнит;Очки;Гекс\nВася;0101;Лорд;5;0102", "ambiguous_table"),
        ("Игрок;Гекс (было);Гекс (стало);Юнит\nВася;0101;0102;Лорд", "ambiguous_table"),
        ("Игрок;Гекс;Юнит\n" + "Вася;0101;Лорд\n" * 5_001, "too_many_rows"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, code):
    with pytest.raises(Refusal) as refused:
        read(data)
    assert refused.value.code == code


def test_a_mangled_sheet_is_read_or_refused():
    chance, texts = Random(6), [*LAYOUTS.values(), spreadsheet.PLACES]
    scraps = [*';\t\n,"()-/:0', "0308", "итого", "Игрок", "горы", "9" * 30, "²", " ", "x5"]
    for _ in range(80):
        text = chance.choice(texts)
        for _ in range(6):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(scraps) + text[at + chance.randrange(8) :]
        try:
            sheet = read(text)
        except Refusal:
            continue
        assert sheet == type(sheet).model_validate_json(sheet.model_dump_json()), text
        assert all(u.lost < u.unit.models for f in sheet.forces for u in f.units), text
