"""A battle as a row of a list, for those who may see it (C37)."""

from club.campaigns.campaign import Campaign
from club.campaigns.war.battles import factions_in, fighters, sees
from club.campaigns.war.claims import State, mark
from club.campaigns.war.viewers import Viewer
from club.campaigns.war.wording import Names
from club.context import Say
from rules.campaign.hexes import Hex
from rules.campaign.position import Battle
from rules.value import Value
from rules.words import N_


class BattleLine(Value):
    id: str
    at: Hex
    title: str
    factions: list[str]
    mine: bool  # The viewer commands a force in it.
    state: State  # Of its result.
    mark: str  # Changes whenever its report or an answer to it does.
    owed: bool  # Its result waits for the viewer.


def battle_lines(campaign: Campaign, viewer: Viewer, say: Say) -> list[BattleLine]:
    return [
        BattleLine(
            id=battle.id,
            at=battle.at,
            title=title_of(campaign, battle, say),
            factions=factions_in(campaign, battle),
            mine=viewer.person in fighters(campaign, battle),
            state=campaign.on_map.progress(battle).state,
            mark=mark(campaign.on_map.claims.get(battle.id)),
            owed=battle in campaign.results_owed(viewer.person),
        )
        for battle in campaign.on_map.position.battles
        if sees(campaign, battle, viewer)
    ]


def title_of(campaign: Campaign, battle: Battle, say: Say) -> str:
    return say(N_("The battle in {hex}"), hex=Names.of(campaign).hex(battle.at, say))
