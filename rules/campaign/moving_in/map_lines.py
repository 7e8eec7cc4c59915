"""Tells the lines about the map from the rest of a spreadsheet."""

import re

from rules.campaign.board import PlaceKind
from rules.campaign.moving_in.cells import hex_of
from rules.campaign.moving_in.column_words import Holds
from rules.campaign.moving_in.columns import Header
from rules.campaign.moving_in.spreadsheet import Terrain
from rules.campaign.moving_in.titles import WEEK
from rules.rosters.reading.sheet.cells import SheetRow
from rules.rosters.reading.sheet.columns import Column
from rules.rosters.reading.vocabulary import LONGEST_TERM, words_of

LONGEST_LINE = 4_000
KINDS = {
    PlaceKind.DISTRICT: r"(жил(ой|ые)? )?(район|квартал|массив|сектор)ы?|жилой|жилье|жр"
    r"|города?|ул(ей|ьи)|посел(ок|ки)|деревн[яи]|сел[оа]"
    r"|(residential |hab )?(district|block)s?|residential|cit(y|ies)|towns?|hives?",
    PlaceKind.FACTORY: r"заводы?|фабрик[аи]|мануфактор\w+|промзона"
    r"|factor(y|ies)|manufactorum|plant",
    PlaceKind.BASTION: r"бастионы?|bastions?",
    PlaceKind.FORT: r"форты?|крепост[ьи]|forts?|fortress",
    PlaceKind.CITADEL: r"цитадел[ьи]|citadels?",
    PlaceKind.OTHER: r"друг(ое|ой)( объект)?|проч\w+|иное|объект|other( place)?",
}
TERRAINS: dict[Terrain, str] = {
    "mountain": r"гор[аы]|скал[аы]|хребет|mountains?",
    "river": r"рек[аи]|речка|озер[оа]|вода|rivers?|lakes?|water",
}
FLAG = re.compile(
    r"(?i)^((под )?(флаг(и|ом)?|владе(лец|ет)|контрол\w+)|flags?( of)?|held by|owner)\b[\s:—–-]*"
    r"|(?<! и)(?<! and)\s(флаги|flags)$"
)
BULLET = re.compile(r"^([-–—•*]|[0-9]{1,2}[.)])\s+")
PART_END = re.compile(r"[\t;()|:]|,(?![0-9]{3}\b)|(?<![0-9]),|\s[-–—]\s")
HEX_FIRST = re.compile(r"(?i)((?:гекс |hex )?(?:[0-9]{3,4}|[0-9]{2}\.[0-9]{2}))\b[\s.,:;—–-]*(.*)")
HEX_INSIDE = re.compile(r"(\D[^,;:]*?)[\s,;:(—–-]+(0[0-9]{3}|(?<=\()[0-9]{4}(?=\)))\b\)?(.*)")
HEX_LIST = re.compile(r"(?:[0-9]{3,4}(?:[\s,;.…–—-]|\bи\b|\band\b)*)+")
PADDED_HEX = re.compile(r"\b0[0-9]{3}\b")
SIZE = re.compile(
    r"(?:карта|размер(?: карты)?|map(?: size)?|size)"
    r" ([0-9]{1,2}) ?(?:[xх ]|на|by) ?([0-9]{1,2})( \D+)?"
)
ABOUT_MAP = re.compile(
    r"((список|list of|и|and|на|мест[ао]?|объект(ы|ов)|флаг(и|ов)|карт[аеы]|локации|местность|точки"
    r"|территории|горы|реки|places|flags|map|locations|terrain|mountains|rivers)( |$))+"
)


def kind_of(text: str) -> PlaceKind | None:
    return next((kind for kind, term in KINDS.items() if re.fullmatch(term, words_of(text))), None)


def terrain_of(text: str) -> Terrain | None:
    return next((it for it, term in TERRAINS.items() if re.fullmatch(term, words_of(text))), None)


def line_of(row: SheetRow) -> str:
    return BULLET.sub("", "\t".join(row.cells.values()))[:LONGEST_LINE].replace("\n", " ")


def lists_in(line: str) -> list[tuple[str, str]]:
    """«Горы: 0303, 0304; река 0501–0506» as labels with their hexes. Empty if words follow them."""
    runs = list(HEX_LIST.finditer(line))
    if not runs or runs[-1].end() < len(line):
        return []
    starts = [0, *(run.end() for run in runs[:-1])]
    return [
        (line[start : run.start()].strip(" \t:,—–-"), run[0])
        for start, run in zip(starts, runs, strict=True)
    ]


def is_about_map(header: Header, row: SheetRow) -> bool:
    """For a row under a table of forces."""
    line, cells = line_of(row), header.cells(row.cells)
    if is_map_heading(row) or size_in(line) or WEEK.fullmatch(words_of(line)):
        return True
    has_unit = bool(re.search(r"[^\W\d]", cells.get(Column.NAME, "")))
    if terrain_of(re.split(r"[\s:]", line)[0]) or FLAG.search(HEX_LIST.split(line)[0].strip()):
        return bool(re.search(r"[0-9]{3}", line)) and (len(row.cells) == 1 or not has_unit)
    if not has_unit and _lists_hexes(row.first):
        return True
    if not (found := HEX_FIRST.fullmatch(line)) or not hex_of(found[1]):
        return len(row.cells) == 1 and _describes_a_place(line)
    parts = [part for part in PART_END.split(found[2]) if part != cells.get(Column.NAME)]
    described = any(kind_of(part) or terrain_of(part) for part in parts)
    if len(row.cells) == 1:  # With no column of hexes, «0308 Главные силы» heads a force.
        return described or (len(parts) > 1 if Holds.HEX not in header else bool(found[2]))
    if (
        header.columns.get(min(row.cells)) is Holds.HEX
        and hex_of(row.first)
        and found[1] == row.first
    ):
        return described and not has_unit
    return described or (found[1].startswith("0") and not hex_of(cells.get(Holds.HEX, "")))


def size_in(text: str) -> tuple[int, int] | None:
    found = SIZE.fullmatch(words_of(text))
    size = found and (int(found[1]), int(found[2]))
    return size if size and all(size) else None


def is_map_heading(row: SheetRow) -> bool:
    return len(row.cells) == 1 and bool(ABOUT_MAP.fullmatch(words_of(row.first[:LONGEST_TERM])))


def _lists_hexes(text: str) -> bool:
    """«Север: 0101, 0102». A force stands in one hex."""
    return len(PADDED_HEX.findall(text)) > 1 and bool(lists_in(text[:LONGEST_LINE]))


def _describes_a_place(line: str) -> bool:
    """«Завод „Молот“ 0806, 1000». Without its points it could be a force of that name."""
    if any(map(kind_of, PART_END.split(line)[1:])):
        return True
    return len(re.findall("[0-9]{3,}", line)) > 1 and any(map(kind_of, line.split()))
