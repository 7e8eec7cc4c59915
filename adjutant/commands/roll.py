"""`adjutant roll`: rolls dice notation, or adds up dice that were rolled on the table."""

import argparse
import html
import re
from typing import Any

from rules.words import N_, Refusal


def add_to(subparsers: Any) -> None:
    parser = subparsers.add_parser("roll", help="roll dice, such as 2d6+3 or 20d6 4+")
    parser.add_argument("expression", nargs="+", metavar="EXPR")
    parser.add_argument("--faces", metavar="3,5,1", help="dice already rolled, in order")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from club.dice import roll_alone
    from rules.dice import parse, roll_given
    from templates.dice import roll_message, show_roll

    typed = " ".join(arguments.expression)
    if arguments.faces is None:
        roll = roll_alone(typed)
    else:
        roll = roll_given(parse(typed), _faces(arguments.faces))
    if arguments.json:
        print(show_roll(roll, "en").model_dump_json())
    else:
        print(_plain(roll_message(roll, "en")))


def _faces(typed: str) -> list[int]:
    faces = [face.strip() for face in typed.split(",")]
    if not all(re.fullmatch("[0-9]{1,9}", face) for face in faces):
        raise Refusal("dice_faces", N_("Faces are numbers with commas between, like 3,5,1."))
    return [int(face) for face in faces]


def _plain(message: str) -> str:
    """A terminal has no strike-through, so the dice that miss go in brackets."""
    return html.unescape(re.sub("<.*?>", "", re.sub("<s>(.*?)</s>", r"(\1)", message)))
