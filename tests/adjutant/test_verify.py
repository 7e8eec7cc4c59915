import json

import pytest

from adjutant.cli import main
from tests.harness.dice_logs import exported

LOG = exported(5)
TEXT = LOG.as_file().decode()


@pytest.fixture
def verify(tmp_path, capsys):
    def run(data, *options):
        (tmp_path / "log.json").write_bytes(data)
        return main(["verify", str(tmp_path / "log.json"), *options]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "text",
    [TEXT, "\ufeff" + TEXT.replace("\n", "\r\n"), json.dumps(json.loads(TEXT), sort_keys=True)],
    ids=["as exported", "by Notepad", "reformatted"],
)
def test_a_true_log_passes_and_shows_what_to_compare(verify, text):
    code, out, _ = verify(text.encode())
    assert code == 0
    assert f"Last hash: {LOG.last_hash}" in out


def test_a_fault_is_named_and_exits_with_1(verify):
    cut = LOG.but(rolls=LOG.rolls[:4]).as_file()
    assert verify(cut) == (1, "Roll #5 is missing.\n", "")
    assert json.loads(verify(cut, "--json")[1])["fault"] == {"kind": "dropped", "number": 5}


def test_a_file_remade_whole_fails_against_the_players_own_last_hash(verify):
    remade = exported(4).as_file()
    assert verify(remade)[0] == 0
    assert verify(remade, "--last-hash", LOG.last_hash)[0] == 1
    assert verify(TEXT.encode(), "--last-hash", LOG.last_hash.upper())[0] == 0
    assert verify(TEXT.encode(), "--last-hash", LOG.last_hash[:9])[0] == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "Invalid JSON"),
        (TEXT.encode("utf-16"), "not UTF-8"),
        (TEXT.replace(LOG.seed, "zz").encode(), "seed: "),
        (TEXT.replace('"nonce":"n2",', "").encode(), "rolls #3 nonce: "),
    ],
    ids=["empty", "UTF-16", "bad seed", "lost field"],
)
def test_what_is_not_a_log_exits_with_2_and_one_line_naming_the_cause(verify, data, cause):
    code, out, error = verify(data)
    assert (code, out, error.count("\n")) == (2, "", 1)
    assert cause in error
