"""Cuts a long text into messages, each of them whole HTML."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import unescape

MESSAGE_LENGTH = 4096

# A tag, an entity or a character: what must not be cut in two.
ATOM = re.compile(r"<[^>]*>|&#?\w+;|.", re.DOTALL)


def units(text: str) -> int:
    """Telegram counts in UTF-16."""
    return len(text.encode("utf-16-le", "replace")) // 2


def length(html: str) -> int:
    return units(_visible(html))


_atom_length = lru_cache(maxsize=1024)(length)  # A turn's reports are millions of atoms.


def split(html: str, limit: int = MESSAGE_LENGTH) -> list[str]:
    if length(html) <= limit:
        return [html]
    atoms = ATOM.findall(html)
    parts: list[str] = []
    opened: list[str] = []
    while atoms:
        cut = _cut(atoms, limit)
        part, atoms = opened + atoms[:cut], atoms[cut:]
        opened = _left_open(part)
        parts.append(_closed(part))
    return [part for part in parts if _visible(part).strip()]


def beginning(html: str, limit: int) -> str:
    """The first of its parts, without the work of cutting the rest."""
    atoms: list[str] = []
    used = 0
    for atom in ATOM.finditer(html):
        atoms.append(atom[0])
        if (used := used + _atom_length(atom[0])) > limit:
            return _closed(atoms[: _cut(atoms, limit)])
    return html


def _closed(atoms: Sequence[str]) -> str:
    closing = (f"</{tag[1:-1].split()[0]}>" for tag in reversed(_left_open(atoms)))
    return "".join([*atoms, *closing])


def _cut(atoms: Sequence[str], limit: int) -> int:
    """How many atoms to take: up to a line's end if one is near, or else a word's."""
    used = 0
    breaks: dict[str, int] = {}
    for index, atom in enumerate(atoms):
        used += _atom_length(atom)
        if used > limit:
            return breaks.get("\n") or breaks.get(" ") or index
        if used > limit // 2:
            breaks[atom] = index + 1
    return len(atoms)


def _left_open(atoms: Sequence[str]) -> list[str]:
    opened: list[str] = []
    for tag in (atom for atom in atoms if atom[0] == "<"):
        if tag.startswith("</"):
            opened.pop()
        else:
            opened.append(tag)
    return opened


def _visible(html: str) -> str:
    return unescape(re.sub(r"<[^>]*>", "", html))
