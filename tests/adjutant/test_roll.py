import json

import pytest

from adjutant.cli import main


def test_given_faces_make_the_total(capsys):
    assert main(["roll", "2d6+3", "--faces", "4, 5", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["total"] == 12


def test_without_json_it_shows_people_each_step(capsys):
    main(["roll", "3d6", "3+", "r1", "# <b> & co", "--faces", "1,2,6,4"])
    assert capsys.readouterr().out.splitlines() == [
        "3d6 3+ r1 — <b> & co",
        "Successes: 2",
        "",
        "3d6 on 3+, reroll ones → 2",
        "4 6 (2)",
        "Rerolls: 1→4",
    ]


@pytest.mark.parametrize("faces", ["", "1", "1,2,3", "1,7", "1,,2", "1,x", "1,²", "1,1_0"])
def test_wrong_faces_exit_with_2_and_one_line(capsys, faces):
    assert main(["roll", "2d6", "--faces", faces]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
