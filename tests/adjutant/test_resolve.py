import json
from pathlib import Path

import pytest

from adjutant.cli import main

SHARED = Path(__file__).parents[3] / "shared" / "cases" / "turns.json"


def force(id, faction, at, type="infantry", **rest):
    units = [{"type": type, "points": 100}]
    return {"id": id, "faction": faction, "at": at, "units": units, **rest}


POSITION = {
    "size": [6, 6],
    "forces": [
        force("tanks", "red", "0101", "vehicle"),
        force("guard", "blue", "0103"),
        force("spy", "red", "0103", hidden=True),
        force("late", "blue", "0505"),
    ],
    "orders": [
        {"force": "tanks", "mode": "march", "path": ["0102", "0103", "0104"]},
        {"force": "spy", "action": "espionage"},
        {"force": "late", "path": ["0101"]},
    ],
}
OUTCOME = {
    "positions": {"guard": "0103", "late": "0505", "spy": "0103", "tanks": "0103"},
    "refused": ["late"],
    "battles": [
        {"at": "0103", "forces": ["guard", "tanks"], "defenders": ["guard"], "ambushed": ["tanks"]}
    ],
    "flags": {"0505": "blue"},
    "checks": {"spy": 4},
}


@pytest.fixture
def resolve(tmp_path, capsys):
    def run(given, *options):
        data = given if isinstance(given, bytes) else json.dumps(given).encode()
        (tmp_path / "turn.json").write_bytes(data)
        return main(["resolve", str(tmp_path / "turn.json"), *options]), *capsys.readouterr()

    return run


def test_a_position_gives_an_outcome_and_a_list_gives_a_list(resolve):
    assert json.loads(resolve(POSITION, "--json")[1]) == OUTCOME
    assert json.loads(resolve([POSITION], "--json")[1]) == [OUTCOME]
    assert json.loads(resolve([], "--json")[1]) == []


def test_without_json_it_is_told_in_words(resolve):
    assert resolve(POSITION)[1].splitlines() == [
        "guard (blue) is at 0103.",
        "late (blue) is at 0505. Its order is refused. Hex 0101 is not next to 0505 (C9).",
        "spy (red) is at 0103. Its espionage needs 4+.",
        "tanks (red) moves from 0101 to 0103.",
        "Battle at 0103: guard, tanks. Defending: guard. Ambushed: tanks.",
        "Flags of blue: 0505.",
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"size": [4, 4]}, "Hex 0505 is off the map"),
        ({"flags": {"0700": "red"}}, "Hex 0700 is off the map"),
        ({"size": [100, 6]}, "size #1: "),
        ({"mountains": ["0202"], "rivers": ["0202"]}, "both a mountain and a river"),
        ({"forces": POSITION["forces"] * 2}, "Two forces have the id 'guard'"),
        ({"forces": [force("a", "red", "0101", "tank")]}, "forces #1 units #1 type: "),
        ({"forces": [force("a", "red", "0101", hidden="no")]}, "forces #1 hidden: "),
        ({"orders": [{"force": "spy"}] * 2}, "'spy' has two orders"),
        ({"orders": [{"force": "ghost"}]}, "no such force"),
        ({"orders": [{"force": "spy", "paht": []}]}, "orders #1 paht: "),
        ({"alliances": [["red", "green"], ["blue", "red"]]}, "'red' is in two alliances"),
    ],
)
def test_a_malformed_position_exits_with_2_and_one_line(resolve, change, cause):
    code, out, error = resolve([POSITION, POSITION | change], "--json")
    assert (code, out, error.count("\n")) == (2, "", 1)
    assert cause in error
    assert "#2" in error


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "Invalid JSON"),
        (b"[" * 5_000, "Invalid JSON"),
        ("{}".encode("utf-16"), "not UTF-8"),
        (b'{"size": [2, 2], "forces": [], "size": [3, 3]}', "'size' is given twice"),
    ],
    ids=["empty", "bottomless", "UTF-16", "repeated key"],
)
def test_so_does_a_file_that_cannot_be_read(resolve, data, cause):
    code, out, error = resolve(data)
    assert (code, out, error.count("\n")) == (2, "", 1)
    assert cause in error


@pytest.mark.skipif(not SHARED.exists(), reason="The club's samples are not here.")
def test_the_clubs_cases(resolve):
    cases = json.loads(SHARED.read_text("utf-8"))
    outcomes = json.loads(resolve([case["position"] for case in cases], "--json")[1])
    for case, outcome in zip(cases, outcomes, strict=True):
        assert outcome == case["outcome"], case["name"]
