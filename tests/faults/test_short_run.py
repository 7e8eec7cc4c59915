"""The short version of `scripts/faults`."""

import pytest

from tests.faults.run import RECOVERY, Run


@pytest.mark.timeout(2 * RECOVERY)  # So that a failure ends in a verdict.
async def test_nothing_is_lost_when_each_process_is_killed(tmp_path):
    run = Run(seed=1, kills=3, folder=tmp_path)
    verdict = await run.play()

    assert verdict.passed, f"{verdict}\nThe logs are in {tmp_path}."
    assert [victim.kills for victim in run.victims] == [1, 1, 1]
    assert run.retries
    assert len(verdict.writes) == 8
    assert all(acknowledged for acknowledged, _, _ in verdict.writes.values())
    assert verdict.letters.keys() == {"deadlines", "news", "reminders", "turn reports"}
