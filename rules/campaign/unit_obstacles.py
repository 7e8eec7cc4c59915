"""What would make a unit's order fail (C36). Like `plans`, it looks at no enemy."""

from rules.campaign.forces import Fielded, Force
from rules.campaign.plans import Plans
from rules.campaign.transports import base_for
from rules.campaign.unit_orders import (
    IN_BATTLE,
    NO_MUSTER,
    OVER_UPKEEP,
    REFITTED_AT,
    TOO_DEAR,
    UnitOrder,
    extra_points,
    place_obstacle,
)
from rules.rosters.unit import total
from rules.words import Refusal


def unit_obstacle(plans: Plans, order: UnitOrder, force: Force, unit: Fielded) -> Refusal | None:
    """What stops it, whoever musters and whatever the upkeep."""
    if plans.fights(force, unit) and not (order.refit and force.id in plans.ahead):
        return Refusal("in_battle", IN_BATTLE)
    board = plans.state.position.board
    return place_obstacle(unit, order.refit, plans.end(force), board) if order.refit else None


def why_not_unit(plans: Plans, order: UnitOrder, force: Force, unit: Fielded) -> Refusal | None:
    """For an order that is among the state's."""
    if (obstacle := unit_obstacle(plans, order, force, unit)) or not order.refit:
        return obstacle
    if not (musters := plans.musters_at(force.faction, at := plans.end(force))):
        return Refusal("no_muster", NO_MUSTER)
    muster, host = musters[0], plans.state.position.force(musters[0].force)
    if at not in (places := plans.places_with(muster, host)):
        return Refusal("refit", REFITTED_AT[base_for(unit)])
    if plans.spare(force.faction, places) < 0:
        return Refusal("upkeep", OVER_UPKEEP)
    left = total([plans.upkeep_left(muster, host), *(-each.points for each in muster.recruits)])
    if left < 0 < extra_points(unit, order.refit):
        return Refusal("upkeep", TOO_DEAR, points=-left)
    return None
