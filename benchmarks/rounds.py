"""Takes figures in turns, so that a machine's slow minute falls on all of them alike."""

from collections.abc import Awaitable, Callable
from statistics import median
from time import perf_counter

Trial = Callable[[], Awaitable[float]]


async def interleaved(*trials: Trial, rounds: int = 5) -> list[float]:
    """Each trial's median. The order is reversed every round, and a first round only warms up."""
    figures: list[list[float]] = [[] for _ in trials]
    order = list(zip(trials, figures, strict=True))
    for _ in range(1 + rounds):
        for trial, taken in order:
            taken.append(await trial())
        order.reverse()
    return [median(taken[1:]) for taken in figures]


def timed(work: Callable[[], object], times: int = 1) -> Trial:
    """A trial that gives the seconds that one call takes."""

    async def trial() -> float:
        start = perf_counter()
        for _ in range(times):
            work()
        return (perf_counter() - start) / times

    return trial
