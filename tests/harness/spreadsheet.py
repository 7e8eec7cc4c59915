"""The spreadsheet of an invented club of ten players, kept as untidily as a real one."""

import io

from openpyxl import Workbook

HEADER = ("Игрок", "Фракция", "Отряд", "Гекс", "Юнит", "Очки", "Потери", "Примечания", "Покрашен")
# A player and their faction, then their forces: a name, a hex as Excel has it, and the units.
ARMIES = {
    ("Вася", "Север"): [
        (
            "Главные силы",
            308,
            [
                ("Капитан", 135, ""),
                ("Тактики x10", 170, 3),
                ("Тактики x10", 165, ""),
                ("Девастаторы x5", 130, "нет"),
                ("Рино", 35, ""),
            ],
        ),
        ("Разведка", 407, [("Скауты x5 (шпионы)", 70, "")]),
    ],
    ("Пётр", "Север"): [
        (
            "Второй полк",
            "Горелово",
            [("Комиссар", 55, ""), ("Пехотный взвод", "1 050", "4/30"), ("Химера", "65 очк.", "")],
        ),
        ("Бронегруппа", 304, [("Леман Русс", 150, ""), ("Леман Русс", 150, "уничтожен")]),
    ],
    ("Лена", "Север"): [
        ("Крыло", 505, [("Байкеры x6", 160, "-2"), ("Лендспидер", 60, "")]),
    ],
    ("Костя", "Орда"): [
        (
            "Большой мотор",
            1003,
            [("Варбосс", 110, ""), ("Бойзы", 200, "11 из 30"), ("Трак", 35, "")],
        ),
        ("Гонщики", 904, [("Байкеры x6", 140, "")]),
    ],
    ("Артём", "Орда"): [
        (
            "Стадо",
            1102,
            [("Бойзы x20", 130, ""), ("Гретчины x20", 70, 5), ("Нобы x5", 150, "60 очк.")],
        ),
    ],
    ("Миша", "Орда"): [
        ("Жестянки", 805, [("Мек", 50, ""), ("Килла-канз x3", 150, 1)]),
    ],
    ("Оля", "Культ"): [
        (
            "Паства",
            709,
            [("Апостол", 105, ""), ("Культисты x20", 90, 7), ("Культисты x20", 90, "")],
        ),
        ("Тени", 505, [("Лазутчики x5 (шпионы)", 95, "")]),
    ],
    ("Денис", "Культ"): [
        ("Легион", 810, [("Лорд", 140, ""), ("Десантники x10", 160, ""), ("Рапторы x5", 105, 2)]),
    ],
    ("Саша", "Странники"): [
        (
            "Авангард",
            1208,
            [("Провидец", 100, ""), ("Стражи x10", 110, ""), ("Гравициклы x3", 51, "")],
        ),
    ],
    ("Игорь", "Странники"): [
        ("Копьё", 1107, [("Автарх", 95, ""), ("Мстители x5", 65, 1), ("Серпент", 115, "")]),
    ],
}
PLACES = """Места и флаги
0202 Горелово, жилой район, 1000, Север
0304 Литейный, завод, 1 000, Север
0505 Старый рубеж, бастион, 400, Север
1003 Свалка, завод, 1000, Орда
1102 Бараки, жилой район, 1000, Орда
0709 Нижний город, жилой район, 1000, Культ
1208 Врата, форт, 500, Странники
0706 Шпиль, цитадель, 1000
Горы: 0101, 0102, 0909, 1310
Река: 0601-0604"""
TYPES = {
    **dict.fromkeys(("Рино", "Химера", "Леман Русс", "Трак", "Килла-канз"), "vehicle"),
    **dict.fromkeys(("Лендспидер", "Серпент"), "fast_skimmer"),
    **{"Байкеры": "bike", "Гравициклы": "jetbike", "Рапторы": "jump"},
}
UNITS, POINTS = 34, 4_601  # Without the destroyed tank.


def rows():
    """Blank cells repeat the row above, and each player ends with a total."""
    yield ["Кампания «Пепел», неделя 6"]
    yield []
    yield list(HEADER)
    for (player, faction), forces in ARMIES.items():
        owner, points = [player, faction], 0
        for force, hex, units in forces:
            where = [force, hex]
            for unit, price, losses in units:
                yield [*owner, *where, unit, price, losses, "", "да"]
                owner = where = ["", ""]
                points += int("".join(filter(str.isdigit, str(price))))
        yield ["Итого", "", "", "", "", points]
        yield []


def as_text(mark="\t"):
    return "\n".join(mark.join(map(str, row)) for row in rows()) + "\n" + PLACES


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, its_rows in sheets.items():
        sheet = book.create_sheet(title.replace("_", " "))
        for row in its_rows:
            sheet.append([None if cell == "" else cell for cell in row])
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def as_xlsx():
    places = [[line] for line in PLACES.splitlines()]
    return saved(workbook(Отряды=rows(), Карта=places, Памятка=[["Сбор в субботу, 12:00"]]))
