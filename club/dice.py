"""A roll that belongs to no table: in the roller, in a chat or on the command line."""

import secrets

from rules.dice import Roll, SeededFaces, parse, roll


def roll_alone(typed: str) -> Roll:
    return roll(parse(typed), SeededFaces(secrets.token_bytes(32)))
