"""Runs `adjutant` in a process of its own, forked from one that has done the slow imports."""

import multiprocessing
import os
import sys

from adjutant.cli import main

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["adjutant.server", "adjutant.telegram"])


def fork(arguments, environment, log):
    """It works in the log's folder, and adds to the log all that it prints."""
    process = FORKS.Process(target=_live, args=(arguments, environment, log), daemon=True)
    process.start()
    return process


def _live(arguments, environment, log):
    os.chdir(log.parent)
    os.environ.clear()
    os.environ.update(environment)
    with log.open("ab") as output:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output.fileno(), stream.fileno())
    sys.exit(main(arguments))
