"""A spreadsheet that has been read and waits for the master's confirmation."""

from pydantic import Field

from club.buttons import Number
from club.campaigns.model.campaign import MOST_PLAYERS
from club.campaigns.usecases.visit import Visit
from rules.campaign.moving_in.spreadsheet import Spreadsheet
from rules.movement import Movement
from rules.names import Name
from rules.refusals import Missing
from rules.rosters.known_types import KnownType
from rules.rosters.reading.sheet.cells import MOST_ROWS
from rules.rosters.roster import Roster
from rules.rosters.untyped import Untyped, untyped, with_types
from rules.value import Value
from rules.words import N_
from store import previews

OUTDATED = N_("This preview is out of date. Send the spreadsheet or the list again.")


class SpreadsheetChoicesRequest(Value):
    """What the master says about a sheet, beside those things that they have said already."""

    types: dict[Name, Movement] = Field(default={}, max_length=MOST_ROWS)  # By the unit's name.
    # By the name in the sheet: who that is, or null for a new seat.
    people: dict[Name, Number | None] = Field(default={}, max_length=MOST_PLAYERS)
    keep_earlier: bool | None = None  # What the last sheet made and this one does not mention.

    def then(self, more: "SpreadsheetChoicesRequest") -> "SpreadsheetChoicesRequest":
        return self.but(
            types=self.types | {name.casefold(): type for name, type in more.types.items()},
            people=self.people | more.people,
            keep_earlier=self.keep_earlier if more.keep_earlier is None else more.keep_earlier,
        )


class PendingSpreadsheet(Value):
    id: int
    sheet: Spreadsheet
    is_list: bool = False  # One player's, which adds to their forces and replaces none.
    known: dict[str, KnownType] = {}  # By the casefolded name.
    choices: SpreadsheetChoicesRequest = SpreadsheetChoicesRequest()
    confirmed: bool = False

    @property
    def without_types(self) -> list[Untyped]:
        """The names that the sheet itself gives no type, in a fixed order."""
        units = tuple(each.unit for force in self.sheet.forces for each in force.units)
        return untyped(Roster().but(units=units))

    @property
    def types(self) -> dict[str, Movement]:
        return {name: each.type for name, each in self.known.items()} | self.choices.types

    @property
    def unanswered(self) -> list[Untyped]:
        types = self.types
        return [each for each in self.without_types if each.name.casefold() not in types]

    def typed_sheet(self) -> Spreadsheet:
        """Where nothing tells, with the usual type."""
        types = {each.name.casefold(): each.usual for each in self.unanswered} | self.types
        forces = []
        for force in self.sheet.forces:
            roster = with_types(Roster().but(units=tuple(u.unit for u in force.units)), types)
            pairs = zip(force.units, roster.units, strict=True)
            forces.append(force.but(units=tuple(each.but(unit=unit) for each, unit in pairs)))
        return self.sheet.but(forces=tuple(forces))


async def hold(visit: Visit, pending: PendingSpreadsheet) -> None:
    await previews.keep(visit.club.store, visit.actor.id, f"sheet-{visit.id}", pending)


async def latest(visit: Visit) -> PendingSpreadsheet | None:
    return await previews.read(
        visit.club.store, visit.actor.id, f"sheet-{visit.id}", PendingSpreadsheet
    )


async def held(visit: Visit, id: int) -> PendingSpreadsheet:
    if (pending := await latest(visit)) and pending.id == id:
        return pending
    raise Missing(OUTDATED)
