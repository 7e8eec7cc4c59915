"""Prints the rows as a Markdown table, under the hardware that they were taken on."""

import os
import platform
import re
import subprocess
from pathlib import Path

from adjutant.embedded import find_server
from benchmarks.row import Row

HEAD = "| Work | Figure | Baseline | Ratio | Target | Result |\n|---|---|---|---|---|---|"


def hardware() -> str:
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    redis = subprocess.check_output([find_server(), "--version"], text=True)
    version = redis.partition("v=")[2].partition(" ")[0]
    return (
        f"{_processor()}, {os.cpu_count()} cores, {memory:.0f} GB; {platform.system()}, "
        f"Python {platform.python_version()}, Redis {version}. "
        f"Load average at the start: {os.getloadavg()[0]:.1f}."
    )


def line(row: Row) -> str:
    found = [check.found if check.holds else f"**{check.found}**" for check in row.checks]
    result = ["met" if row.holds else "**missed**", *found, row.note]
    cells = (
        row.work,
        f"{_rounded(row.figure)} {row.unit}",
        f"{row.against}: {_rounded(row.baseline)} {row.unit}",
        f"{row.ratio:.2f}×",
        str(row.target),
        "; ".join(filter(None, result)),
    )
    return f"| {' | '.join(cells)} |"


def _rounded(figure: float) -> str:
    return f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}"


def _processor() -> str:
    listing = Path("/proc/cpuinfo")
    named = listing.exists() and re.search(r"model name\s*: (.+)", listing.read_text())
    return named[1] if named else platform.machine()
