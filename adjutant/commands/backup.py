"""`adjutant backup`: everything stored, to one file."""

import argparse
import json
from pathlib import Path


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "backup",
        help="save everything stored to one file",
        description="Save everything stored to one file. The server may be running.",
    )
    parser.add_argument("file", metavar="FILE", type=Path, help="such as club.jsonl.gz")
    parser.add_argument("--json", action="store_true", help="print JSON, for scripts")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    import asyncio

    from adjutant.backups import back_up
    from adjutant.settings import load_settings

    backup = asyncio.run(back_up(load_settings(), arguments.file))
    if arguments.json:
        print(json.dumps({"records": backup.records, "trial": backup.trial}))
    else:
        print(f"Saved {backup} to {arguments.file}.")
