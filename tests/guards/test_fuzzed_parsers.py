"""Whatever a parser is given, it gives a value that can be used, or a refusal that can be said."""

import json
from datetime import UTC, date, datetime
from io import BytesIO
from pathlib import Path
from urllib.parse import parse_qsl
from zipfile import ZipFile

import pytest
from hypothesis import given
from openpyxl import Workbook
from pydantic import ValidationError

from adjutant.commands import resolve
from adjutant.failure import Failure
from bot import text_input
from bot.campaigns.hand_in import headings
from club.importing import PendingImport
from rules.campaign.maps.file import read_map, write_map
from rules.campaign.maps.layout import Layout
from rules.dice import SeededFaces, parse, roll
from rules.dice.audit import first_fault
from rules.dice.log import Export
from rules.mechs import Armlist
from rules.refusals import Refusal
from rules.rosters import Roster, reading
from rules.rosters.writing.sheet import as_csv
from rules.rosters.writing.text import as_text
from templates.dice import roll_message
from templates.fairness import finding
from templates.importing import preview
from templates.languages import explain
from templates.sheets.armlist import armlist_page
from tests.guards.furnished import MECHS, ROSTER
from tests.guards.mangling import fuzzing, mangled_file, mangled_text
from tests.harness.club import BOT_TOKEN, init_data
from tests.harness.dice_logs import TYPED, exported
from tests.harness.war import BOARD
from webapp.auth import read_init_data

NOW = datetime(2030, 1, 7, tzinfo=UTC)
CASES = Path(__file__).parents[1] / "cases/rosters"
LISTS = [
    as_text(Roster(**ROSTER)),
    "Рота (1500 очков)\nHQ\nКапитан - 120 очков\nTroops\n2x 10 Guards (5+5=10 pts)\n  • Rhino 35",
    "++ Army (Codex) [200pts] ++\n+ HQ +\nLord [3 PL, 1,200pts]: Sword, 2x Gun\n"
    ". Bike [20pts]\n++ Total: [1,220pts] ++",
]
SHEETS = [as_csv(Roster(**ROSTER)), "Отряд;Очки;Моделей\nГвардия;1 200,5;10\nИтого;1200,5;\n"]
FORCE = {"id": "r", "faction": "red", "at": "0101", "units": [{"type": "jump", "points": 9}]}
POSITION = {"size": [3, 3], "mountains": ["0202"], "flags": {"0101": "red"}}
POSITION["forces"] = [FORCE | {"prepared": True}, FORCE | {"id": "b", "faction": "b", "at": "0103"}]
POSITION["alliances"] = [["red", "green"]]
POSITION["orders"] = [{"force": "r", "mode": "leap", "path": ["0102", "0103"], "action": "search"}]
LAYOUT = Layout(board=BOARD, finds={"0101": {"name": "Relic"}}, flags={"0202": 0}, homes=["0202"])


def unpacked_workbook():
    book, file = Workbook(), BytesIO()
    for row in (["Unit", "Points", "Models"], ["Guards", 100.5, 10], ["Total", "=B2", NOW.date()]):
        book.active.append(row)
    book.save(file)
    with ZipFile(file) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


WORKBOOK, SHEET = unpacked_workbook(), "xl/worksheets/sheet1.xml"


def dice(text):
    return roll_message(roll(parse(text), SeededFaces(b"seed")), "ru")


def roster(data):
    found = reading.read(data.encode() if isinstance(data, str) else data)
    Roster.model_validate_json(found.roster.model_dump_json())  # It can be kept and loaded.
    shown = preview(PendingImport(id=1, reading=found), "ru")
    return shown, as_text(found.roster), as_csv(found.roster)


def workbook(sheet):
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, content in (WORKBOOK | {SHEET: sheet}).items():
            archive.writestr(name, content)
    return roster(file.getvalue())


def valid(shape, text, **options):
    try:
        return shape.model_validate_json(text, **options)
    except ValidationError as error:  # Which the route, or the command, puts into words.
        raise Failure(str(error)) from None


def armlist(text):
    return armlist_page(valid(Armlist, text), "ru", "/pdf")


def map_file(text):
    layout = read_map(text.encode())
    assert read_map(write_map(layout).encode()) == layout


def position(text):
    return [each.solve().summary() for each in resolve._read(Path("file"), text, several=False)]


def dice_log(text):
    return finding(first_fault(valid(Export, text, strict=True)), "ru")


def signed(text):
    """Forged initData never signs anyone else in."""
    assert read_init_data(text, BOT_TOKEN, NOW).id == 7


def signed_by_telegram(text):
    return read_init_data(
        init_data(
            7, "Red", NOW, **{k: v for k, v in parse_qsl(text) if k in ("user", "auth_date")}
        ),
        BOT_TOKEN,
        NOW,
    )


def texts(*samples):
    return mangled_text(samples)


PARSERS = {
    "dice": (dice, texts(*TYPED, "2к6+3", "4d6kl2 - 1", "10d6 4+ r1 3+ rf save 5+", "d3*2")),
    "roster text": (roster, texts(*LISTS)),
    "roster csv": (roster, texts(*SHEETS)),
    "roster xlsx": (workbook, texts(WORKBOOK[SHEET])),
    "roster xml": (roster, texts(*(f.read_text("utf-8") for f in sorted(CASES.glob("*.ros"))))),
    "roster json": (roster, mangled_file(json.loads((CASES / "new-recruit.json").read_bytes()))),
    "armlist": (armlist, mangled_file(Armlist(**MECHS).model_dump(mode="json"))),
    "map": (map_file, mangled_file(json.loads(write_map(LAYOUT)))),
    "position": (position, mangled_file(POSITION)),
    "dice log": (dice_log, mangled_file(exported(5).model_dump(mode="json"))),
    "forged initData": (signed, texts(init_data(7, "Red", NOW))),
    "signed initData": (
        signed_by_telegram,
        texts('auth_date=1893974400&user={"id":7,"first_name":"R"}'),
    ),
    "zone": (text_input.zone, texts("Europe/Moscow", "Москва", "UTC+3", "gmt -11")),
    "spans": (text_input.spans, texts("48 24 4", "2д 30м", "1.5 hours")),
    "quiet hours": (text_input.quiet_hours, texts("23:00-08:00", "23 – 8")),
    "weekly": (text_input.weekly, texts("ср 23:59", "Wednesday at 20")),
    "day": (
        lambda text: text_input.day(text, NOW.date()),
        texts("29.02", "31.01.2030", str(date.max)),
    ),
    "moment": (lambda text: text_input.day_and_time(text, NOW.date()), texts("31.01 в 18:30")),
    "headings": (
        lambda text: headings.sections(text, "move"),
        texts("Ход недели: a\n«Итоги субботы» — b"),
    ),
}


@pytest.mark.parametrize("name", PARSERS)
def test_a_parser_gives_a_value_or_a_refusal(name):
    read, inputs = PARSERS[name]

    @fuzzing(20)
    @given(inputs)
    def survives(text):
        try:
            read(text)
        except Refusal as refusal:
            assert 0 < len(explain("ru", refusal).encode()) < 1000
        except Failure as failure:
            assert str(failure).encode()

    survives()


def test_a_refusal_quotes_only_the_start_of_an_endless_zone():
    with pytest.raises(Refusal) as refused:
        text_input.zone("/" * 4000)
    assert len(explain("en", refused.value)) < 200
