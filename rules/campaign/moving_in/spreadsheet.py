"""What reading a club's spreadsheet gives. Nothing in it is dropped or guessed silently."""

from typing import Literal

from rules.campaign.board import Place
from rules.campaign.events import Phrase
from rules.rosters.reading.sheet.cells import SheetRow
from rules.rosters.unit import Unit
from rules.value import Value
from rules.words import Refusal

LONGEST_QUOTE = 120

Part = Literal["forces", "map"]
Terrain = Literal["mountain", "river"]


class RowQuote(Value):
    tab: str = ""  # The sheet's title, in a workbook that has several.
    line: int | None = None
    text: str = ""


class RowNote(Value):
    """What was assumed about a row or, if `unread`, why it is left out."""

    part: Part
    row: RowQuote
    why: Phrase
    unread: bool = False


class SheetUnit(Value):
    row: RowQuote = RowQuote()
    unit: Unit
    lost: int = 0  # In models, and fewer than it has.


class SheetForce(Value):
    player: str
    name: str = ""
    where: str  # A hex, or a place's name, which a later list of places may explain.
    units: tuple[SheetUnit, ...]


class SheetHex(Value):
    row: RowQuote
    where: str
    place: Place | None = None
    terrain: Terrain | None = None
    flag: str | None = None  # A faction's name or a player's. Empty if it is said to have none.


class Spreadsheet(Value):
    players: dict[str, str] = {}  # With the faction's name, or empty where the sheet has none.
    forces: tuple[SheetForce, ...] = ()
    hexes: tuple[SheetHex, ...] = ()
    size: tuple[int, int] | None = None
    week: int | None = None
    notes: tuple[RowNote, ...] = ()

    def after(self, earlier: "Spreadsheet") -> "Spreadsheet":
        """With the part that it lacks, forces or map, taken from the one sent just before."""
        sheet = self.but(size=self.size or earlier.size, week=self.week or earlier.week)
        kept: set[Part] = set()
        if earlier.players and not self.players:
            sheet = sheet.but(players=earlier.players, forces=earlier.forces)
            kept.add("forces")
        if earlier.hexes and not self.hexes:
            sheet = sheet.but(hexes=earlier.hexes)
            kept.add("map")
        return sheet.but(notes=(*(n for n in earlier.notes if n.part in kept), *self.notes))


class Notes:
    """Collects the notes about one part."""

    def __init__(self, part: Part) -> None:
        self.part = part
        self.tab = ""
        self.taken: list[RowNote] = []

    def quote(self, row: SheetRow) -> RowQuote:
        return RowQuote(tab=self.tab, line=row.line, text=row.text[:LONGEST_QUOTE])

    def assume(self, row: RowQuote, message: str, /, **facts: int | float | str) -> None:
        self.taken.append(RowNote(part=self.part, row=row, why=_phrase(message, facts)))

    def leave(self, row: RowQuote, message: str, /, **facts: int | float | str) -> None:
        why = _phrase(message, facts)
        self.taken.append(RowNote(part=self.part, row=row, why=why, unread=True))

    def refused(self, row: RowQuote, refusal: Refusal) -> None:
        self.taken.append(RowNote(part=self.part, row=row, why=Phrase.of(refusal), unread=True))


def _phrase(message: str, facts: dict[str, int | float | str]) -> Phrase:
    cut = {k: v[:LONGEST_QUOTE] if isinstance(v, str) else v for k, v in facts.items()}
    return Phrase(message=message, facts=cut)
