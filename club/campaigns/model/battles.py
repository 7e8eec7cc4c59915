"""Who has a part in a battle, and who judges it."""

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.seats import is_seat
from club.dice_log import Seat
from rules.campaign.forces import Force
from rules.campaign.missions import GARRISON
from rules.campaign.position import Battle, Side
from rules.grouping import grouped


def forces_in(campaign: Campaign, battle: Battle) -> list[Force]:
    return campaign.on_map.position.fighters(battle)


def factions_in(campaign: Campaign, battle: Battle) -> list[str]:
    return sorted({force.faction for force in forces_in(campaign, battle)})


def fighters(campaign: Campaign, battle: Battle) -> list[int]:
    """The players who command a force in it."""
    forces = forces_in(campaign, battle)
    return sorted({player for force in forces for player in campaign.commanders(force)})


def seats_alone(campaign: Campaign, battle: Battle) -> list[int]:
    """One seat for each faction that has only seats in it."""
    by_faction = grouped(fighters(campaign, battle), lambda p: campaign.faction_in(battle, p))
    return [players[0] for players in by_faction.values() if all(map(is_seat, players))]


def unmanned(campaign: Campaign, battle: Battle) -> bool:
    """Whether its result waits for a faction that has no player left."""
    manned = {force.faction for force in forces_in(campaign, battle) if campaign.commanders(force)}
    return not all(
        faction in manned or campaign.players(faction)
        for faction in campaign.on_map.progress(battle).awaited
    )


def faction_name(campaign: Campaign, battle: Battle, faction: str) -> str:
    garrison = campaign.on_map.position.garrison(battle.at) if faction == GARRISON else None
    return garrison.title if garrison else campaign.faction(faction).name


def judge_of(campaign: Campaign, battle: Battle) -> int:
    """The master, unless their own side fights in it and a deputy's does not."""

    def fights(person: int) -> bool:
        return side_fights(campaign, battle, campaign.faction_of(person))

    deputy = campaign.deputy
    if deputy is not None and fights(campaign.master) and not fights(deputy):
        return deputy
    return campaign.master


def side_fights(campaign: Campaign, battle: Battle, faction: str | None) -> bool:
    side = campaign.on_map.position.side(faction) if faction else ()
    return not set(side).isdisjoint(factions_in(campaign, campaign.on_map.whole(battle)))


def sides_in(campaign: Campaign, battle: Battle) -> list[Side]:
    """Allies are one side (C6). Only the factions that have a force here are named."""
    present, side = factions_in(campaign, battle), battle.side
    return sorted({tuple(ally for ally in side(each) if ally in present) for each in present})


def side_name(campaign: Campaign, battle: Battle, side: Side) -> str:
    return " + ".join(faction_name(campaign, battle, faction) for faction in side)


def players_for(campaign: Campaign, battle: Battle, side: Side) -> list[Seat]:
    ids = (id for id in fighters(campaign, battle) if campaign.faction_in(battle, id) in side)
    return [Seat(id=id, name=campaign.person(id).name) for id in ids]
