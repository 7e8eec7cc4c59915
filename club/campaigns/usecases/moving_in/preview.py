"""What a sheet would make, for the master alone. It holds nothing else of the factions' secrets."""

from collections.abc import Iterable

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.seats import is_seat
from club.campaigns.usecases.moving_in.progress import MovingIn
from club.context import Say
from rules.campaign.board import PLACE_NAMES
from rules.campaign.events import Phrase
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.campaign.moving_in.spreadsheet import RowNote, RowQuote
from rules.grouping import grouped
from rules.movement import MOVEMENT_NAMES, Movement
from rules.rosters.unit import total
from rules.rosters.untyped import Untyped
from rules.value import Value


class UnitPreview(Value):
    name: str
    type: Movement | None  # None until it is known.
    points: int | float
    models: int
    lost: int
    spy: bool


class ForcePreview(Value):
    name: str
    at: Hex
    place: str
    points: int | float
    units: list[UnitPreview]


class PlayerPreview(Value):
    name: str  # As in the sheet.
    person: int | None  # Who that is. None for a new seat.
    joined_as: str  # Their name, unless they are a seat.
    faction: str
    points: int | float
    units: int
    forces: list[ForcePreview]


class PlacePreview(Value):
    at: Hex
    name: str
    kind: str  # In words. Empty for a hex that has only a flag.
    points: int
    flag: str


class RowsRemark(Value):
    """One cause, with every row that has it."""

    why: str
    rows: list[RowQuote]


class TypeAnswer(Value):
    name: str
    type: Movement
    source: str  # In words. Empty if the master gave it.


class PersonChoice(Value):
    id: int
    name: str


class SpreadsheetPreview(Value):
    id: int
    is_list: bool
    players: list[PlayerPreview]
    points: int | float
    units: int
    places: list[PlacePreview]
    mountains: list[Hex]
    rivers: list[Hex]
    effects: list[str]
    warnings: list[str]
    unread: list[RowsRemark]
    assumed: list[RowsRemark]
    untyped: list[Untyped]
    found_types: list[TypeAnswer]
    type_names: dict[Movement, str]
    people: list[PersonChoice]  # Whom a name can be.
    keep_earlier: bool | None  # None if the last sheet had nothing that this one lacks.
    empty: bool


def preview_of(before: Campaign, work: MovingIn, say: Say) -> SpreadsheetPreview:
    pending, board = work.pending, work.campaign.on_map.position.board
    unanswered = pending.unanswered
    unknown = {each.name.casefold() for each in unanswered}
    players = [_player(before, work, name, id, unknown) for name, id in work.people.items()]
    notes = [*work.sheet.notes, *work.notes.taken]
    people = {before.master: before.master_name} | {m.id: m.name for m in before.members.values()}
    return SpreadsheetPreview(
        id=pending.id,
        is_list=pending.is_list,
        players=players,
        points=total(player.points for player in players),
        units=sum(player.units for player in players),
        places=_places(work, say),
        mountains=sorted(work.hexes & board.mountains),
        rivers=sorted(work.hexes & board.rivers),
        effects=_worded(work.effects, say),
        warnings=_worded(work.warnings, say),
        unread=_remarks((note for note in notes if note.unread), say),
        assumed=_remarks((note for note in notes if not note.unread), say),
        untyped=unanswered,
        found_types=_found_types(work, say),
        type_names={type: say(name) for type, name in MOVEMENT_NAMES.items()},
        people=[PersonChoice(id=id, name=name) for id, name in people.items()],
        keep_earlier=work.kept_earlier,
        empty=not (work.forces if pending.is_list else players or work.hexes or work.sheet.size),
    )


def _player(
    before: Campaign, work: MovingIn, name: str, id: int, unknown: set[str]
) -> PlayerPreview:
    campaign = work.campaign
    forces = [_force(campaign, force, unknown) for force in work.forces if force.player == id]
    return PlayerPreview(
        name=name,
        person=id if id in before.members or id == before.master else None,
        joined_as="" if is_seat(id) else campaign.member(id).name,
        faction=campaign.faction(campaign.faction_of(id) or "").name,
        points=total(force.points for force in forces),
        units=sum(len(force.units) for force in forces),
        forces=forces,
    )


def _force(campaign: Campaign, force: Force, unknown: set[str]) -> ForcePreview:
    place = campaign.on_map.position.board.places.get(force.at)
    units = [
        UnitPreview(
            **unit.model_dump(include={"name", "points", "models", "lost", "spy"}),
            type=None if unit.name.casefold() in unknown else unit.type,
        )
        for unit in force.units
    ]
    return ForcePreview(
        name=force.title,
        at=force.at,
        place=place.name if place else "",
        points=force.points,
        units=units,
    )


def _places(work: MovingIn, say: Say) -> list[PlacePreview]:
    position = work.campaign.on_map.position
    found = ((hex, position.board.places.get(hex), position.flags.get(hex)) for hex in work.hexes)
    shown = (
        PlacePreview(
            at=hex,
            name=place.name if place else "",
            kind=say(PLACE_NAMES[place.kind]) if place else "",
            points=place.points if place else 0,
            flag=work.campaign.faction(flag).name if flag else "",
        )
        for hex, place, flag in found
        if place or flag
    )
    return sorted(shown, key=lambda place: place.at)


def _found_types(work: MovingIn, say: Say) -> list[TypeAnswer]:
    pending, types, found = work.pending, work.pending.types, []
    for each in pending.without_types:
        if (key := each.name.casefold()) in pending.choices.types:
            found.append(TypeAnswer(name=each.name, type=types[key], source=""))
        elif known := pending.known.get(key):
            found.append(TypeAnswer(name=each.name, type=known.type, source=known.source(say)))
    return found


def _worded(phrases: Iterable[Phrase], say: Say) -> list[str]:
    return list(dict.fromkeys(say(phrase.message, **phrase.facts) for phrase in phrases))


def _remarks(notes: Iterable[RowNote], say: Say) -> list[RowsRemark]:
    alike = grouped(notes, lambda note: say(note.why.message, **note.why.facts))
    remarks = (
        RowsRemark(why=why, rows=list(dict.fromkeys(n.row for n in same if n.row.text)))
        for why, same in alike.items()
    )
    return sorted(remarks, key=lambda each: [(row.tab, row.line or 0) for row in each.rows[:1]])
