"""A battle's brief: who fights, and the rules that apply there."""

from club.campaigns.war.battle_lines import title_of
from club.campaigns.war.battles import battle_seen
from club.campaigns.war.visits import Visit
from rules.campaign.hexes import Hex
from rules.value import Value


class Brief(Value):
    id: str
    at: Hex
    title: str
    arrivals: dict[int, int]  # C30: by game turn, the face that brings a reserve in.


async def read(visit: Visit, id: str) -> Brief:
    campaign, viewer = await visit.open()
    battle = battle_seen(campaign, viewer, id)
    return Brief(
        id=battle.id,
        at=battle.at,
        title=title_of(campaign, battle, visit.say),
        arrivals=campaign.on_map.rules.checks.arrivals(0),
    )
