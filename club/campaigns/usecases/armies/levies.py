"""A player builds their starting forces (C1). The all-seeing master may do it for them."""

import secrets
from collections.abc import Callable, Iterable

from pydantic import Field

from club.campaigns.engine.step import Step
from club.campaigns.model import levies
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.war import Levy
from club.campaigns.usecases.armies.recruits import UnitPick, field
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import acts_as_master, oversees
from club.campaigns.views.secrecy import Viewer, viewer_of
from rules.campaign.corrections.common import check_hex
from rules.campaign.forces import Fielded, Force, Id
from rules.campaign.hexes import Hex
from rules.campaign.regrouping import counted
from rules.names import Name
from rules.refusals import Conflict, Missing
from rules.value import Value
from rules.words import N_, Refusal

MOST_UNITS = 200

Forces = dict[str, Force]


class MoveUnitRequest(Value):
    force: Id | None = None  # Without one, a new force is formed.


class AddUnitsRequest(MoveUnitRequest):
    picks: tuple[UnitPick, ...] = Field(min_length=1, max_length=MOST_UNITS)


class PlaceForceRequest(Value):
    name: Name | None = None
    at: Hex | None = None


async def add_units(
    visit: Visit, player: int, intake: AddUnitsRequest, *, name: str = ""
) -> MapView:
    """`name` is for the force that they form, if they join none."""
    units = await field(visit, intake.picks)

    def change(forces: Forces, campaign: Campaign, faction: str) -> Iterable[Force]:
        if len(units) + sum(counted(force.units) for force in forces.values()) > MOST_UNITS:
            message = N_("Starting forces hold at most {limit} units.")
            raise Refusal("too_many", message, limit=MOST_UNITS)
        if intake.force:
            return _joined(forces, intake.force, units)
        if not (posts := levies.posts(campaign.on_map, faction)):
            raise Conflict("no_post", N_("The faction has no hex to start from. Ask the master."))
        formed = Force(
            id=_new_id(), name=name, faction=faction, player=player, at=posts[0], units=units
        )
        return [*forces.values(), formed]

    return await _edit(visit, player, change, grows=True)


async def post_force(visit: Visit, player: int, id: str, posting: PlaceForceRequest) -> MapView:
    def change(forces: Forces, campaign: Campaign, _: str) -> Iterable[Force]:
        force = _force(forces, id).but(**posting.model_dump(exclude_none=True))
        if posting.at and force.at != forces[id].at and not _anywhere(campaign, visit):
            levies.check_post(campaign.on_map, force)
        check_hex(campaign.on_map.position, force.at)
        return (forces | {id: force}).values()

    return await _edit(visit, player, change)


async def mark_spy(visit: Visit, player: int, id: str, spy: bool) -> MapView:
    def change(forces: Forces, *_: object) -> Iterable[Force]:
        force = forces[_taken(forces, id)[1].id]
        units = tuple(unit.but(spy=spy) if unit.id == id else unit for unit in force.units)
        return (forces | {force.id: force.but(units=units)}).values()

    return await _edit(visit, player, change)


async def drop_force(visit: Visit, player: int, id: str) -> MapView:
    def change(forces: Forces, *_: object) -> Iterable[Force]:
        return (forces | {id: _force(forces, id).but(units=())}).values()

    return await _edit(visit, player, change)


async def move_unit(visit: Visit, player: int, id: str, to: MoveUnitRequest) -> MapView:
    def change(forces: Forces, *_: object) -> Iterable[Force]:
        unit, left = _taken(forces, id)
        forces = forces | {left.id: left}
        if to.force:
            return _joined(forces, to.force, (unit,))
        return [*forces.values(), left.but(id=_new_id(), name="", units=(unit,))]

    return await _edit(visit, player, change)


async def drop_unit(visit: Visit, player: int, id: str) -> MapView:
    def change(forces: Forces, *_: object) -> Iterable[Force]:
        left = _taken(forces, id)[1]
        return (forces | {left.id: left}).values()

    return await _edit(visit, player, change)


def levy_of(campaign: Campaign, viewer: Viewer, player: int) -> tuple[Levy, str]:
    """With its faction, if this viewer has a say in it."""
    faction = campaign.member(player).faction
    if not (oversees(viewer, faction) or player == viewer.person):
        raise Missing
    if faction is None:
        raise Conflict("no_faction", N_("Starting forces belong to a faction. Pick one first."))
    levy = levies.open_levies(campaign, faction).get(player)
    if levy is None:
        message = N_("Starting forces are raised once. More units come by muster.")
        raise Conflict("already_levied", message)
    return levy, faction


async def _edit(
    visit: Visit,
    player: int,
    change: Callable[[Forces, Campaign, str], Iterable[Force]],
    *,
    grows: bool = False,
) -> MapView:
    """A levy that is over its upkeep, as places were lost, can still be cut down and moved."""

    def decide(step: Step, viewer: Viewer) -> Step:
        levy, faction = levy_of(step.campaign, viewer, player)
        if levy.status in ("submitted", "approved") and not viewer.master:
            raise Conflict("levy_submitted", N_("These forces have already gone to the master."))
        changed = change({force.id: force for force in levy.forces}, step.campaign, faction)
        forces = tuple(force for force in changed if force.units)
        edited = levy.but(forces=forces) if forces else Levy()
        if acts_as_master(viewer):
            edited = edited.but(placed=_placed(step.campaign, faction, levy, forces))
        if step.campaign.playing and edited.status == "approved":  # The journal notes an approval.
            edited = edited.but(status="submitted")
        campaign = levies.with_levy(step.campaign, player, edited)
        if grows:
            levies.check_upkeep(campaign, faction)
        return step.to(campaign)

    return await visit.change_map(decide)


def _anywhere(campaign: Campaign, visit: Visit) -> bool:
    """A master who plays could otherwise scout with their own side's forces (C37)."""
    return acts_as_master(viewer_of(campaign, visit.actor.id, visit.eyes))


def _placed(
    campaign: Campaign, faction: str, before: Levy, forces: tuple[Force, ...]
) -> tuple[str, ...]:
    """Those placed before, and those that the master has now put outside the faction's hexes."""
    unmoved = {(force.id, force.at) for force in before.forces}
    posts = levies.posts(campaign.on_map, faction)
    return tuple(
        force.id
        for force in forces
        if force.id in before.placed or not (force.at in posts or (force.id, force.at) in unmoved)
    )


def _new_id() -> str:
    return secrets.token_hex(6)


def _force(forces: Forces, id: str) -> Force:
    if id not in forces:
        raise Missing(N_("There is no such force."))
    return forces[id]


def _joined(forces: Forces, id: str, units: tuple[Fielded, ...]) -> Iterable[Force]:
    force = _force(forces, id)
    return (forces | {id: force.but(units=force.units + units)}).values()


def _taken(forces: Forces, id: str) -> tuple[Fielded, Force]:
    """The unit, and its force without it."""
    for force in forces.values():
        for unit in force.units:
            if unit.id == id:
                return unit, force.but(units=tuple(u for u in force.units if u.id != id))
    raise Missing
