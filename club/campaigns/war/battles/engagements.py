"""A battle as its sides have arranged it: alone or joined, and with whom in the field (C29)."""

from club.campaigns.campaign import Campaign
from club.campaigns.war.news.wording import Names
from club.campaigns.war.state import War
from rules.campaign.brief import Arrangement, line_up
from rules.campaign.brief_clauses import Engagement
from rules.campaign.position import Battle


def arrangement(war: War, battle: Battle) -> Arrangement:
    return war.arrangements.get(battle.id, Arrangement())


def with_partner(war: War, battle: Battle) -> list[Battle]:
    """The battle, then the one that it is joined to or proposed to be."""
    partner = arrangement(war, battle).partner
    return [battle, *(other for other in war.position.battles if other.id == partner)]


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
    return Engagement(war.position, battles, sides, war.rules, Names.of(campaign).factions)
