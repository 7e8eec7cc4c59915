"""Makes a battle's brief."""

from club.campaigns.model.arrangements import arrangement, engagement
from club.campaigns.model.battles import factions_in
from club.campaigns.model.briefs import TITLES, Brief, BriefForce, BriefSide, BriefUnit
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.names import Names
from club.context import Say
from rules.campaign.brief import Contingent
from rules.campaign.brief_clauses import Engagement
from rules.campaign.forces import Force
from rules.campaign.position import Battle


def brief_of(campaign: Campaign, battle: Battle, reader: int | None = None) -> Brief:
    """Without a `reader`, it holds only what all sides may know."""
    fight = engagement(campaign, battle)
    hexes = tuple(each.at for each in fight.battles)
    arranged = [arrangement(campaign.on_map, each) for each in fight.battles]
    missions = [each.mission for each in arranged]
    photos = [id for each in arranged for id in each.mission_photos]
    secrets: list[str] = []
    if special := campaign.on_map.position.mission_of(battle):
        missions.insert(0, special.text)
        photos[:0] = special.photos
        if reader is not None and (faction := campaign.faction_in(battle, reader)):
            ours = set(battle.side(faction)).intersection(factions_in(campaign, battle))
            secrets = [special.secrets.of(each) for each in sorted(ours)]
            photos += (id for each in sorted(ours) for id in special.secrets.photos_of(each))
    return Brief(
        id=battle.id,
        hexes=hexes,
        names=Names.of(campaign).only(hexes),
        sides=tuple(_side(campaign, fight, side) for side in fight.sides),
        missions=tuple(dict.fromkeys(filter(None, missions))),
        clauses=tuple(fight.clauses()),
        assassination=bool(battle.targets),
        secrets=tuple(dict.fromkeys(filter(None, secrets))),
        photos=tuple(dict.fromkeys(photos)),
    )


def _side(campaign: Campaign, fight: Engagement, side: Contingent) -> BriefSide:
    return BriefSide(
        name=fight.name(side),
        factions=side.factions,
        defends=tuple(
            battle.at for battle in fight.battles if any(map(battle.defended_by, side.forces))
        ),
        points=side.points,
        limit=side.limit,
        army=side.army(fight.rules),
        reserves=side.held_back(fight.rules),
        forces=tuple(_force(campaign, force, side) for force in side.forces),
    )


def _force(campaign: Campaign, force: Force, side: Contingent) -> BriefForce:
    units = (
        BriefUnit(
            name=u.name, points=u.points, models=u.models, alive=u.alive, part=side.parts[u.id]
        )
        for u in force.units
    )
    return BriefForce(
        name=force.title,
        at=force.at,
        players=tuple(campaign.person(player).name for player in campaign.commanders(force)),
        points=force.points,
        units=tuple(units),
    )


def title_of(campaign: Campaign, battle: Battle, say: Say) -> str:
    return say(TITLES[bool(battle.targets)], hex=Names.of(campaign).hex(battle.at, say))
