"""Starting forces that are not on the map yet: where they may stand, and what they cost (C1)."""

import hashlib

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.war import Levy, War
from rules.campaign.events import Event, Kind
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.campaign.position import Upkeep
from rules.rosters.unit import total
from rules.words import N_, Refusal


def open_levies(campaign: Campaign, faction: str) -> dict[int, Levy]:
    """By player. Once play has begun, only a player who has had no forces yet starts one."""
    war = campaign.on_map
    levies = {player: war.levies.get(player, Levy()) for player in campaign.players(faction)}
    if war.stage == "setup":
        return levies
    served = {force.player for force in war.position.forces if force.faction == faction}
    return {
        player: levy
        for player, levy in levies.items()
        if campaign.playing
        and (levy.forces or (player not in served and levy.status != "approved"))
    }


def with_levy(campaign: Campaign, player: int, levy: Levy) -> Campaign:
    return campaign.with_war(levies=campaign.on_map.levies | {player: levy})


def added(campaign: Campaign, player: int, levy: Levy) -> Campaign:
    """With these forces beside the player's own. The whole is approved only if both parts were."""
    own = campaign.on_map.levies.get(player, Levy())
    if own.forces:
        status = own.status if own.status == levy.status else "drafting"
        levy = own.but(
            forces=own.forces + levy.forces, placed=own.placed + levy.placed, status=status
        )
    forces = tuple(force.but(player=player) for force in levy.forces)
    return with_levy(campaign, player, levy.but(forces=forces))


def rechecked(campaign: Campaign, player: int) -> Campaign:
    """For starting forces that have lain by, while the map and the faction's upkeep moved on."""
    war, faction = campaign.on_map, campaign.faction_of(player)
    levy = war.levies.get(player)
    if not (faction and levy and levy.forces):
        return campaign
    allowed = posts(war, faction)
    astray = {force.id for force in levy.unplaced if allowed and force.at not in allowed}
    forces = tuple(
        force.but(faction=faction, at=allowed[0] if force.id in astray else force.at)
        for force in levy.forces
    )
    if levy.unplaced and upkeep(campaign, faction).over:
        levy = levy.but(status="drafting")
    elif campaign.playing and levy.status == "approved":
        levy = levy.but(status="submitted")
    return with_levy(campaign, player, levy.but(forces=forces))


def stamp(levy: Levy) -> str:
    """It differs after any change to the forces."""
    return hashlib.sha256(levy.model_dump_json(include={"forces"}).encode()).hexdigest()[:16]


def spies(levy: Levy) -> list[int | float]:
    """The points of each unit that is marked as one (C20)."""
    return sorted(unit.points for force in levy.forces for unit in force.units if unit.spy)


def deployed(campaign: Campaign, player: int) -> Campaign:
    """With this player's levy on the map. A rollback will ask which forces the master placed."""
    war = campaign.on_map
    raised, placed = war.levies[player].forces, war.levies[player].placed
    events = [Event.about(force, Kind.DEPLOYED, "C1", units=force.units) for force in raised]
    campaign = with_levy(campaign, player, Levy(status="approved", placed=placed))
    return campaign.with_position(forces=(*war.position.forces, *raised)).with_war(
        events=(*war.events, *events)
    )


def posts(war: War, faction: str) -> list[Hex]:
    """The home, then the flagged hexes. Only a public flag takes the home away (C37)."""
    board, flags, home = war.position.board, war.position.flags, war.homes.get(faction)
    hexes = sorted(hex for hex, owner in flags.items() if owner == faction)
    if home and not (home in board.places and flags.get(home, faction) != faction):
        hexes.insert(0, home)
    return [hex for hex in dict.fromkeys(hexes) if board.has(hex) and not board.is_barrier(hex)]


def upkeep(campaign: Campaign, faction: str) -> Upkeep:
    """C36: teammates share it, and what one has only drafted is already spoken for."""
    on_map = campaign.on_map.position.upkeep().get(faction, Upkeep())
    levies = open_levies(campaign, faction).values()
    levied = [force.points for levy in levies for force in levy.forces]
    return on_map.but(fielded=total([on_map.fielded, *levied]))


def check_upkeep(campaign: Campaign, faction: str) -> None:
    kept = upkeep(campaign, faction)
    if kept.over:
        message = N_("The faction would field {fielded} points, and its places yield {limit}.")
        raise Refusal("over_upkeep", message, fielded=kept.fielded, limit=kept.limit)


def misplaced(war: War, levy: Levy, faction: str) -> list[Force]:
    """The forces that cannot start where they stand."""
    allowed, board = posts(war, faction), war.position.board
    return [
        force
        for force in levy.forces
        if not (board.has(force.at) if force.id in levy.placed else force.at in allowed)
    ]


def check_post(war: War, force: Force) -> None:
    if force.at not in posts(war, force.faction):
        message = N_("“{force}” cannot start in {hex}: pick an open hex of its own faction.")
        raise Refusal("not_a_post", message, force=force.title, hex=force.at)
