"""Reads one line: who is ordered, and to do what. A line may hold several orders."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from rules.campaign.orders import LONGEST_TEXT
from rules.campaign.typed_orders.deeds import NotAnOrder, TypedDeed, read_deed, require
from rules.campaign.typed_orders.terms import Lexicon, Term
from rules.campaign.typed_orders.tokens import Gap
from rules.campaign.typed_orders.vocabulary import Sense

SUBJECTS = (Sense.FORCE, Sense.ALL, Sense.REST)
# C28: after the colon come the player's own words.
FREE_TEXT = re.compile(
    r"\b(?:(?:другое|иное|особое) действие|другое|other action|other) ?(?::|[-–—] )", re.IGNORECASE
)


@dataclass(frozen=True)
class Writer:
    """Whose forces a line is about."""

    own: frozenset[str]  # What “all” means, and a line that names no force.
    others: frozenset[str] = frozenset()  # These obey too, if they are named.


@dataclass(frozen=True)
class TypedOrder:
    forces: frozenset[str]
    deed: TypedDeed
    group: Sense | None = None  # “All” or “the rest”, of those `forces`.


@dataclass
class _Clause:
    subjects: list[Term] = field(default_factory=list)
    owners: list[Term] = field(default_factory=list)
    deed: list[Term] = field(default_factory=list)


def read_sentence(line: str, writer: Writer, lexicon: Lexicon) -> tuple[TypedOrder, ...]:
    """Nothing, unless one reading is better than every other."""
    free = FREE_TEXT.search(line)
    line, text = (line[: free.end()], line[free.end() :].strip()) if free else (line, "")
    if len(text) > LONGEST_TEXT or "?" in text or ";" in text:
        return ()
    readings: dict[tuple[int, ...], set[tuple[TypedOrder, ...]]] = {}
    for terms in lexicon.ways(line):
        with suppress(NotAnOrder):
            orders = tuple(_orders(without_fillers(terms), writer, lexicon))
            readings.setdefault(_cost(terms), set()).add(orders)
    best = readings[min(readings)] if readings else set()
    if len(best) != 1:
        return ()
    *others, last = best.pop()
    if text and "other" not in last.deed.actions:
        return ()
    return (*others, replace(last, deed=replace(last.deed, text=text)))


def without_fillers(terms: Sequence[Term]) -> list[Term]:
    """A greeting stays if there is a name too, which «Привет, Петя» does not make an owner."""
    kept, gap = [], Gap.NONE
    named = any(term.sense is Sense.OWNER for term in terms)
    for term in terms:
        if term.sense is Sense.FILLER or (term.sense is Sense.COURTESY and not named):
            gap |= term.gap
        else:
            kept.append(replace(term, gap=gap | term.gap) if gap else term)
            gap = Gap.NONE
    return kept


def _cost(terms: Sequence[Term]) -> tuple[int, ...]:
    """A longer name beats a shorter, a force's name a word, and an exact name an inflected one."""
    as_words = sum(term.ambiguous and term.sense is not Sense.FORCE for term in terms)
    return len(terms), as_words, sum(term.inexact for term in terms)


def _orders(terms: Sequence[Term], writer: Writer, lexicon: Lexicon) -> Iterator[TypedOrder]:
    for clause in _clauses(terms):
        if clause.owners:  # It holds for the rest of the line.
            writer = Writer(frozenset.intersection(*map(lexicon.owned_by, clause.owners)))
        deed = read_deed(clause.deed, lexicon.owners)
        for subject in clause.subjects:
            if subject.sense is Sense.FORCE:
                named = subject.ids & writer.own or subject.ids & writer.others
                yield TypedOrder(_the_one(named, deed, lexicon), deed)
            else:
                require(writer.own and len(clause.subjects) == 1)
                yield TypedOrder(writer.own, deed, subject.sense)
        if not clause.subjects:
            require(not clause.deed[0].ambiguous and not _is_bare_number(clause.deed))
            yield TypedOrder(_the_one(writer.own, deed, lexicon), deed)


def _is_bare_number(deed: Sequence[Term]) -> bool:
    """“1500” alone is more likely points, or a time, than a hex."""
    number = len(deed) == 1 and deed[0].sense is Sense.HEX and not deed[0].named
    return number and not min(deed[0].ids).startswith("0")


def _the_one(forces: frozenset[str], deed: TypedDeed, lexicon: Lexicon) -> frozenset[str]:
    """Of several, only the hex that it starts from can tell."""
    if len(forces) > 1:
        forces = frozenset(id for id in forces if lexicon.forces[id].at in deed.start)
    require(len(forces) == 1)
    return forces


def _clauses(terms: Sequence[Term]) -> list[_Clause]:
    clauses = [_Clause()]
    for index, term in enumerate(terms):
        clause, before = clauses[-1], terms[index - 1].sense if index else None
        following = terms[index + 1].sense if index + 1 < len(terms) else None
        opens = term.sense in SUBJECTS or (term.sense is Sense.OWNER and following in SUBJECTS)
        if opens and clause.subjects and before is not Sense.OWNER:
            runs_on = before is Sense.HEX and term.sense is Sense.FORCE and not term.ambiguous
            require(before is Sense.AND or Gap.PAUSE in term.gap or runs_on)
        if opens and before is Sense.AND:
            clause.deed.pop()
        if opens and clause.subjects and clause.deed:
            clauses.append(clause := _Clause())
        if term.sense in SUBJECTS:
            # After the hexes, «разведка» is the action, unless a verb leads up to it.
            require(not (clause.deed and term.ambiguous) or before is Sense.MOVE)
            require(not clause.subjects or before is not Sense.OWNER)
            clause.subjects.append(term)
        elif term.sense is Sense.OWNER and (opens or before in SUBJECTS or not clause.deed):
            clause.owners.append(term)
        else:
            require(term.sense is not Sense.AND or clause.deed or following in SUBJECTS)
            clause.deed.append(term if clause.deed else replace(term, gap=term.gap & Gap.BRACKET))
    return clauses
