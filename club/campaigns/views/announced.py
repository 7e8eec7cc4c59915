"""Which battles the whole club may hear of, if the master allows it at all (C37)."""

from club.campaigns.model.announced import AnnouncedBattle, AnnouncedResult, NamedSide
from club.campaigns.model.battles import forces_in, players_for, sides_in
from club.campaigns.model.campaign import Campaign
from rules.campaign.alliances import is_public
from rules.campaign.missions import GARRISON
from rules.campaign.position import Battle, Side
from rules.campaign.results import Result


def announced_battles(campaign: Campaign) -> tuple[AnnouncedBattle, ...]:
    def named(battle: Battle, side: Side) -> NamedSide:
        players = [] if GARRISON in side else players_for(campaign, battle, side)
        return NamedSide(factions=side, players=tuple(player.name for player in players))

    return tuple(
        AnnouncedBattle(
            at=battle.at, sides=tuple(named(battle, side) for side in sides_in(campaign, battle))
        )
        for battle in campaign.on_map.position.battles
        if not _is_secret(campaign, battle)
    )


def announced_result(campaign: Campaign, battle: Battle, result: Result) -> AnnouncedResult | None:
    """`campaign` is as it stood before the result."""
    if _is_secret(campaign, battle):
        return None
    sides = sides_in(campaign, battle)
    winners = (id for side in sides if not set(side).isdisjoint(result.winners) for id in side)
    named = tuple(NamedSide(factions=side) for side in sides)
    return AnnouncedResult(at=battle.at, sides=named, winners=tuple(winners))


def _is_secret(campaign: Campaign, battle: Battle) -> bool:
    """An assassination, a hidden mission, a force of spies or an alliance that is not public."""
    position, rules = campaign.on_map.position, campaign.on_map.rules
    mission = position.mission_of(battle)
    allied = (battle.side(side[0]) for side in sides_in(campaign, battle) if len(side) > 1)
    return (
        bool(battle.targets)
        or bool(mission and mission.hidden)
        or any(all(unit.spy for unit in force.units) for force in forces_in(campaign, battle))
        or not all(is_public(side, position, rules) for side in allied)
    )
