"""The fault run is worth only as much as its checker, which must be able to fail."""

from types import SimpleNamespace

import pytest

from tests.faults.ledger import Ledger, Log, Sheet


def holding(found):
    async def read():
        return found

    return read


async def verdict_on(book):
    ledger = Ledger()
    ledger.keep(book)
    return await ledger.verdict()


@pytest.mark.parametrize(
    ("held", "lost", "twice"),
    [([1, 2, 3], 0, 0), ([1, 3], 1, 0), ([1, 2, 2, 3], 0, 1), ([1, 1, 3], 1, 1), ([], 3, 0)],
)
async def test_a_log_must_hold_each_acknowledged_entry_once(held, lost, twice):
    verdict = await verdict_on(Log("turns", holding(held), [1, 2, 3]))
    assert verdict.writes == {"turns": (3, lost, twice)}
    assert verdict.passed == (not lost and not twice)


@pytest.mark.parametrize(
    ("told", "held", "lost", "twice"),
    [
        ([(2, "a"), (3, "b")], (3, "b"), 0, 0),
        ([(2, "a"), (3, "b")], (2, "a"), 1, 0),
        ([(2, "a"), (3, "b")], (3, "a"), 1, 0),
        ([(2, "a"), (2, "b")], (2, "b"), 1, 0),
        ([(3, "a"), (4, "b")], (4, "b"), 0, 1),
        ([(2, "a"), (3, "b")], (4, "b"), 0, 1),
    ],
)
async def test_a_sheet_must_go_up_one_version_for_each_write(told, held, lost, twice):
    verdict = await verdict_on(Sheet("edits", holding(held), (1, ""), told))
    assert verdict.writes == {"edits": (2, lost, twice)}
    assert verdict.passed == (not lost and not twice)


@pytest.mark.parametrize(
    ("copies", "figures", "ending"),
    [(0, (1, 1, 0), "FAILED."), (1, (1, 0, 0), "Passed."), (3, (1, 0, 2), "Passed.")],
)
async def test_a_missing_message_fails_and_a_repeated_one_is_counted(copies, figures, ending):
    chat = [SimpleNamespace(text=text) for text in ["Welcome", *["Hurry up"] * copies]]
    ledger = Ledger()
    ledger.expect("reminders", SimpleNamespace(messages=chat), "Hurry")
    verdict = await ledger.verdict()
    assert verdict.letters == {"reminders": figures}
    assert str(verdict).endswith(ending)


async def test_an_answer_that_no_fault_excuses_fails_the_run():
    ledger = Ledger()
    ledger.surprises.append("PUT /move: 500")
    assert str(await ledger.verdict()).endswith("PUT /move: 500\nFAILED.")
