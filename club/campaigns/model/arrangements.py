"""A battle as its sides have arranged it: alone or joined, and with whom in the field (C29)."""

from collections.abc import Sequence
from functools import reduce

from club.campaigns.model.battles import factions_in
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.war import War
from rules.campaign.brief import Arrangement, Part, line_up
from rules.campaign.brief_clauses import Engagement
from rules.campaign.hexes import neighbours
from rules.campaign.position import Battle
from rules.campaign.results import Result


def arrangement(war: War, battle: Battle) -> Arrangement:
    return war.arrangements.get(battle.id, Arrangement())


def with_partner(war: War, battle: Battle) -> list[Battle]:
    """The battle, then the one that it is joined to or proposed to be."""
    ids = battle.id, arrangement(war, battle).partner
    return [each for id in ids for each in war.position.battles if each.id == id]


def one_game(campaign: Campaign, battle: Battle) -> list[Battle]:
    """The battle, and the one that is joined to it on the same table (C29)."""
    war = campaign.on_map
    return with_partner(war, battle) if arrangement(war, battle).joined else [battle]


def engagement(campaign: Campaign, battle: Battle) -> Engagement:
    """A joined battle keeps its limit when the other hex is settled first."""
    war = campaign.on_map
    joined, battles = arrangement(war, battle).joined, one_game(campaign, battle)
    limit = war.rules.joint_points if joined else war.rules.battle_points
    picked = {id for each in battles for id in arrangement(war, each).picked}
    sides = line_up(war.position, battles, limit, picked)
    names = {faction.id: faction.name for faction in campaign.factions}
    if garrison := war.position.garrison(battle.at):
        names[garrison.faction] = garrison.title
    return Engagement(war.position, battles, sides, war.rules, names, _reinforcements(war, battles))


def absent(campaign: Campaign, battle: Battle) -> set[str]:
    """C29: the units that are reinforcements, and do not arrive. C39: and those kept out."""
    fight = engagement(campaign, battle)
    away = [Part.BARRED, *([Part.REINFORCES] if fight.reinforcements is False else [])]
    return {unit.id for side in fight.sides for unit in side.units(*away)}


def left_out(campaign: Campaign, battle: Battle) -> set[str]:
    """The units that never reach the table: `absent` ones, and those that stay out (C26)."""
    sides = engagement(campaign, battle).sides
    return absent(campaign, battle) | {u.id for side in sides for u in side.units(Part.STAYS_OUT)}


def check_losses(campaign: Campaign, battle: Battle, result: Result) -> None:
    fight = engagement(campaign, battle)
    for side in fight.sides:
        side.check_barred(result.lost)
        if fight.reinforcements is False:
            side.check_losses(result.lost)


def _reinforcements(war: War, battles: list[Battle]) -> bool | None:
    """C29: whether they arrive. None is a mission that says so, if at all, only in its text."""
    arranged = (arrangement(war, battle) for battle in battles)
    said = {each.reinforcements for each in arranged if each.mission or each.mission_photos}
    return True if True in said else None if None in said else False


def unchosen(campaign: Campaign) -> list[tuple[Battle, tuple[str, ...]]]:
    """Each side, as its factions, that is over the limit and has not picked who fights."""
    return [
        (battle, side.factions)
        for battle in campaign.on_map.position.battles
        if battle.id not in campaign.on_map.claims  # Once it is fought, a pick changes nothing.
        for side in engagement(campaign, battle).sides
        if side.undecided and side.forces[0].id in battle.forces  # Once for a joined battle.
    ]


def is_reported(campaign: Campaign, battle: Battle) -> bool:
    """It has been fought, so it is too late to change who fights in it."""
    return battle.id in campaign.on_map.claims


def joinable(campaign: Campaign, battle: Battle, factions: Sequence[str]) -> list[Battle]:
    found = {each.id: each for f in factions for each in _joinable_by(campaign, battle, f)}
    return list(found.values())


def _joinable_by(campaign: Campaign, battle: Battle, faction: str) -> list[Battle]:
    """Only where this faction's side is in both, so that nothing is learnt of another's battle."""
    war = campaign.on_map
    side = set(battle.side(faction))

    def free(each: Battle) -> bool:
        ours = not side.isdisjoint(factions_in(campaign, each))
        alike = all(a == b or set(a).isdisjoint(b) for a in each.sides for b in battle.sides)
        unfought = not (each.targets or each.mission or is_reported(campaign, each))
        return ours and alike and unfought and arrangement(war, each).partner is None

    if not (war.rules.joint_battles and faction in factions_in(campaign, battle) and free(battle)):
        return []
    return [b for b in war.position.battles if b.at in neighbours(battle.at) and free(b)]


def has_agreed(campaign: Campaign, battle: Battle, faction: str) -> bool:
    war = campaign.on_map
    side = reduce(Battle.joined_to, with_partner(war, battle)).side(faction)
    return not set(side).isdisjoint(arrangement(war, battle).agreed)
