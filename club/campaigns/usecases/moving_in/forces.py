"""The sheet's forces take the field, wherever they stand. What the rules frown on is a warning."""

import secrets
from collections.abc import Iterable

from club.campaigns.engine import journal
from club.campaigns.engine.outcomes import apply_outcome
from club.campaigns.model import levies
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.war import Levy
from club.campaigns.usecases.armies.fielded_profiles import with_profiles_key
from club.campaigns.usecases.armies.levies import MOST_UNITS
from club.campaigns.usecases.armies.recruits import field_unit
from club.campaigns.usecases.moving_in.board import find_hex
from club.campaigns.usecases.moving_in.progress import MovingIn
from club.campaigns.views.permissions import check_may_place
from club.campaigns.views.secrecy import known_factions, knows
from rules.campaign.corrections.apply import Correction, correct
from rules.campaign.corrections.forces import Deploy, Disband
from rules.campaign.corrections.units import Strike
from rules.campaign.forces import Fielded, Force
from rules.campaign.hexes import Hex
from rules.campaign.moving_in.cells import name_key
from rules.campaign.moving_in.spreadsheet import SheetUnit
from rules.campaign.regrouping import check_room, counted
from rules.grouping import grouped
from rules.words import N_, Refusal

TOO_MANY = N_("{name} would have over {limit} units, which is the limit.")
BESIDE = N_("{name} has other forces already. These are added to them.")
INSTEAD = N_("These take the place of the starting forces that {name} was putting together.")
REPLACES = N_("This replaces the forces from the last sheet.")
REMOVES = N_("These are no longer in the sheet, and their forces are removed: {names}.")
ON_BARRIER = N_("“{force}” stands on a mountain or a river, in {hex}. It stays until it moves off.")
WILL_FIGHT = N_(
    "Enemies share hex {hex}: {factions}. They meet in battle when the first turn is published, "
    "unless they have allied by then."
)
FIGHT_NOW = N_("Enemies share hex {hex}: {factions}. The battle begins at once.")
OVER_UPKEEP = N_(
    "“{faction}” fields {fielded} points, and its places yield {limit}. It loses nothing, "
    "but cannot muster."
)
NO_UPKEEP = N_(
    "No faction holds a place yet, so none can muster. Send the list of places and flags."
)
JOURNAL = N_("Fielded forces for {names}.")


def standing(campaign: Campaign) -> list[Force]:
    """On the map, or approved and waiting for play to begin."""
    if not (war := campaign.war):
        return []
    waiting = [] if campaign.begun else [v for v in war.levies.values() if v.status == "approved"]
    return [*war.position.forces, *(force for levy in waiting for force in levy.forces)]


def withdraw(work: MovingIn, named: set[int]) -> tuple[set[str], set[int]]:
    """The last sheet's units that this one replaces, and the players whom it no longer has.

    In play they stay on the map until `field`, so that players hear of one change.
    """
    campaign, ours = work.campaign, set(work.last.units)
    if not campaign.war or work.pending.is_list or not work.sheet.players:
        return set(), set()
    levied = (force for levy in campaign.war.levies.values() for force in levy.forces)
    forces = [*campaign.war.position.forces, *levied]
    owners = {u.id: force.player or 0 for force in forces for u in force.units if u.id in ours}
    earlier = {*owners.values(), *(work.last.seats & campaign.members.keys())}
    dropped = work.dropped(earlier, named or {-1})  # New seats have no id yet.
    gone = {unit for unit, player in owners.items() if player in named | dropped}
    work.last = work.last.but(units=tuple(id for id in work.last.units if id not in gone))
    if gone and work.viewer.all_seeing:
        work.tell(REPLACES)
    if names := [member.name for member in campaign.members.values() if member.id in dropped]:
        work.warn(REMOVES, names=", ".join(names))
    for player, levy in campaign.war.levies.items():
        left = tuple(_without(levy.forces, gone))
        if left != levy.forces:
            work.to(levies.with_levy(work.campaign, player, _holding(levy, left)))
    return gone, dropped


def _without(forces: Iterable[Force], units: set[str]) -> list[Force]:
    cut = (force.but(units=tuple(u for u in force.units if u.id not in units)) for force in forces)
    return [force for force in cut if force.units]


def _holding(levy: Levy, forces: tuple[Force, ...]) -> Levy:
    placed = tuple(force.id for force in forces if force.id in levy.placed)
    return levy.but(forces=forces, placed=placed) if forces else Levy()


