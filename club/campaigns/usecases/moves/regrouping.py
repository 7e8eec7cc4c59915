"""Splitting, merging and naming forces (C8), and setting a transport's seats (C38)."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.usecases.on_behalf import command
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import check_orders_open, commanded
from club.campaigns.views.secrecy import Viewer
from rules.campaign import regrouping
from rules.campaign.forces import Force, Id
from rules.campaign.plans import Plans
from rules.campaign.position import Position
from rules.names import Named
from rules.rosters.unit import Seats
from rules.value import Value
from rules.words import N_, Refusal


class SplitRequest(Named):
    units: frozenset[Id]


class MergeRequest(Value):
    forces: Annotated[list[Id], Field(max_length=regrouping.MOST_FORCES)]


class SeatsRequest(Value):
    seats: Seats


async def split(visit: Visit, id: str, part: SplitRequest) -> MapView:
    """The order stays with the old force."""
    new = visit.actor.new_id()[:12]

    def decide(step: Step, viewer: Viewer) -> Step:
        check_orders_open(step.campaign, viewer)
        war, force = step.campaign.on_map, commanded(step.campaign, viewer, id)
        after = regrouping.split(force, part.units, war.position, war.rules, id=new, name=part.name)
        return step.to(_regrouped(step.campaign, after, id, [force]))

    return await command(visit, decide)


async def merge(visit: Visit, id: str, joining: MergeRequest) -> MapView:
    """The order that counts is that of the force which the others join."""

    def decide(step: Step, viewer: Viewer) -> Step:
        campaign, war = step.campaign, step.campaign.on_map
        check_orders_open(campaign, viewer)
        force = commanded(campaign, viewer, id)
        others = [commanded(campaign, viewer, other) for other in joining.forces if other != id]
        if any(campaign.commanders(other) != campaign.commanders(force) for other in others):
            raise Refusal("apart", N_("Only one player’s forces in one hex can merge."))
        after = regrouping.merge(force, others, war.position, war.rules)
        return step.to(_regrouped(campaign, after, id, [force, *others]))

    return await command(visit, decide)


async def rename(visit: Visit, id: str, named: Named) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        check_orders_open(step.campaign, viewer)
        force = commanded(step.campaign, viewer, id)
        position = regrouping.rename(force, named.name, step.campaign.on_map.position)
        return step.to(step.campaign.with_war(position=position))

    return await command(visit, decide)


async def set_seats(visit: Visit, id: str, unit: str, asked: SeatsRequest) -> MapView:
    """An order that the force can no longer follow is dropped, as after a split."""

    def decide(step: Step, viewer: Viewer) -> Step:
        check_orders_open(step.campaign, viewer)
        force = commanded(step.campaign, viewer, id)
        after = regrouping.with_seats(force, unit, asked.seats, step.campaign.on_map.position)
        return step.to(_regrouped(step.campaign, after, id, [force]))

    return await command(visit, decide)


def _regrouped(campaign: Campaign, after: Position, id: str, before: Sequence[Force]) -> Campaign:
    """Force `id` keeps its order if that still fits. The other orders of `before` are dropped."""
    war = campaign.on_map.but(position=after)
    order, old = war.orders.get(id), {force.id for force in before}
    orders = {force: kept for force, kept in war.orders.items() if force not in old}
    dropped = {force: turn for force, turn in war.dropped.items() if turn == after.turn}
    if order and not Plans(war).objection(order, after.force(id)):
        orders[id] = order
    elif not old.isdisjoint(war.orders):
        dropped[id] = after.turn
    return campaign.but(war=war.but(orders=orders, dropped=dropped))
