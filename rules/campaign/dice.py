"""The campaign's dice. Each is derived, not drawn, so no retry or edit changes another's."""

from collections.abc import Callable, Mapping, Sequence

from rules.dice.faces import SeededFaces

# From a roll's name, such as "<force>/search", and a number of d6, to their faces.
Dice = Callable[[str, int], tuple[int, ...]]


def seeded(seed: str, turn: int, fixed: Mapping[str, Sequence[int]] = {}) -> Dice:
    """`fixed` has the first faces of those rolls that the master has set."""

    def roll(name: str, count: int) -> tuple[int, ...]:
        faces = SeededFaces(f"{seed}/{turn}/{name}".encode()).take(count, 6)
        given = tuple(fixed.get(name, ()))[:count]
        return given + faces[len(given) :]

    return roll
