"""Runs slow work in a process of its own, which holds up nobody and has limited time and memory."""

import asyncio
import pickle
import resource
import signal
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from math import ceil
from typing import TypeVar, cast
from weakref import WeakValueDictionary

from rules.refusals import TooBig
from rules.words import N_, Refusal

T = TypeVar("T")

AT_ONCE = 2
MOST_MEMORY = 1024**3

_watchers = ThreadPoolExecutor(AT_ONCE, thread_name_prefix="aside")
_turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


async def aside(player: int, work: Callable[[], T], seconds: float) -> T:
    """What `work` returns, or its `Refusal`. It is a `partial` of a module's own function.

    A player's work runs one piece at a time, so that nobody can take every place.
    """
    async with _turns.setdefault(player, asyncio.Lock()):
        watch = partial(_watch, pickle.dumps(work), seconds)
        return cast(T, await asyncio.get_running_loop().run_in_executor(_watchers, watch))


def _watch(work: bytes, seconds: float) -> object:
    command = [sys.executable, "-P", "-m", __name__, str(ceil(seconds) + 1)]
    try:
        done = subprocess.run(
            command, input=work, stdout=subprocess.PIPE, timeout=seconds, check=True
        )
    except subprocess.TimeoutExpired:
        raise TooBig("too_slow", N_("That takes too long. Try something smaller.")) from None
    except subprocess.CalledProcessError:
        message = N_("I could not get through that. It may be damaged, or too big.")
        raise Refusal("work_failed", message) from None
    outcome = pickle.loads(done.stdout)
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


def _work(seconds: int) -> None:
    signal.alarm(seconds)  # Ends this process even if the server has died meanwhile.
    with suppress(ValueError):  # macOS has no such limit, and a lower one may be set already.
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    answer, sys.stdout = sys.stdout.buffer, sys.stderr  # A stray print must not spoil the answer.
    try:
        outcome = pickle.load(sys.stdin.buffer)()
    except Refusal as refusal:
        outcome = refusal
    except MemoryError:
        outcome = TooBig("too_heavy", N_("That takes too much memory. Try something smaller."))
    pickle.dump(outcome, answer)


if __name__ == "__main__":
    _work(int(sys.argv[1]))
