import json
from pathlib import Path

import pytest

from adjutant.cli import main

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is absent")


@pytest.fixture
def imported(capsys):
    def ask(path):
        assert main(["import", str(path), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


def test_warnings_name_unread_lines_and_a_wrong_total(imported, tmp_path):
    path = tmp_path / "list.rosz"  # The name does not decide the format.
    path.write_text("HQ:\nReeve - 95\nand a friend\nTotal: 100\n")
    reply = imported(path)
    assert [(u["name"], u["role"], u["type"], u["points"]) for u in reply["units"]] == [
        ("Reeve", "hq", None, 95)
    ]
    assert reply["warnings"] == [
        "Line 3 was not read: and a friend",
        "The units add up to 95 points, but the file’s own total is 100.",
    ]


def test_people_get_the_units_by_role(capsys):
    assert main(["import", str(ROOT / "tests/cases/rosters/schema-2.03.ros")]) == 0
    printed = capsys.readouterr().out
    assert "Troops\n    180  Waders ×11, infantry\nPoints: 275" in printed
    assert "not an army.\n  Troops: 1, needs 2–6." in printed


@pytest.mark.parametrize(("name", "advice"), [("old.csv", "CSV UTF-8"), ("none", "Cannot read")])
def test_bad_input_gets_one_line(name, advice, tmp_path, capsys):
    (tmp_path / "old.csv").write_text("Отряд;Очки\nЛорд;120", encoding="cp1251")
    assert main(["import", str(tmp_path / name)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert advice in line


@needs_shared
def test_real_rosters_give_their_listed_points_and_units(imported):
    for case in json.loads((SHARED / "rosters/index.json").read_text()):
        reply = imported(SHARED / "rosters" / case["file"])
        assert case | {"points": reply["points"], "units": len(reply["units"])} == case


@needs_shared
def test_typed_lists_give_their_listed_points_and_units(imported):
    for name, case in json.loads((SHARED / "cases/lists/expected.json").read_text()).items():
        reply = imported(SHARED / "cases/lists" / name)
        columns = {"unit_points": "points", "roles": "role", "types": "type"}
        found = {key: [unit[field] for unit in reply["units"]] for key, field in columns.items()}
        assert {key: (found | {"points": reply["points"]})[key] for key in case} == case, name
