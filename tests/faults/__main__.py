"""The command behind `scripts/faults`."""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from pathlib import Path

from tests.faults.run import Run


def listed(counts):
    return ", ".join(f"{name} {count}" for name, count in counts)


def main():
    parser = argparse.ArgumentParser(
        prog="scripts/faults",
        description="Kill the app, a worker and Redis under load, and check that nothing is lost.",
    )
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default: %(default)s")
    parser.add_argument("--kills", type=int, default=120, metavar="N", help="default: %(default)s")
    asked = parser.parse_args()
    if asked.kills < 1:
        parser.error("--kills must be at least 1")

    folder, began = Path(tempfile.mkdtemp(prefix="faults-")), time.monotonic()
    print(f"Seed {asked.seed}, {asked.kills} kills. A failed run leaves its logs in {folder}.")
    run = Run(asked.seed, asked.kills, folder)
    verdict = asyncio.run(run.play())
    print(f"Killed: {listed((victim.name, victim.kills) for victim in run.victims)}.")
    print(f"Spoilt calls to Telegram: {listed(run.telegram.spoilt.most_common())}.")
    print(f"Calls that the bot timed out: {run.telegram.timed_out}.")
    print(f"Requests that clients tried again: {run.retries}.")
    print(f"Took {time.monotonic() - began:.0f} s, {run.recovery:.0f} of them after the last kill.")
    print(f"\n{verdict}")
    if verdict.passed:
        shutil.rmtree(folder)
    return not verdict.passed


sys.exit(main())
