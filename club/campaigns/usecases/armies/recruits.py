"""From a player's rosters to the field: for starting forces (C1) and for muster (C27)."""

import secrets
from collections.abc import Sequence

from pydantic import Field

from club import lists
from club.campaigns.usecases.armies import fielded_profiles
from club.campaigns.usecases.visit import Visit
from club.rosters import KeptRoster
from rules.campaign import transports
from rules.campaign.forces import MOST_HULL_POINTS, Fielded, Id, UnitSource
from rules.refusals import Conflict
from rules.rosters.unit import Seats, Unit
from rules.value import Value
from rules.words import N_, Refusal

UNTYPED = N_("“{unit}” or its transport has no movement type. Set it in the roster.")
ALLIED = N_("“{unit}” is from an allied detachment. One player commands only one army.")
NEGATIVE = N_("“{unit}” costs less than nothing. Correct its points in the roster.")
CHANGED = N_("The roster has changed. Pick the units again.")


class UnitPick(Value):
    roster: Id
    unit: int = Field(ge=0)  # Its index in the roster,
    version: int | None = None  # as that was when the player looked at it.
    transport: int | None = Field(default=None, ge=0)  # C38: only this one of its transports.


class RestoredRecruit(Unit):
    """A recruit as the map once showed it, without what only a battle or the master can give."""

    seats: Seats | None = None
    is_dedicated: bool = False
    squad: Id | None = None
    source: UnitSource | None = None
    profiles_key: Id | None = None
    hull_points: int | None = Field(default=None, ge=1, le=MOST_HULL_POINTS)


async def field(visit: Visit, picks: Sequence[UnitPick]) -> tuple[Fielded, ...]:
    """A unit picked twice is fielded twice. Only the actor's own rosters can be picked from."""
    rosters = {
        id: await lists.load(visit.club, visit.actor, KeptRoster, id)
        for id in dict.fromkeys(pick.roster for pick in picks)
    }
    picked = [pair for pick in picks for pair in _picked(rosters[pick.roster], pick)]
    return await fielded_profiles.keep(visit, picked)


def field_unit(unit: Unit, unnamed: str = "?", roster: str | None = None) -> tuple[Fielded, ...]:
    """The squad, then its dedicated transports."""
    name = unit.name or unnamed
    if unit.type is None or any(carrier.type is None for carrier in unit.dedicated):
        raise Refusal("untyped", UNTYPED, unit=name)
    if unit.allied:  # C6
        raise Refusal("allied_detachment", ALLIED, unit=name)
    if unit.points < 0:  # C36: each copy would raise the faction's upkeep.
        raise Refusal("negative_points", NEGATIVE, unit=name)
    return transports.fielded(unit, secrets.token_hex(6), roster)


def restore(recruits: Sequence[RestoredRecruit]) -> tuple[Fielded, ...]:
    """They are checked as picks are, and get new ids."""
    ids: dict[str | None, str] = {}
    restored: list[Fielded] = []
    for recruit in recruits:
        unit, *its_transports = field_unit(recruit)
        ids[recruit.id] = unit.id
        restored += [unit.but(source=recruit.source, squad=ids.get(recruit.squad)), *its_transports]
    return tuple(restored)


def _picked(kept: KeptRoster, pick: UnitPick) -> list[tuple[Fielded, Unit]]:
    if pick.version not in (None, kept.revision) or pick.unit >= len(kept.content.units):
        raise Conflict("roster_changed", CHANGED)
    unit = kept.content.units[pick.unit]
    parts = field_unit(unit, f"#{pick.unit + 1}", pick.roster)
    if pick.transport is None:
        return [(part, unit) for part in parts]
    if pick.transport >= len(unit.dedicated):
        raise Conflict("roster_changed", CHANGED)
    return [(parts[1 + pick.transport].but(squad=None), unit)]
