"""What a player's rosters have to offer for starting forces (C1), or for a muster (C27)."""

from collections.abc import Iterator, Mapping

from club import lists, rosters
from club.campaigns.usecases.armies.recruits import UnitPick, field_unit
from club.campaigns.usecases.visit import Visit
from club.rosters import DraftUnit, KeptRoster, RosterRequest
from rules.campaign.board import PlaceKind
from rules.campaign.forces import Fielded
from rules.campaign.transports import base_for, on_foot_from_districts
from rules.movement import Movement
from rules.rosters.unit import total
from rules.rosters.untyped import Untyped, untyped, with_types
from rules.value import Value
from rules.words import Refusal


class RosterLine(Value):
    id: str
    name: str  # Its own, or else those of its first units.
    points: int | float


class Recruit(Value):
    pick: UnitPick
    name: str  # With its transports, if they come too.
    models: int
    points: int | float


class RecruitList(Value):
    untyped: list[Untyped]  # While there are any, the rest is empty.
    recruits: list[Recruit] = []
    left_out: list[str] = []  # Why each unit that can never take the field cannot.


async def mine(visit: Visit) -> list[RosterLine]:
    """The last edited comes first."""

    def line(kept: KeptRoster) -> RosterLine:
        roster = kept.content
        name = roster.name or ", ".join(unit.name for unit in roster.units[:3] if unit.name)
        return RosterLine(id=kept.id, name=name, points=roster.points)

    return await lists.summaries(visit.club, visit.actor, KeptRoster, line)


async def read(visit: Visit, roster: str, base: PlaceKind | None) -> RecruitList:
    """Those that can be mustered at such a place or, without one, all."""
    kept = await lists.load(visit.club, visit.actor, KeptRoster, roster)
    if unknown := untyped(kept.content):
        return RecruitList(untyped=unknown)
    recruits: list[Recruit] = []
    left_out: list[str] = []
    for index, unit in enumerate(kept.content.units):
        pick = UnitPick(roster=roster, unit=index, version=kept.revision)
        try:
            recruits += _recruits(pick, field_unit(unit, f"#{index + 1}"), base)
        except Refusal as refusal:
            left_out.append(visit.say(refusal.message, **refusal.facts))
    return RecruitList(untyped=[], recruits=recruits, left_out=left_out)


async def set_types(visit: Visit, roster: str, types: Mapping[str, Movement]) -> None:
    """In the roster itself, by the casefolded name. A type that is known stands."""

    def typed(kept: KeptRoster) -> KeptRoster:
        units = tuple(DraftUnit(**dict(unit)) for unit in with_types(kept.content, types).units)
        draft = RosterRequest(name=kept.content.name, units=units)
        return rosters.edit(kept, draft, kept.revision, visit.club.now())

    await lists.change(visit.club, visit.actor, KeptRoster, roster, typed, lambda _: Value())


def _recruits(
    pick: UnitPick, parts: tuple[Fielded, ...], base: PlaceKind | None
) -> Iterator[Recruit]:
    """C38: troops are mustered without their transports, and those at a factory by themselves."""
    squad, *transports = parts
    if base is None:
        yield _recruit(pick, parts)
    elif base_for(squad) is base:
        yield _recruit(pick, on_foot_from_districts(parts))
    elif base is PlaceKind.FACTORY:
        yield from (_recruit(pick.but(transport=n), (each,)) for n, each in enumerate(transports))


def _recruit(pick: UnitPick, parts: tuple[Fielded, ...]) -> Recruit:
    name = " + ".join(part.name or "?" for part in parts)
    points = total(part.points for part in parts)
    return Recruit(pick=pick, name=name, models=parts[0].models, points=points)