def field(work: MovingIn, replaced: set[str]) -> None:
    work.forces = _formed(work)
    campaign = work.campaign
    others = _without(standing(campaign), replaced)
    for player, forces in grouped(work.forces, lambda force: force.player or 0).items():
        name, faction = campaign.member(player).name, forces[0].faction
        own = [force for force in others if force.player == player]
        if campaign.begun:
            check_may_place(campaign, work.viewer, faction)
        if own and knows(work.viewer, faction):
            work.warn(BESIDE, name=name)
        levied = [*forces, *([] if campaign.begun else own)]
        if sum(counted(force.units) for force in levied) > MOST_UNITS:
            raise Refusal("too_many", TOO_MANY, name=name, limit=MOST_UNITS)
        _approve(work, player, forces)
    if campaign.begun:
        _deploy(work, replaced)
    for faction in {force.faction for force in work.forces}:
        check_room(standing(work.campaign), faction, new=0)
    if not work.pending.is_list:
        units = (unit.id for force in work.forces for unit in force.units)
        work.last = work.last.but(units=(*work.last.units, *units))


def _formed(work: MovingIn) -> list[Force]:
    campaign = work.campaign
    forces: dict[tuple[int, str, Hex], Force] = {}
    for listed in work.sheet.forces:
        if not (player := work.people.get(listed.player)):
            continue
        try:
            at = find_hex(campaign.on_map.position.board, listed.where)
        except Refusal as refusal:
            for each in listed.units:
                work.notes.refused(each.row, refusal)
            continue
        if units := tuple(part for each in listed.units for part in _fielded(work, each)):
            id, faction = secrets.token_hex(6), campaign.faction_of(player) or ""
            force = Force(
                id=id, name=listed.name, faction=faction, player=player, at=at, units=units
            )
            same = forces.get(key := (player, name_key(listed.name), at))
            forces[key] = same.but(units=same.units + units) if same else force
    return list(forces.values())


def _fielded(work: MovingIn, listed: SheetUnit) -> list[Fielded]:
    try:
        squad, *transports = (with_profiles_key(u, listed.unit) for u in field_unit(listed.unit))
    except Refusal as refusal:
        work.notes.refused(listed.row, refusal)
        return []
    return [squad.but(lost=min(listed.lost, squad.models - 1)), *transports]


def _approve(work: MovingIn, player: int, forces: list[Force]) -> None:
    """In play these forces are corrections, which a rollback undoes, and no levy holds them."""
    campaign = work.campaign
    levy = campaign.on_map.levies.get(player, Levy())
    if levy.forces and levy.status != "approved":
        if not knows(work.viewer, campaign.faction_of(player) or ""):
            return
        work.warn(INSTEAD, name=campaign.member(player).name)
        levy = Levy()
    if not campaign.begun:
        placed = (*levy.placed, *(force.id for force in forces))
        levy = Levy(forces=(*levy.forces, *forces), placed=placed, status="approved")
    work.to(levies.with_levy(campaign, player, levy))


def _deploy(work: MovingIn, replaced: set[str]) -> None:
    """A force that the corrected sheet has as it was stays, and so keeps its order and battle."""
    position = work.campaign.on_map.position
    fresh = {_likeness(force): index for index, force in enumerate(work.forces)}
    corrections: list[Correction] = []
    for force in position.forces:
        gone = [unit.id for unit in force.units if unit.id in replaced]
        if len(gone) < len(force.units):
            corrections += (Strike(force=force.id, unit=unit) for unit in gone)
        elif (index := fresh.pop(_likeness(force), None)) is not None:
            work.forces[index] = force
        else:
            corrections.append(Disband(force=force.id))
    corrections += (Deploy(new=work.forces[index]) for index in fresh.values())
    if corrections:
        step = apply_outcome(work.step, correct(position, corrections))
        names = ", ".join(work.campaign.member(player).name for player in work.people.values())
        work.step = journal.note(step, work.campaign.master_name, JOURNAL, names=names)


def _likeness(force: Force) -> object:
    units = tuple(unit.but(id="", squad=None).model_dump_json() for unit in force.units)
    return force.player, force.name, force.at, units


def warn(work: MovingIn) -> None:
    """From what the sheet says and what the master may know: a rival's forces stay hidden (C37)."""
    campaign, position = work.campaign, work.campaign.on_map.position
    for force in work.forces:
        if position.board.is_barrier(force.at):
            work.warn(ON_BARRIER, force=force.title, hex=force.at)
    seen = standing(campaign) if work.viewer.all_seeing else []
    by_hex = grouped((force for force in seen if not force.hidden), lambda force: force.at)
    for hex in sorted({force.at for force in work.forces}):
        present = by_hex.get(hex, [])
        if len(position.sides_of(present)) > 1:
            names = ", ".join(dict.fromkeys(campaign.faction(f.faction).name for f in present))
            work.warn(FIGHT_NOW if campaign.begun else WILL_FIGHT, hex=hex, factions=names)
    upkeeps = {id: levies.upkeep(campaign, id) for id in known_factions(campaign, work.viewer)}
    if work.forces and work.viewer.all_seeing and not any(u.limit for u in upkeeps.values()):
        work.warn(NO_UPKEEP)
        return
    touched = {force.faction for force in work.forces}
    for id, upkeep in upkeeps.items():
        if upkeep.over and (id in touched or work.hexes):
            name = campaign.faction(id).name
            work.warn(OVER_UPKEEP, faction=name, fielded=upkeep.fielded, limit=upkeep.limit)
