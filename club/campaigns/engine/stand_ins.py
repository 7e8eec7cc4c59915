"""Tells a player what the master has ordered in their stead.

The app saves an order at every tap. So the first change of a sitting is told at once, and any
others together once it is over.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta

from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.given_orders import GivenOrder
from club.campaigns.model.notices.turns import MasterStoodIn

ONE_SITTING = timedelta(minutes=15)


def acted_for(step: Step, players: Iterable[int]) -> Step:
    for player in players:
        week = step.campaign.week
        last = week.told_of_acting.get(player)
        if last is None or step.now - last >= ONE_SITTING:
            step = _tell(step, player)
        elif player not in week.untold_of_acting:
            untold = (*week.untold_of_acting, player)
            step = step.to(step.campaign.with_week(untold_of_acting=untold))
    return step


def all_times(campaign: Campaign) -> list[datetime]:
    return list(_due(campaign).values())


def tell_the_rest(step: Step) -> Step:
    for player, at in _due(step.campaign).items():
        if at <= step.now:
            step = _tell(step, player)
    return step


def _due(campaign: Campaign) -> dict[int, datetime]:
    week = campaign.week
    return {
        player: at + ONE_SITTING
        for player, at in week.told_of_acting.items()
        if player in week.untold_of_acting and campaign.playing
    }


def _tell(step: Step, player: int) -> Step:
    campaign, week = step.campaign, step.campaign.week
    told = week.told_of_acting | {player: step.now}
    untold = tuple(id for id in week.untold_of_acting if id != player)
    step = step.tell(player, _notice(campaign, player))
    return step.to(campaign.with_week(told_of_acting=told, untold_of_acting=untold))


def _notice(campaign: Campaign, player: int) -> MasterStoodIn:
    war, faction = campaign.on_map, campaign.faction_of(player) or ""
    names = {each.id: each.name for each in campaign.factions}
    muster = war.musters.get(faction)
    return MasterStoodIn(
        orders=tuple(GivenOrder.of(force, war) for force in campaign.forces_of(player)),
        recruits=tuple(unit.name for unit in muster.recruits) if muster else (),
        allies=tuple(names.get(id, id) for id in war.position.side(faction) if id != faction),
        offered=tuple(names.get(offer.to, offer.to) for offer in war.offers if offer.by == faction),
        open=not campaign.week.late,
    )
