"""`adjutant restore`: everything stored, from one file."""

import argparse
import json
from pathlib import Path


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "restore",
        help="bring back a backup",
        description="Bring back a backup. The whole file is checked before anything is changed.",
    )
    parser.add_argument("file", metavar="FILE", type=Path, help="made by `adjutant backup`")
    parser.add_argument(
        "--overwrite", "--force", action="store_true", help="replace all that is stored now"
    )
    parser.add_argument("--json", action="store_true", help="print JSON, for scripts")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    import asyncio

    from adjutant.backups import restore
    from adjutant.settings import load_settings

    restoring = restore(load_settings(), arguments.file, overwrite=arguments.overwrite)
    backup, remarks = asyncio.run(restoring)
    if arguments.json:
        print(json.dumps({"records": backup.records, "remarks": remarks}))
    else:
        print(f"Restored {backup}.", *remarks, sep="\n")
