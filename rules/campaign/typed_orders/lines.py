"""Goes through a message: its bullets and numbers, and the lines that head other lines."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from rules.campaign.typed_orders.sentences import (
    SUBJECTS,
    TypedOrder,
    Writer,
    read_sentence,
    without_fillers,
)
from rules.campaign.typed_orders.terms import Lexicon, Term
from rules.campaign.typed_orders.tokens import DASHES, Gap, words_of
from rules.campaign.typed_orders.vocabulary import CONDITIONS, RETRACTIONS, Sense
from rules.words import one_line

MOST_READ = 8_000  # characters
BULLET = re.compile(
    rf"(?:[•·●○◦▪▫■□◆‣⁃✓✔✅🔹🔸]\ufe0f?|\d\ufe0f?\u20e3|[{DASHES}+](?![{DASHES}>])"
    rf"|\(?\d{{1,2}}(?:\)|[.:](?!\d\d\b)| [{DASHES}] )|№ ?\d{{1,2}} |[a-dа-г]\))\s*"
)
ACTION_LABEL = re.compile(r"(?:действие|action)\b", re.IGNORECASE)
# Not after a number or an abbreviation, as in «1. Разведка» and «г. Горелово».
SENTENCE_END = re.compile(r"(?<=\w{3}[.!?])\s+")
NOBODY = Writer(frozenset())


class TypedLine(NamedTuple):
    text: str  # As it was typed.
    orders: tuple[TypedOrder, ...] = ()  # None if it was not read.


def read_lines(text: str, writer: Writer, lexicon: Lexicon) -> Iterator[TypedLine]:
    """After «хотя нет, разведка пусть подумает» the scouts' order is left unread as well."""
    lines = list(_each_line(text, writer, lexicon))
    doubts = (line.text for line in lines if not line.orders and _has_any(line.text, RETRACTIONS))
    doubted = {id for text in doubts if "?" not in text for id in lexicon.forces_named(text)}
    for line in lines:
        sure = all(order.group or doubted.isdisjoint(order.forces) for order in line.orders)
        yield line if sure else TypedLine(line.text)


def _each_line(text: str, writer: Writer, lexicon: Lexicon) -> Iterator[TypedLine]:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    current, fitting = writer, sum(end <= MOST_READ for end in accumulate(map(len, lines)))
    for block in _blocks(lines[:fitting], lexicon):
        typed, line = "\n".join(block), ", ".join(map(_bare, block))
        if named := _owner(line, lexicon):
            current = named
            if not named.own:
                yield TypedLine(typed)
        elif not _is_padding(line, lexicon):
            read = list(_read(typed, line, current, lexicon))
            yield from read
            # What follows may be a stranger's, or hold only on a condition.
            if line.endswith(":") and not read[-1].orders and (writer.others or _depends(line)):
                current = NOBODY
    yield from map(TypedLine, lines[fitting:])


def _read(typed: str, line: str, writer: Writer, lexicon: Lexicon) -> Iterator[TypedLine]:
    orders = read_sentence(line, writer, lexicon)
    if orders or "\n" in typed:
        yield TypedLine(typed, orders)
        return
    pieces = _pieces(typed, lexicon)
    if len(pieces) < 2 or any(_depends(piece) for piece in pieces if "?" not in piece):
        yield TypedLine(typed)
        return
    read = list(_read_pieces(pieces, writer, lexicon))
    yield from read if any(piece.orders for piece in read) else [TypedLine(typed)]


def _pieces(typed: str, lexicon: Lexicon) -> list[str]:
    """Cut at semicolons, and between sentences that can stand alone."""
    pieces: list[str] = []
    for clause in filter(None, map(str.strip, typed.split(";"))):
        first, *others = SENTENCE_END.split(clause)
        pieces.append(first)
        for sentence in others:
            if _goes_on(sentence, lexicon):
                pieces[-1] += f" {sentence}"
            else:
                pieces.append(sentence)
    return pieces


def _goes_on(sentence: str, lexicon: Lexicon) -> bool:
    """«Потом в 0307», «Наверное» and «Хотя нет» are about the sentence before them."""
    afterthought = len(sentence.split()) == 1 and not lexicon.ways(sentence)
    if afterthought or (_has_any(sentence, RETRACTIONS) and "?" not in sentence):
        return True
    return lexicon.has_deed(sentence) and not lexicon.forces_named(sentence)


def _read_pieces(pieces: list[str], writer: Writer, lexicon: Lexicon) -> Iterator[TypedLine]:
    for piece in pieces:
        head, colon, _ = _bare(piece).partition(":")
        orders = read_sentence(_bare(piece), writer, lexicon)
        stranger = NOBODY if colon and writer.others and not orders else None
        writer = _owner(head, lexicon) or stranger or writer
        if not _is_padding(piece, lexicon):
            yield TypedLine(piece, orders)


def _blocks(lines: list[str], lexicon: Lexicon) -> list[list[str]]:
    """A force's name on a line of its own takes the lines under it, up to the next name."""
    blocks: list[list[str]] = []
    headed = False
    for line in lines:
        bare = _bare(line)
        ways = [without_fillers(way) for way in lexicon.ways(bare)]
        nameless = bool(ways) and not any(_opens_order(way) for way in ways)
        wrapped = bool(blocks) and blocks[-1][-1].endswith(",") and not lexicon.forces_named(bare)
        if blocks and ((headed and nameless) or wrapped or ACTION_LABEL.match(bare)):
            blocks[-1].append(line)
        else:
            blocks.append([line])
            headed = any(_is_heading(way) for way in ways)
    return blocks


def _opens_order(terms: list[Term]) -> bool:
    named = any(term.sense in SUBJECTS and not term.ambiguous for term in terms)
    return named or not terms or terms[0].sense in (Sense.FORCE, Sense.OWNER)


def _is_heading(terms: list[Term]) -> bool:
    """«Главные силы:», or «Главные силы (0308):»."""
    said = [term for term in terms if not (term.sense is Sense.HEX and Gap.BRACKET in term.gap)]
    return [term.sense for term in said] == [Sense.FORCE]


def _owner(line: str, lexicon: Lexicon) -> Writer | None:
    """If the line is only a player's or a faction's name."""
    for terms in map(without_fillers, lexicon.ways(line)):
        if terms and all(term.sense is Sense.OWNER and not term.ambiguous for term in terms):
            return Writer(frozenset.intersection(*map(lexicon.owned_by, terms)))
    return None


def _is_padding(line: str, lexicon: Lexicon) -> bool:
    """«Мои приказы:», or a row of dashes."""
    ways = lexicon.ways(line)
    return bool(ways) and not any(map(without_fillers, ways))


def _depends(line: str) -> bool:
    return _has_any(line, CONDITIONS)


def _has_any(line: str, words: frozenset[str]) -> bool:
    return any(word.text in words for word in words_of(line))


def _bare(line: str) -> str:
    line = one_line(line)
    return line[bullet.end() :] if (bullet := BULLET.match(line)) else line
