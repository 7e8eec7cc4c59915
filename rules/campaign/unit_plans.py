"""Giving and taking back a unit's order (C36). Like `plans`, it looks at no enemy."""

from typing import TypeVar

from rules.campaign.forces import Fielded, Force
from rules.campaign.game_state import GameState
from rules.campaign.mustering import without_muster
from rules.campaign.orders import Action, Order
from rules.campaign.plans import Plans, plans_of
from rules.campaign.unit_obstacles import unit_obstacle, why_not_unit
from rules.campaign.unit_orders import UnitOrder
from rules.words import N_, Refusal

State = TypeVar("State", bound=GameState)

NO_ACTION_LEFT = N_(
    "A refit takes a muster, and the order for “{force}” leaves no action for one (C36)."
)


def given(state: State, order: UnitOrder, force: Force, unit: Fielded) -> State:
    """It replaces the unit's last. Where nobody musters yet, a refit has the unit's force do it."""
    plans = plans_of(state)
    if obstacle := unit_obstacle(plans, order, force, unit):
        raise obstacle
    if order.refit is None:
        state = taken_back(state, force, unit)
    elif not plans.musters_at(force.faction, plans.end(force)):
        state = state.but(orders=state.orders | {force.id: _mustering(plans, force)})
    state = state.but(unit_orders=state.unit_orders | {unit.id: order})
    if obstacle := why_not_unit(Plans(state), order, force, unit):
        raise obstacle
    return state


def taken_back(state: State, force: Force, unit: Fielded) -> State:
    """A muster that is left with nothing to do goes with it."""
    order, at = state.unit_orders.get(unit.id), plans_of(state).end(force)
    state = state.but(unit_orders={id: o for id, o in state.unit_orders.items() if id != unit.id})
    plans = Plans(state)
    if not (order and order.refit) or plans.refits_at(force.faction, at):
        return state
    idle = (each for each in plans.musters_at(force.faction, at) if not each.recruits)
    return state.but(orders=state.orders | {each.force: without_muster(each) for each in idle})


def _mustering(plans: Plans, force: Force) -> Order:
    order = plans.standing(force) or plans.written(Order(force=force.id))
    order = order.with_actions([*order.actions, Action.MUSTER])
    if plans.objection(order, force):
        raise Refusal("no_muster", NO_ACTION_LEFT, force=force.title)
    return order
