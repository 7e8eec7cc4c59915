"""Keeps a unit's profiles as they are when it is fielded or refitted, and finds them again."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from club import lists
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.fielded_profiles import (
    MOST_UNIT_KILOBYTES,
    FieldedProfiles,
    Profiles,
    size_of,
)
from club.campaigns.usecases.visit import Visit
from club.context import Actor, Club
from club.rosters import KeptRoster, key_of
from rules.campaign.forces import Fielded, Force
from rules.campaign.own_profiles import hull_points_in, own_profiles
from rules.rosters.unit import Unit
from rules.value import Value
from rules.words import N_, Refusal
from store.records import Change

TOO_LONG = N_("The profiles of “{unit}” are over {limit} KB. Shorten them in the roster.")


class NameMatches(Value):
    by_name: dict[str, set[Profiles]]


def with_profiles_key(fielded: Fielded, unit: Unit) -> Fielded:
    """With the key and hull points that it gets from its roster's `unit`. Nothing is stored."""
    profiles = _own(fielded, unit)
    if size_of(profiles) > MOST_UNIT_KILOBYTES * 1024:
        raise Refusal("long_profiles", TOO_LONG, unit=fielded.name, limit=MOST_UNIT_KILOBYTES)
    return fielded.but(profiles_key=key_of(profiles), hull_points=hull_points_in(profiles))


async def keep(visit: Visit, units: Sequence[tuple[Fielded, Unit]]) -> tuple[Fielded, ...]:
    """Call it before the commit that fields them. Each comes with its roster's unit.

    When the campaign has no room left they go without profiles, so that nobody can stop musters.
    """
    keyed = tuple(with_profiles_key(*pair) for pair in units)
    if sets := {profiles for pair in units if (profiles := _own(*pair))}:
        await visit.open()  # Refuses a stranger.
        await _change(visit.club, visit.id, lambda kept: kept.adding(sets))
    return keyed


async def load(club: Club, campaign: Campaign, forces: Iterable[Force]) -> dict[str, Profiles]:
    """By unit id, for every unit. The caller has checked that the viewer may see these forces."""
    forces = list(forces)
    kept = await stored(club, campaign.id)
    if found := await _found_by_name(club, campaign, forces, kept):
        kept = await _change(club, campaign.id, lambda kept: _with_matches(kept, found))
    return {unit.id: kept.of(unit) for force in forces for unit in force.units}


async def stored(club: Club, id: str) -> FieldedProfiles:
    return await club.store.find(FieldedProfiles, id) or FieldedProfiles(id=id)


def _own(fielded: Fielded, unit: Unit) -> Profiles:
    return own_profiles(unit, fielded.source.transport if fielded.source else None)


async def _change(
    club: Club, id: str, edit: Callable[[FieldedProfiles], FieldedProfiles]
) -> FieldedProfiles:
    return await club.store.upsert(
        FieldedProfiles, id, lambda kept: Change(edit(kept or FieldedProfiles(id=id)), lambda k: k)
    )


def _with_matches(kept: FieldedProfiles, found: dict[str, Profiles]) -> FieldedProfiles:
    kept = kept.adding(found.values())
    keys = {id: key for id, each in found.items() if (key := key_of(each)) and key in kept.by_key}
    return kept.but(matched=keys | kept.matched)


async def _found_by_name(
    club: Club, campaign: Campaign, forces: list[Force], kept: FieldedProfiles
) -> dict[str, Profiles]:
    """For units that do not know their roster: where their owner's have just one of that name."""
    unmatched: dict[int, list[Fielded]] = defaultdict(list)
    for force in forces:
        match list(campaign.commanders(force)):
            case [owner] if owner in campaign.members:
                unmatched[owner] += (u for u in force.units if not (u.source or kept.of(u)))
    found: dict[str, Profiles] = {}
    for owner, units in unmatched.items():
        if names := {unit.name for unit in units if unit.name}:
            by_name = await _in_rosters(club, owner, names)
            found |= {unit.id: by_name[unit.name] for unit in units if by_name.get(unit.name)}
    return found


async def _in_rosters(club: Club, owner: int, names: set[str]) -> dict[str, Profiles]:
    """Namesakes with the same profiles, as in a copied roster, count as one."""

    def matches(kept: KeptRoster) -> NameMatches:
        by_name = defaultdict(set)
        for unit in kept.content.units:
            parts: dict[int | None, str] = {None: unit.name}
            parts |= {index: transport.name for index, transport in enumerate(unit.dedicated)}
            for index, name in parts.items():
                if name in names:
                    by_name[name].add(own_profiles(unit, index))
        return NameMatches(by_name=by_name)

    rosters = await lists.summaries(club, Actor(owner, name=""), KeptRoster, matches)
    every = {name: {p for each in rosters for p in each.by_name.get(name, ())} for name in names}
    return {name: sets.pop() for name, sets in every.items() if len(sets) == 1}
