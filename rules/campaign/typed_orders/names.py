"""Finds the names of forces, places and people in a line, in any grammatical case.

A Snowball stemmer takes names for verbs: it cuts «Гранит» to «гран», but «Граниту» to «гранит».
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.campaign.board import Board, PlaceKind
from rules.campaign.typed_orders.tokens import Gap, TypedWord, words_of
from rules.campaign.typed_orders.vocabulary import MEANINGS

ENDING = re.compile(
    r"[аяоеыиуюьйs]|[оеыи][йем]|[ая][ямх]|[ыи]х|[ую]ю|[ое]в|[аяыи]ми|[ое](го|му)|ь[яюеи]|ь[яе]м|и[яию]"
)
FLEETING_VOWEL = re.compile(r"[ое]([кцнл])ь?$")  # Кремень, к Кремню.
SHORTEST_STEM = 3
SHORTEST_PART = 4
ADJECTIVE = re.compile(r"(?:[ыио]й|[ая]я|[оеыи]е)$")

KIND_WORDS = {
    PlaceKind.DISTRICT: ("жилой район", "район", "residential district", "district"),
    PlaceKind.FACTORY: ("завод", "factory"),
    PlaceKind.BASTION: ("бастион", "bastion"),
    PlaceKind.FORT: ("форт", "fort"),
    PlaceKind.CITADEL: ("цитадель", "citadel"),
}


class NameFound(NamedTuple):
    end: int
    ids: frozenset[str]  # Several, if they share the name.
    inexact: bool


class NameIndex:
    def __init__(self, named: Iterable[tuple[str, str]]) -> None:
        """Takes names, each with the id of what it names."""
        self._ids: dict[tuple[str, ...], set[str]] = defaultdict(set)
        self._with_stem: dict[tuple[int, str], set[tuple[str, ...]]] = defaultdict(set)
        self._with_pause: set[tuple[str, ...]] = set()
        for name, id in named:
            words = words_of(name)
            for spelling in _spellings([word.text for word in words]):
                self._ids[spelling].add(id)
                if any(Gap.PAUSE in word.gap for word in words):
                    self._with_pause.add(spelling)
                for place, word in enumerate(spelling):
                    for stem in _stems(word):
                        self._with_stem[place, stem].add(spelling)

    def at(self, words: Sequence[TypedWord], start: int) -> Iterator[NameFound]:
        """The names that begin at this word. One typed to the letter hides those that are not."""
        names: set[tuple[str, ...]] = set()
        for place, word in enumerate(words[start:]):
            fitting = (self._with_stem.get((place, stem), ()) for stem in _stems(word.text))
            names = {name for each in fitting for name in each if not place or name in names}
            if place and Gap.PAUSE in word.gap:
                names &= self._with_pause
            if not names:
                return
            end = start + place + 1
            typed = tuple(each.text for each in words[start:end])
            if typed in names:
                yield NameFound(end, frozenset(self._ids[typed]), inexact=False)
            elif ids := [id for name in names if len(name) == len(typed) for id in self._ids[name]]:
                yield NameFound(end, frozenset(ids), inexact=True)


def place_names(board: Board) -> Iterator[tuple[str, str]]:
    """«Форт Гром» is «Гром» too, and «Клык» is «бастион Клык». Any fort is «форт»."""
    taken = {place.name.casefold() for place in board.places.values()}
    for hex, place in board.places.items():
        name, kinds = place.name.casefold(), KIND_WORDS.get(place.kind, ())
        yield name, hex
        for kind in kinds:
            others = {kind, f"{kind} {name}", name.removeprefix(f"{kind} ")}
            yield from ((other, hex) for other in others - taken)


def short_names(
    named: Iterable[tuple[str, str]], taken: Iterable[str], *, adjectives: bool
) -> Iterator[tuple[str, str]]:
    """«Главные» for «Главные силы»: one word of a name, unless it can mean something else."""
    stems = {stem for name in taken for stem in _stems(" ".join(w.text for w in words_of(name)))}
    for name, id in named:
        for word in (each.text for each in words_of(name)):
            telling = word.isalpha() and len(word) >= SHORTEST_PART and word not in MEANINGS
            allowed = adjectives or not ADJECTIVE.search(word)
            if telling and allowed and stems.isdisjoint(_stems(word)):
                yield word, id


def _spellings(words: list[str]) -> set[tuple[str, ...]]:
    """Nobody has to type a name's emoji, or its “The”."""
    plain = [word for word in words if word.isalnum()]
    return {tuple(each) for each in (words, plain, plain[plain[:1] == ["the"] :]) if each}


@lru_cache(maxsize=4096)
def _stems(word: str) -> frozenset[str]:
    """Whatever is left without a noun's or an adjective's ending. Two forms share one."""
    cuts = range(max(SHORTEST_STEM, len(word) - 3), len(word))
    stems = {word, *(word[:cut] for cut in cuts if ENDING.fullmatch(word[cut:]))}
    shortened = FLEETING_VOWEL.sub(r"\1", word)
    return frozenset(stems | {shortened} if len(shortened) >= SHORTEST_STEM else stems)
