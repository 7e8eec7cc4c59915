"""A five-mech armlist as a PDF, against Typst alone on the same layout and words."""

import json
from collections.abc import Iterator
from itertools import count, cycle, islice
from time import perf_counter

import typst

from benchmarks.rounds import interleaved
from benchmarks.row import Row, Target
from rules.mechs import WEAPONS, Armlist, Mech, Upgrades
from templates.pdf import LAYOUTS
from templates.sheets.armlist import armlist_pdf, armlist_sheet

SHEETS = 20


def armlists() -> Iterator[Armlist]:
    """No two alike, as Typst remembers what it has laid out."""
    for number in count():
        mechs = (
            Mech(name=f"Витязь {number}-{n}", weapon=weapon, upgrades=Upgrades(hp=n, dmg=10 - n))
            for n, weapon in enumerate(islice(cycle(WEAPONS), 5))
        )
        yield Armlist(name=f"Кулак {number}", mechs=tuple(mechs))


async def measure() -> list[Row]:
    fresh = armlists()
    fonts = typst.Fonts(include_system_fonts=False)
    compiler = typst.Compiler(LAYOUTS / "sheets/armlist.typ", root=LAYOUTS, font_paths=fonts)

    async def ours() -> float:
        lists = list(islice(fresh, SHEETS))
        start = perf_counter()
        for armlist in lists:
            await armlist_pdf(armlist, "ru")
        return (perf_counter() - start) / SHEETS

    async def alone() -> float:
        sheets = [json.dumps(armlist_sheet(armlist, "ru")) for armlist in islice(fresh, SHEETS)]
        start = perf_counter()
        for sheet in sheets:
            compiler.compile(format="pdf", sys_inputs={"sheet": sheet})
        return (perf_counter() - start) / SHEETS

    figure, baseline = (1000 * seconds for seconds in await interleaved(ours, alone))
    return [Row("A five-mech PDF", figure, "Typst alone", baseline, "ms", Target(at_most=1.5))]
