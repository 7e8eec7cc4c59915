"""An order given a tap at a time. Each step changes one part of it, and saves the whole."""

from collections.abc import Sequence

from club.campaigns.engine.step import Step
from club.campaigns.usecases.moves import orders
from club.campaigns.usecases.moves.order_menu import open_force
from club.campaigns.usecases.moves.orders import OrderRequest
from club.campaigns.usecases.on_behalf import command
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.orders import forces_by_commander
from club.campaigns.views.permissions import NOT_COMMANDED, check_orders_open, commanded
from club.campaigns.views.secrecy import Viewer
from rules.campaign import legality, reach
from rules.campaign.actions import other
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.campaign.orders import Order
from rules.campaign.plans import plans_of
from rules.movement import Mode
from rules.refusals import Conflict, Missing
from rules.words import N_

FREE_TEXT = other.ACTION.id
CHANGED = N_("This force’s order has changed since. See /move.")


async def move(visit: Visit, short: str, week: int | None, to: Hex, via: Hex | None = None) -> bool:
    """It keeps the actions that can be taken there, and says whether it dropped any."""
    campaign, _, force = await open_force(visit, short, week)
    plans = plans_of(campaign.on_map)
    placed, order = plans.placed(force), plans.standing(force) or Order(force=force.id)
    moved = order
    if via or not order.path or order.path[-1] != to:  # Or else it keeps its way.
        stops = [via, to] if via else [to]
        route = reach.plot(placed, stops, None, plans.ground(placed), plans.state.rules)
        moved = order.but(mode=route.mode, path=route.path)
    kept = [id for id in order.actions if not plans.why_not(moved.but(action=id, more=()), force)]
    await _save(visit, _with_actions(moved, kept), week)
    return len(kept) < len(order.actions)


async def prepare(visit: Visit, short: str, week: int | None) -> None:
    *_, force = await open_force(visit, short, week)
    await _save(visit, Order(force=force.id, mode=Mode.PREPARE), week)


async def take(
    visit: Visit, short: str, week: int | None, at: Hex, action: str, **details: str | None
) -> None:
    """With no action to spare, the earliest gives way. `details` are its `text` or `target`."""
    force, order = await _order_ending(visit, short, week, at)
    actions = [*(id for id in order.actions if id != action), action]
    order = _with_actions(order, actions[-legality.most_actions(force) :])
    await _save(visit, order.but(**details), week)


async def drop(visit: Visit, short: str, week: int | None, at: Hex, action: str | None) -> None:
    """Without an `action`, all of them."""
    _, order = await _order_ending(visit, short, week, at)
    kept = [id for id in order.actions if action not in (None, id)]
    await _save(visit, _with_actions(order, kept), week)


async def cancel(visit: Visit, short: str, week: int | None) -> None:
    *_, force = await open_force(visit, short, week)
    await orders.cancel(visit, force.id, week)


async def hold_the_rest(visit: Visit, week: int | None, player: int) -> None:
    """Of one player's forces, so that a master's word does not reach their teammates."""

    def decide(step: Step, viewer: Viewer) -> Step:
        campaign = step.campaign
        if not (forces := forces_by_commander(campaign, viewer).get(player)):
            raise Missing(NOT_COMMANDED)
        check_orders_open(campaign, viewer, week)
        rest = filter(plans_of(campaign.on_map).lacks_order, forces)
        return step.to(orders.held(campaign, [commanded(campaign, viewer, f.id) for f in rest]))

    await command(visit, decide)


async def _order_ending(visit: Visit, short: str, week: int | None, at: Hex) -> tuple[Force, Order]:
    """An action that was offered for one hex must not be taken in another."""
    campaign, _, force = await open_force(visit, short, week)
    plans = plans_of(campaign.on_map)
    if plans.end(force) != at:
        raise Conflict("old_button", CHANGED)
    return plans.placed(force), plans.standing(force) or Order(force=force.id)


def _with_actions(order: Order, actions: Sequence[str]) -> Order:
    """The words of a free-text action go when it does."""
    unsaid = FREE_TEXT in order.actions and FREE_TEXT not in actions
    return order.with_actions(actions).but(text="" if unsaid else order.text)


async def _save(visit: Visit, order: Order, week: int | None) -> None:
    await orders.give(visit, order.force, OrderRequest.of(order, week))
