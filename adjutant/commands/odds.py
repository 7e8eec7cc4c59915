"""`adjutant odds`: the exact chance of each total of a roll."""

import argparse
from typing import Any


def add_to(subparsers: Any) -> None:
    parser = subparsers.add_parser("odds", help="exact odds of a roll, such as 20d6 3+ 4+ save 5+")
    parser.add_argument("expression", nargs="+", metavar="EXPR")
    parser.add_argument("--json", action="store_true", help="print exact fractions as JSON")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from adjutant.distribution import print_distribution
    from rules.dice import parse
    from rules.dice.odds import odds

    expression = parse(" ".join(arguments.expression))
    print_distribution(str(expression), odds(expression.formula), arguments.json)
