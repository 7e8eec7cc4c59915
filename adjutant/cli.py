"""The `adjutant` command: finds the commands, runs one, and keeps errors to one line."""

import argparse
import importlib
import pkgutil
import sys
from collections.abc import Sequence
from typing import NoReturn

from adjutant import commands
from adjutant.failure import Failure
from rules.words import Refusal

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Failure(f"{message} (see `{self.prog} --help`)")


def make_parser() -> Parser:
    parser = Parser(prog="adjutant", description="A bot and Mini App for a wargame club.")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").add_to(subparsers)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = make_parser().parse_args(argv)
        return arguments.run(arguments) or 0
    except (Failure, Refusal) as problem:
        print("adjutant:", *str(problem).splitlines(), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # Whoever read the output, such as `head`, has had enough.
        return PIPE_CLOSED
