"""Finds which of a line's numbers is its price."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rules.rosters.reading.vocabulary import number_of

AMOUNT = r"(?<![\w.])(?:[1-9]\d?[ ,.'’]\d{3}|\d{1,9}(?:[.,]\d\d?)?)(?!\d)"
POINTS = r"(?:pts?|points?|очк(?:ов|а|о|и)?|оч|птс|пт|по[ий]нт(?:ов|а|ы)?|[pо](?! \w))(?!\w)\.?"
OTHER_COST = r"[-+]?[\d.]{1,6} ?(?:pl|cp|pp|[a-z]{1,20} points?)"
COSTS = re.compile(
    rf"[\[(] ?(?:{OTHER_COST}, ?){{0,4}}(?P<points>-?{AMOUNT}) ?{POINTS}"
    rf"(?:, ?{OTHER_COST}){{0,4}} ?[\])]",
    re.I,
)
FREE = re.compile(rf" ?\[{OTHER_COST}(?:, ?{OTHER_COST}){{0,4}}\]", re.I)
BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
PRICE = rf"(?P<points>{AMOUNT})"
OUTSIDE_BRACKETS = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"= ?{PRICE} ?(?:{POINTS})?(?=[ .,;\0]*$)",
        rf"(?:[-–—:] |[–—]){PRICE} ?(?:{POINTS})?(?=[ .,;\0]*$)",
        rf"(?<!\+)(?<!\+ ){PRICE} ?{POINTS}",
        rf"(?:[-–—:|] |[–—]){PRICE}(?= ?[,;:|\0]| [-–—] )",
        rf"^{PRICE}(?= ?[–—:|]| -)",
    )
]
SQUARE = re.compile(rf"\[ ?{PRICE} ?\]")
LAST = re.compile(rf"(?<![xх×*+/])(?<!\b[xх] )(?<!× ){PRICE}(?=[ .,;\0]*$)", re.I)
ROUND = re.compile(rf"\( ?{PRICE} ?\)(?![^:]*\(\d)")
AMONG = re.compile(rf"(?<=[,;(\[]) ?{PRICE} ?{POINTS}(?=[,;)\]])", re.I)
FIRST = re.compile(rf"^{PRICE}(?= [^\W\d]{{2}})")
BIGGEST_SQUAD = 30
EACH = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"(?:\bпо |@ ?|\bat ){PRICE} ?(?:{POINTS})?(?: each| кажд\w+)?",
        rf"{PRICE} ?(?:{POINTS} ?)?(?:each|кажд\w+|за штуку|за модель|per model)",
        rf"(?<=[-–—:] )(?P<times>\d) ?[xх×*] ?(?P<points>\d{{2,4}}) ?(?:{POINTS})?$",
        rf"(?<=[-–—:] ){PRICE} ?(?:{POINTS} ?)?[xх×*] ?(?P<times>\d)$",
    )
]


@dataclass(frozen=True)
class Priced:
    before: str
    points: int | float
    after: str
    each: bool = False  # «по 100»
    times: int | None = None
    doubtful: bool = False


def amount_of(text: str) -> int | float:
    """No list is priced in thousandths, so "1.500" is a whole number."""
    return number_of(re.sub(r"\.(?=\d{3})", "", text)) or 0


@lru_cache(maxsize=8)
def price_of(text: str) -> Priced | None:
    if not re.search(r"\d", text):
        return None
    outside = text
    for _ in range(2):  # Brackets within brackets.
        outside = BRACKETS.sub(lambda found: "\0" * len(found[0]), outside)
    costs = COSTS.search(text)
    if costs and text[costs.end() :].startswith(":"):
        return _cut(text, costs)
    if summed := OUTSIDE_BRACKETS[0].search(outside):
        return _cut(text, summed)
    if each := next(filter(None, (pattern.search(text) for pattern in EACH)), None):
        return _cut(text, each, each=True)
    return _plain_price(text, outside, costs)


def _plain_price(text: str, outside: str, costs: re.Match[str] | None) -> Priced | None:
    last, worded, *others = (pattern.search(outside) for pattern in OUTSIDE_BRACKETS[1:])
    if worded and last and worded.end() <= last.start():
        return _cut(text, worded, doubtful=True)
    bare = costs, SQUARE.search(text), LAST.search(outside), ROUND.search(text), AMONG.search(text)
    if found := next(filter(None, (last, worded, *others, *bare)), None):
        return _cut(text, found)
    first = FIRST.search(text)
    if first and amount_of(first["points"]) > BIGGEST_SQUAD:
        return _cut(text, first, doubtful=True)
    return None


def _cut(text: str, found: re.Match[str], each: bool = False, doubtful: bool = False) -> Priced:
    before, points, after = text[: found.start()], found["points"], text[found.end() :]
    thousands, _, rest = points.partition(" ")
    if rest and found.start() == found.start("points") and before.rstrip()[-1:].isalpha():
        doubtful = True
        if int(thousands) > 2 and not rest.startswith("0"):  # «Скауты 5 100»
            before, points = f"{before}x{thousands}", rest
    doubtful = doubtful or bool(not each and re.search(r"\d ?\+ ?$", before))
    times = found.groupdict().get("times")
    return Priced(before, amount_of(points), after, each, int(times) if times else None, doubtful)
