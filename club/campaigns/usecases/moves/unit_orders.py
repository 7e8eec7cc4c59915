"""Disbanding a unit, refitting it from its roster, and matching it to a roster's unit (C36)."""

import secrets
from contextlib import suppress

from pydantic import Field

from club import lists
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.text.refits import changes
from club.campaigns.usecases.armies.fielded_profiles import keep, with_profiles_key
from club.campaigns.usecases.armies.recruits import field_unit
from club.campaigns.usecases.on_behalf import command
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import check_orders_open, commanded_unit
from club.campaigns.views.secrecy import Viewer, knows
from club.campaigns.views.units import RosterEntry, UnitsView, units_view
from club.rosters import KeptRoster
from rules.campaign import unit_plans
from rules.campaign.corrections.common import with_force
from rules.campaign.forces import Fielded, UnitSource
from rules.campaign.unit_orders import UnitOrder
from rules.refusals import Conflict, Missing
from rules.rosters.unit import Unit
from rules.value import Value
from rules.words import N_, Refusal

UNMATCHED = N_("This unit is in none of your rosters. Match it to a roster’s unit first.")


class RefitRequest(Value):
    week: int | None = None
    version: int | None = Field(default=None, ge=0)  # Of the roster, when its changes were shown.


async def look(visit: Visit) -> UnitsView:
    campaign, viewer = await visit.open()
    forces = (force for force in campaign.on_map.position.forces if knows(viewer, force.faction))
    sources = {unit.id: unit.source for force in forces for unit in force.units if unit.source}
    rosters = {id: await _own_roster(visit, id) for id in {s.roster for s in sources.values()}}
    entries = {}
    for id, source in sources.items():
        if (kept := rosters[source.roster]) and (listed := _listed(kept, source)):
            entry = RosterEntry(roster=kept.id, version=kept.revision, unit=None)
            try:
                entries[id] = entry.but(unit=_as_fielded(listed, source))
            except Refusal as refusal:
                entries[id] = entry.but(why_not=visit.say(refusal.message, **refusal.facts))
    return units_view(campaign, viewer, entries, visit.say)


async def disband(visit: Visit, id: str, week: int | None) -> MapView:
    return await _give(visit, id, week, None)


async def refit(visit: Visit, id: str, asked: RefitRequest) -> MapView:
    """The unit becomes what its roster's entry is now. Later edits of that need a new order."""
    campaign, viewer = await visit.open()
    check_orders_open(campaign, viewer, asked.week)
    _, old = commanded_unit(campaign, viewer, id)
    kept = await _own_roster(visit, old.source.roster) if old.source else None
    if not (old.source and kept and (listed := _listed(kept, old.source))):
        raise Refusal("unmatched", UNMATCHED)
    if asked.version not in (None, kept.revision):
        raise Conflict("roster_changed", N_("The roster has changed. Look at the changes again."))
    new = _as_fielded(listed, old.source)
    if not changes(old, new, visit.say):
        raise Refusal("no_change", N_("The unit is already as its roster has it."))
    await keep(visit, [(new, listed)])
    return await _give(visit, id, asked.week, new.but(id=id, squad=None))


async def take_back(visit: Visit, id: str, week: int | None) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        check_orders_open(step.campaign, viewer, week)
        war = unit_plans.taken_back(
            step.campaign.on_map, *commanded_unit(step.campaign, viewer, id)
        )
        return step.to(step.campaign.but(war=war))

    return await command(visit, decide)


async def match(visit: Visit, id: str, source: UnitSource) -> MapView:
    """Nothing changes in the field, but a unit with no profiles takes an equal entry's."""
    _, old = commanded_unit(*await visit.open(), id)
    kept = await _own_roster(visit, source.roster)
    if not (kept and (listed := _listed(kept, source))):
        raise Missing(N_("Your rosters have no such unit."))
    new, taken = _as_fielded(listed, source), {}
    if not (old.profiles_key or changes(old, new.but(profiles_key=None), visit.say)):
        await keep(visit, [(new, listed)])
        taken = {"profiles_key": new.profiles_key, "hull_points": new.hull_points}

    def decide(step: Step, viewer: Viewer) -> Step:
        campaign = step.campaign
        check_orders_open(campaign, viewer)
        force, unit = commanded_unit(campaign, viewer, id)
        matched = unit.but(source=source, **(taken if unit == old else {}))
        force = force.but(units=tuple(matched if each is unit else each for each in force.units))
        position = with_force(campaign.on_map.position, force)
        return step.to(_with_source(campaign.with_war(position=position), id, source))

    return await command(visit, decide)


async def _give(visit: Visit, id: str, week: int | None, refit: Fielded | None) -> MapView:
    new_id = secrets.token_hex(8)

    def decide(step: Step, viewer: Viewer) -> Step:
        campaign, war = step.campaign, step.campaign.on_map
        check_orders_open(campaign, viewer, week)
        force, unit = commanded_unit(campaign, viewer, id)
        order = UnitOrder(id=new_id, faction=force.faction, unit=id, refit=refit)
        if (earlier := war.unit_orders.get(id)) and earlier.refit == refit:
            order = earlier  # A second tap keeps the master's approval.
        return step.to(campaign.but(war=unit_plans.given(war, order, force, unit)))

    return await command(visit, decide)


def _with_source(campaign: Campaign, id: str, source: UnitSource) -> Campaign:
    """So that a refit which is ordered already does not undo the match."""
    orders = campaign.on_map.unit_orders
    if not ((order := orders.get(id)) and order.refit):
        return campaign
    order = order.but(refit=order.refit.but(source=source))
    return campaign.with_war(unit_orders=orders | {id: order})


async def _own_roster(visit: Visit, id: str) -> KeptRoster | None:
    with suppress(Missing):
        return await lists.load(visit.club, visit.actor, KeptRoster, id)
    return None


def _listed(kept: KeptRoster, source: UnitSource) -> Unit | None:
    unit = next((each for each in kept.content.units if each.id == source.unit), None)
    gone = unit and source.transport is not None and source.transport >= len(unit.dedicated)
    return None if gone else unit


def _as_fielded(listed: Unit, source: UnitSource) -> Fielded:
    """C38: the squad, or one of its transports."""
    part = field_unit(listed)[0 if source.transport is None else source.transport + 1]
    return with_profiles_key(part.but(source=source), listed)
