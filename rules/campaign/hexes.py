"""Flat-topped hexes, named by column and row. Even columns sit half a hex lower (C7)."""

from functools import cache
from typing import Annotated

from pydantic import StringConstraints

LONGEST_SIDE = 99

Hex = Annotated[str, StringConstraints(pattern=r"^[0-9]{4}$")]

# Clockwise from north, as column and row, for an even and an odd column.
_STEPS = (
    ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)),
    ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)),
)


def hex_at(column: int, row: int) -> Hex:
    return f"{column:02}{row:02}"


def column_and_row(hex: Hex) -> tuple[int, int]:
    return int(hex[:2]), int(hex[2:])


def toward(hex: Hex, direction: int) -> Hex | None:
    """Direction 0 is north, and the rest go clockwise. None is past the edge of any map."""
    column, row = column_and_row(hex)
    right, down = _STEPS[column % 2][direction % 6]
    column, row = column + right, row + down
    return hex_at(column, row) if 0 < column <= LONGEST_SIDE and 0 < row <= LONGEST_SIDE else None


@cache
def neighbours(hex: Hex) -> tuple[Hex, ...]:
    return tuple(near for direction in range(6) if (near := toward(hex, direction)))


def distance(start: Hex, end: Hex) -> int:
    (column, row), (to_column, to_row) = column_and_row(start), column_and_row(end)
    across = to_column - column
    along = to_row - row - ((to_column + 1) // 2 - (column + 1) // 2)
    return max(abs(across), abs(along), abs(across + along))
