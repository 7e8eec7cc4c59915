"""Finds a unit's movement type by its name, among names whose types are known."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.movement import Movement
from rules.rosters.reading.vocabulary import movement_of, words_of
from rules.value import Value
from rules.words import N_

FILLERS = frozenset({"the", "of", "squad", "squadron", "unit", "отряд", "эскадрон", "отделение"})
# What follows one of these is not the unit: "Tacticals in a Rhino".
PREPOSITION = re.compile(r" (?:in|with|on|в|во|с|со|на) .*")
LATIN = str.maketrans("абвгдежзийклмнопрстуфхцчшщыэюя", "abvgdegziiklmnoprstufhkhssieua", "ъь")
# English spellings, as they sound in Russian. All vowels count as one.
SOUNDS = (
    ("ght", "t"),
    ("ph", "f"),
    ("(?<=[rtsw])h", ""),
    ("ch", "h"),
    ("[cq]", "k"),
    ("x", "ks"),
    ("w", "v"),
    ("z", "s"),
    ("j|dg", "g"),
    ("[aeiouy]+", "a"),
    (r"(.)\1+", r"\1"),
    ("(?<=...)[as]+$", ""),
)

Words = tuple[str, ...]


class KnownType(Value):
    name: str
    type: Movement
    catalogue: str | None = None  # None if the player gave it, in a roster of their own.

    def source(self, say: Callable[..., str]) -> str:
        if self.catalogue is None:
            return say(N_("as in your other rosters"))
        message = N_("as “{name}” in the catalogue “{catalogue}”")
        return say(message, name=self.name, catalogue=self.catalogue)


class _Entry(NamedTuple):
    words: Words
    known: KnownType


def find_types(
    names: Iterable[str], own: Iterable[KnownType], catalogues: Iterable[KnownType]
) -> dict[str, KnownType]:
    """By the casefolded name. The player's own word comes first, but only for the same name."""
    given = {_words(each.name): each for each in own}
    spelt, heard = _Names(), _Names()
    for each in catalogues:
        spelt.add(words := _words(each.name), each)
        heard.add(_sounds(words), each)
    found = {}
    for name in names:
        if not (words := _words(name)):
            continue
        known = spelt.find(words, name)
        if not known and re.search("[а-я]", name, re.IGNORECASE):
            known = heard.find(_sounds(words), name)
        mine = given.get(words)
        # Their infantry may come from "the rest are infantry", so it yields to a catalogue.
        if mine and not (known and mine.type == Movement.INFANTRY):
            known = mine
        if known:
            found[name.casefold()] = known
    return found


class _Names:
    def __init__(self) -> None:
        self._whole: dict[str, list[KnownType]] = {}
        self._by_word: dict[str, list[_Entry]] = {}

    def add(self, words: Words, known: KnownType) -> None:
        self._whole.setdefault("".join(words), []).append(known)
        for word in set(words):
            self._by_word.setdefault(word, []).append(_Entry(words, known))

    def find(self, words: Words, name: str) -> KnownType | None:
        return _agreed(next(filter(None, self._matches(words, name)), []))

    def _matches(self, words: Words, name: str) -> Iterator[list[KnownType]]:
        """The closest first: the same name, a part of a longer one, then its own beginning."""
        yield self._whole.get("".join(words), [])
        if len("".join(words)) > 3:
            longer = self._by_word.get(words[0], [])
            yield [each.known for each in longer if set(words) <= set(each.words)]
        stated = movement_of(name)  # A "Captain on a bike" does not move as a Captain.
        for length in range(len(words) - 1, 0, -1):
            shorter = self._whole.get("".join(words[:length]), [])
            yield [each for each in shorter if stated in (None, each.type)]


def _agreed(matches: list[KnownType]) -> KnownType | None:
    """Nothing, if the name may be infantry's as well as something else's."""
    types = Counter(each.type for each in matches)
    if not types or (len(types) > 1 and Movement.INFANTRY in types):
        return None
    return max(matches, key=lambda each: (types[each.type], -len(each.name)))


def _words(name: str) -> Words:
    words = words_of(name)
    if not movement_of(words):
        words = PREPOSITION.sub("", words)
    return tuple(
        re.sub("(?<=...)s$", "", word)
        for word in words.split()
        if word not in FILLERS and not word.isdigit()
    )


def _sounds(words: Words) -> Words:
    return tuple(map(_sound, words))


@lru_cache(maxsize=10_000)
def _sound(word: str) -> str:
    word = word.translate(LATIN)
    for spelling, sound in SOUNDS:
        word = re.sub(spelling, sound, word)
    return word
