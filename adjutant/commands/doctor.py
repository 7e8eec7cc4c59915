"""`adjutant doctor`: checks the set-up, and says how to mend it."""

import argparse
import json
from dataclasses import asdict


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "doctor",
        help="check the token, the public address, BotFather's settings and Redis",
        description="Check the set-up. Exits with 1 if something must be mended.",
    )
    parser.add_argument("--json", action="store_true", help="print JSON, for scripts")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    import asyncio

    from adjutant.doctor import examine
    from adjutant.settings import load_settings

    findings = asyncio.run(examine(load_settings()))
    if arguments.json:
        print(json.dumps({"checks": [asdict(finding) for finding in findings]}))
    else:
        for finding in findings:
            print(f"{finding.verdict:<5} {finding.subject:<15} {finding.text}")
    return int(any(finding.verdict == "FAIL" for finding in findings))
