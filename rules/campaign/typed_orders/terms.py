"""Every way to account for all the words of a line: «Разведка» may be a force or an action."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from rules.campaign.board import Board
from rules.campaign.forces import Force
from rules.campaign.typed_orders.names import NameIndex, place_names, short_names
from rules.campaign.typed_orders.tokens import Gap, TypedWord, words_of
from rules.campaign.typed_orders.vocabulary import LONGEST_PHRASE, MEANINGS, Sense

MOST_WORDS = 120
MOST_WAYS = 32
DEEDS = (Sense.HEX, Sense.ACTION, Sense.MODE)
HEX = re.compile(r"[0-9]{4}|[0-9]{2} [0-9]{2}")


@dataclass(frozen=True)
class Owner:
    """A player or a faction, whose name tells equal names of forces apart."""

    name: str
    forces: frozenset[str]
    faction: str | None = None  # A faction's own id: it can also be tailed.


@dataclass(frozen=True)
class Term:
    sense: Sense
    ids: frozenset[str]  # What it may stand for: forces, hexes, owners, an action or a mode.
    gap: Gap
    named: bool = False
    inexact: bool = False
    ambiguous: bool = False  # It is a force's name, and something else too.


class Lexicon:
    """The vocabulary, with the names that one writer may use."""

    def __init__(self, forces: Sequence[Force], owners: Sequence[Owner], board: Board) -> None:
        self.forces = {force.id: force for force in forces}
        self.owners = {str(number): owner for number, owner in enumerate(owners)}
        self.ways = cache(self._ways)
        titles, places = [(force.title, force.id) for force in forces], list(place_names(board))
        people = [(owner.name, id) for id, owner in self.owners.items()]
        taken = [name for name, _ in (*titles, *places, *people)]
        # «Атакуют синих» names an enemy, whatever «Синяя гора» there may be.
        places += list(short_names(places, taken, adjectives=False))
        titles += list(short_names(titles, [*taken, *dict(places)], adjectives=True))
        self._names = {
            Sense.FORCE: NameIndex(titles),
            Sense.OWNER: NameIndex(people),
            Sense.HEX: NameIndex(places),
        }

    def _ways(self, line: str) -> list[list[Term]]:
        """None at all if a word is unknown, or if there are too many to tell apart."""
        words = words_of(line)
        if len(words) > MOST_WORDS:
            return []
        onward: dict[int, list[list[Term]]] = {len(words): [[]]}
        for start in reversed(range(len(words))):
            terms = self._terms_at(words, start)
            onward[start] = [[term, *rest] for end, term in terms for rest in onward[end]]
            if len(onward[start]) > MOST_WAYS:
                return []
        return onward[0]

    def forces_named(self, line: str) -> set[str]:
        """Anywhere in a line, even one that cannot be read."""
        words, index = words_of(line)[:MOST_WORDS], self._names[Sense.FORCE]
        found = (max(index.at(words, start), default=None) for start in range(len(words)))
        return {id for name in found if name for id in name.ids}

    def has_deed(self, line: str) -> bool:
        """Whether it names a hex or an action anywhere."""
        words = words_of(line)[:MOST_WORDS]
        terms = (term for start in range(len(words)) for _, term in self._terms_at(words, start))
        return any(term.sense in DEEDS for term in terms)

    def owned_by(self, term: Term) -> frozenset[str]:
        return frozenset(force for id in term.ids for force in self.owners[id].forces)

    def _terms_at(self, words: Sequence[TypedWord], start: int) -> list[tuple[int, Term]]:
        gap = words[start].gap
        found = [
            (name.end, Term(sense, name.ids, gap, named=True, inexact=name.inexact))
            for sense, index in self._names.items()
            for name in index.at(words, start)
        ]
        found += _known_at(words, start)
        forces = {end for end, term in found if term.sense is Sense.FORCE}
        shared = forces & {end for end, term in found if term.sense is not Sense.FORCE}
        return [(end, replace(t, ambiguous=True) if end in shared else t) for end, t in found]


def _known_at(words: Sequence[TypedWord], start: int) -> Iterator[tuple[int, Term]]:
    """The longest phrase of the vocabulary, or a hex's number."""
    gap = words[start].gap
    for end in range(min(len(words), start + LONGEST_PHRASE), start, -1):
        phrase = " ".join(word.text for word in words[start:end])
        inner = [word.gap for word in words[start + 1 : end]]
        if HEX.fullmatch(phrase) and not any(inner):
            yield end, Term(Sense.HEX, frozenset({phrase.replace(" ", "")}), gap)
        elif phrase in MEANINGS and not any(Gap.SEMICOLON in each for each in inner):
            sense, id = MEANINGS[phrase]
            yield end, Term(sense, frozenset({id}), gap)
            return
