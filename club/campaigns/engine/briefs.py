"""Sends fighters their briefs."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from club.campaigns.engine.step import Step
from club.campaigns.model.battles import fighters
from club.campaigns.model.briefs import Brief
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.battles import BattleBrief
from club.campaigns.text.briefs import brief_of
from rules.campaign.hexes import Hex
from rules.campaign.position import Battle


class Fight(NamedTuple):
    """One player's part in a battle."""

    player: int
    battle: Battle
    brief: Brief

    @property
    def notice(self) -> BattleBrief:
        return BattleBrief(battle=self.battle.id, dossier=self.brief)


def of_fighters(campaign: Campaign, battles: Sequence[Battle]) -> list[Fight]:
    """Whoever fights in both of two joined battles has one brief."""
    fights: dict[tuple[int, frozenset[Hex], bool], Fight] = {}
    for battle in battles:
        for player in fighters(campaign, battle):
            brief = brief_of(campaign, battle, player)
            key = player, frozenset(brief.hexes), brief.assassination
            fights.setdefault(key, Fight(player, battle, brief))
    return list(fights.values())


def send_briefs(step: Step, battles: Sequence[Battle]) -> Step:
    for fight in of_fighters(step.campaign, battles):
        step = step.tell(fight.player, fight.notice)
    return step


def send_new_briefs(step: Step, before: Iterable[Battle]) -> Step:
    return send_briefs(step, _new_battles(step.campaign, before))


def keep_new_briefs(step: Step, fights: Iterable[Fight], before: Iterable[Battle]) -> Step:
    """Whoever plays a garrison and no faction has no turn message, and is sent theirs."""
    new = {battle.id for battle in _new_battles(step.campaign, before)}
    for fight in fights:
        if fight.battle.id in new:
            tell = step.to_inbox if step.campaign.faction_of(fight.player) else step.tell_each
            step = tell([fight.player], fight.notice)
    return step


def send_changed_briefs(before: Campaign, step: Step, battle: Battle) -> Step:
    """Only to those who are new to the battle, or whose own brief now reads differently."""
    briefed = fighters(before, battle)
    for player in fighters(step.campaign, battle):
        told = brief_of(step.campaign, battle, player)
        if player not in briefed or told != brief_of(before, battle, player):
            step = step.tell(player, BattleBrief(battle=battle.id, dossier=told))
    return step


def _new_battles(campaign: Campaign, before: Iterable[Battle]) -> list[Battle]:
    """Those that have begun, or that have gained a force."""
    known = {(battle.id, force) for battle in before for force in battle.forces}
    battles = campaign.on_map.position.battles
    return [each for each in battles if any((each.id, id) not in known for id in each.forces)]
