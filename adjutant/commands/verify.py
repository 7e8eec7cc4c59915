"""`adjutant verify`: rechecks the exported dice log of a closed table or match."""

import argparse
import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from adjutant.failure import Failure
from adjutant.files import first_cause, read_text

if TYPE_CHECKING:
    from rules.dice.log import Export

FAULT_FOUND = 1
LARGEST_FILE = 200  # megabytes


def add_to(subparsers: Any) -> None:
    parser = subparsers.add_parser("verify", help="recheck a closed table's exported dice log")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--last-hash", type=_digest, metavar="HASH", help="the one in your notice of closing"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from rules.dice.audit import first_fault
    from templates.fairness import finding

    log = _read(arguments.file)
    fault = first_fault(log.but(last_hash=arguments.last_hash or log.last_hash))
    message = finding(fault, "en")
    if arguments.json:
        found = {"ok": not fault, "fault": fault and fault.model_dump(), "message": message}
        print(json.dumps(found | log.model_dump(exclude={"rolls"})))
    elif fault:
        print(message)
    else:
        print(message, f"Rolls: {log.count}", sep="\n")
        print(f"Hash of the seed: {log.commitment}", f"Last hash: {log.last_hash}", sep="\n")
        if not arguments.last_hash:
            print("Compare these with your notice of closing: a file can be remade whole.")
    return FAULT_FOUND if fault else 0


def _digest(typed: str) -> str:
    if not re.fullmatch("[0-9a-f]{64}", digest := typed.strip().lower()):
        raise argparse.ArgumentTypeError("a hash is 64 characters, 0-9 and a-f")
    return digest


def _read(path: Path) -> "Export":
    from pydantic import ValidationError

    from rules.dice.log import Export

    try:
        return Export.model_validate_json(read_text(path, LARGEST_FILE), strict=True)
    except ValidationError as error:
        raise Failure(f"{path} is not a closed table's dice log. {first_cause(error)}.") from None
