"""The words on a button."""

from rules.words import excerpt

NAME_LENGTH = 28  # A phone cuts a longer label, and with it whatever follows the name.


def clipped(name: str) -> str:
    return excerpt(name, NAME_LENGTH)


def ticked(label: str, on: object) -> str:
    return f"✓ {label}" if on else label
