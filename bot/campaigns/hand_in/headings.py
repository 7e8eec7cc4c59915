"""Finds «Ход данной недели» and «Итоги субботы» in a message, which may hold both (C2)."""

import re

from club.campaigns.usecases.moves.hand_ins import Paper

WORDS = (
    r"[«\"“*]*\b(?:(?P<move>ход\s+(?:данной\s+|этой\s+)?недели|this\s+week['’]?s\s+move)"
    r"|итоги\s+субботы|saturday['’]?s\s+results)\b[»\"”*]*"
)
OPENING = re.compile(rf"\s*{WORDS}[ \t]*(?:[:.,—–]|-(?!\w))?", re.IGNORECASE)
# These count only where they change the paper: «Ход: 0307» may be a line of an order.
SHORT = re.compile(
    r"^[ \t]*(?:мо[йи] |my )?(?:(?P<move>ход|приказы|move|orders)|итоги|results)[ \t]*(?::|\r?$)",
    re.IGNORECASE | re.MULTILINE,
)
# Further on, the words alone may be part of a sentence: they need a colon, or a line of their own.
LATER = re.compile(
    rf"(?P<line>^[ \t]*)?{WORDS}[ \t]*(?(line)(?:[:—–]|-(?!\w)|\.?\r?$)|:)",
    re.IGNORECASE | re.MULTILINE,
)


def opening(text: str) -> Paper | None:
    heading = OPENING.match(text)
    return _paper(heading) if heading else None


def sections(text: str, default: Paper) -> dict[Paper, str]:
    """What stands under each heading. Text before the first is the `default` paper."""
    first = OPENING.match(text)
    paper, start = (_paper(first), first.end()) if first else (default, 0)
    pieces: list[tuple[Paper, str]] = []
    later = [*LATER.finditer(text, start), *SHORT.finditer(text, start)]
    for heading in sorted(later, key=re.Match.start):
        if heading.re is SHORT and _paper(heading) == paper:
            continue
        pieces.append((paper, text[start : heading.start()].strip()))
        paper, start = _paper(heading), heading.end()
    found: dict[Paper, str] = {}
    for named, piece in [*pieces, (paper, text[start:].strip())]:
        if piece:
            found[named] = f"{found[named]}\n{piece}" if named in found else piece
    return found


def _paper(heading: re.Match[str]) -> Paper:
    return "move" if heading["move"] else "results"
