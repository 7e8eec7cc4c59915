"""What a force could be ordered to do: its reach, a path, and the actions at the path's end."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from club.campaigns.usecases.visit import Visit
from club.campaigns.views.permissions import commanded
from club.context import Say
from rules.campaign import legality, reach
from rules.campaign.actions import ACTIONS
from rules.campaign.actions.muster import base_of
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.campaign.orders import LONGEST_PATH, Order
from rules.campaign.plans import Plans, plans_of
from rules.campaign.reach import OfferedPath
from rules.movement import Mode, Movement
from rules.value import Value
from rules.words import N_

PRICES = {
    Mode.NORMAL: N_("A normal move: the force can still take its action."),
    Mode.MARCH: N_(
        "A march: no action this turn, and an enemy who meets the column can ambush it."
    ),
    Mode.PREPARE: N_("Preparing: no move and no action this turn, and a leap in the next."),
    Mode.LEAP: N_("A leap: it spends the preparation, passes over enemies and keeps the action."),
}


class Reach(Value):
    routes: dict[Hex, OfferedPath]
    prices: dict[Mode, str]
    modes: list[Mode]


class PlotRequest(Value):
    via: Annotated[
        tuple[Hex, ...],
        Field(max_length=LONGEST_PATH),
        BeforeValidator(lambda typed: typed.split(",") if typed else ()),
    ] = ()
    mode: Mode | None = None


class ActionChoice(Value):
    action: str
    name: str
    need: int | None  # None takes no roll.
    chance: float | None  # From 0 to 1. For an assassination, of each model.
    why_not: str | None
    rule: str | None = None  # Behind `why_not`.


class Plot(OfferedPath):
    actions: list[ActionChoice]
    most_actions: int
    upkeep_left: int | float  # For a muster, after the faction's other ones.
    musters: list[Movement]  # C27: the types that can be mustered where the path ends.
    targets: list[str]  # C23: the factions that can be tailed from there.


async def reach_of(visit: Visit, id: str) -> Reach:
    campaign, viewer = await visit.open()
    plans = plans_of(campaign.on_map)
    return reach_for(plans.placed(commanded(campaign, viewer, id)), plans, visit.say)


def reach_for(force: Force, plans: Plans, say: Say) -> Reach:
    routes = reach.reach(force, plans.ground(force), plans.state.rules)
    modes = legality.modes(force, plans.state.rules)
    if force.id in plans.locked:  # C5: a latecomer may still go back.
        modes = [route.mode for route in routes.values()]
    return Reach(
        routes=routes,
        prices={mode: say(PRICES[mode]) for mode in modes},
        modes=modes,
    )


async def plot(visit: Visit, id: str, asked: PlotRequest) -> Plot:
    campaign, viewer = await visit.open()
    plans = plans_of(campaign.on_map)
    force = plans.placed(commanded(campaign, viewer, id))
    route = reach.plot(force, asked.via, asked.mode, plans.ground(force), plans.state.rules)
    return plot_for(force, route, plans, visit.say)


def plot_for(force: Force, route: OfferedPath, plans: Plans, say: Say) -> Plot:
    order = Order(force=force.id, mode=route.mode, path=route.path)
    place = plans.state.position.board.places.get(order.end(force.at))
    targets = plans.tail_targets(force, order.end(force.at))
    order = order.but(target=next(iter(targets), None))
    return Plot(
        **dict(route),
        targets=targets,
        actions=[_choice(action, order, force, plans, say) for action in ACTIONS],
        most_actions=legality.most_actions(force),
        upkeep_left=plans.upkeep_left(order, force),
        musters=[type for type in Movement if place and base_of(type) is place.kind],
    )


def _choice(action: str, move: Order, force: Force, plans: Plans, say: Say) -> ActionChoice:
    order = move.but(action=action)
    refusal = plans.why_not(order, force)
    need = plans.need(action, order.end(force.at), force)
    return ActionChoice(
        action=action,
        name=say(ACTIONS[action].name),
        need=need,
        chance=None if need is None else (7 - need) / 6,
        why_not=say(refusal.message, **refusal.facts) if refusal else None,
        rule=refusal.rule if refusal else None,
    )
