"""Runs the benchmarks that are named, or all. Exits with 1 if a target is missed."""

import argparse
import asyncio
import pkgutil
from importlib import import_module

from benchmarks import report, rows


def main() -> int:
    known = [module.name for module in pkgutil.iter_modules(rows.__path__)]
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="ROW", help=", ".join(known))
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"there is no row {unknown[0]}; choose from {', '.join(known)}")

    print(report.hardware(), report.HEAD, sep="\n\n", flush=True)
    missed = False
    for name in names:
        for row in asyncio.run(import_module(f"{rows.__name__}.{name}").measure()):
            print(report.line(row), flush=True)
            missed |= not row.holds
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
