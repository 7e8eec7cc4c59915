"""Giving orders. Each is saved as it is made, and an illegal one is refused whole (C12)."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Self

from pydantic import ConfigDict, Field

from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.usecases.armies.recruits import RestoredRecruit, UnitPick, field, restore
from club.campaigns.usecases.on_behalf import command
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import NOT_COMMANDED, check_orders_open, commanded, obeys
from club.campaigns.views.secrecy import Viewer
from club.context import Say
from rules.campaign.forces import Fielded, Force
from rules.campaign.orders import MOST_RECRUITS, MOST_WITH_TRANSPORTS, Action, Order, OrderFields
from rules.campaign.plans import Plans
from rules.campaign.regrouping import check_size
from rules.campaign.transports import on_foot_from_districts
from rules.refusals import Missing
from rules.value import Value
from rules.words import N_, Refusal


class OrderRequest(OrderFields):
    """An order from the map. `week` is the one that its writer had in mind."""

    week: int | None = None
    recruits: Annotated[list[UnitPick], Field(max_length=MOST_RECRUITS)] | None = (
        None  # None keeps.
    )
    # For Undo: recruits as the map once showed them. They are checked anew, as picks are.
    restored: Annotated[list[RestoredRecruit], Field(max_length=MOST_WITH_TRANSPORTS)] | None = None

    @classmethod
    def of(cls, order: Order, week: int | None, recruits: list[UnitPick] | None = None) -> Self:
        return cls(**_fields(order), week=week, recruits=recruits)


class ScriptOrder(Order):
    """An order from a script, where a misspelt key must not turn a move into a hold."""

    model_config = ConfigDict(extra="forbid")


class ScriptOrders(Value):
    orders: list[ScriptOrder]


async def give(visit: Visit, id: str, written: OrderRequest) -> MapView:
    picked = None if written.recruits is None else await field(visit, written.recruits)
    if picked is None and written.restored is not None:
        picked = restore(written.restored)
    picked = picked and on_foot_from_districts(picked)

    def decide(step: Step, viewer: Viewer) -> Step:
        campaign, war = step.campaign, step.campaign.on_map
        check_orders_open(campaign, viewer, written.week)
        force = commanded(campaign, viewer, id)
        order = _order(id, written, _recruits(campaign, id) if picked is None else picked)
        plans = Plans(war)
        if refusal := plans.why_not(order, force):
            raise refusal
        return step.to(campaign.with_war(orders=war.orders | {id: plans.written(order)}))

    return await command(visit, decide)


async def cancel(visit: Visit, id: str, week: int | None) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        campaign, war = step.campaign, step.campaign.on_map
        check_orders_open(campaign, viewer, week)
        commanded(campaign, viewer, id)
        orders = {force: order for force, order in war.orders.items() if force != id}
        dropped = {force: turn for force, turn in war.dropped.items() if force != id}
        return step.to(campaign.with_war(orders=orders, dropped=dropped))

    return await command(visit, decide)


async def hold_the_rest(visit: Visit, week: int | None, faction: str | None) -> MapView:
    """The master's word reaches every faction, unless they name one."""

    def decide(step: Step, viewer: Viewer) -> Step:
        campaign, plans = step.campaign, Plans(step.campaign.on_map)
        check_orders_open(campaign, viewer, week)
        rest = [
            force
            for force in campaign.on_map.position.forces
            if faction in (None, force.faction)
            and obeys(campaign, force, viewer)
            and plans.lacks_order(force)
        ]
        return step.to(held(campaign, rest))

    return await command(visit, decide)


def held(campaign: Campaign, forces: Iterable[Force]) -> Campaign:
    """A force holds wherever a result leaves it, so these orders name no start."""
    holds = {force.id: Order(force=force.id) for force in forces}
    return campaign.with_war(orders=campaign.on_map.orders | holds) if holds else campaign


def replaced(campaign: Campaign, player: int, listed: Sequence[object], say: Say) -> Campaign:
    """All of a player's orders at once. The forces that are left out hold."""
    forces = {force.id: force for force in campaign.forces_of(player)}
    given: dict[str, Order] = {}
    written = Plans(campaign.on_map).written
    for each in ScriptOrders.model_validate({"orders": listed}).orders:
        if each.force not in forces:
            raise Missing(NOT_COMMANDED)
        if each.force in given:
            message = N_("“{force}” has two orders, and a force takes one at most (C8).")
            raise Refusal("two_orders", message, force=forces[each.force].title)
        recruits = _recruits(campaign, each.force)
        if each.recruits not in ((), recruits):
            raise Refusal("recruits", N_("Recruits are picked from a roster, on the map."))
        given[each.force] = written(_order(each.force, each, recruits))
    others = {id: order for id, order in campaign.on_map.orders.items() if id not in forces}
    campaign = campaign.with_war(orders=others | given)
    plans = Plans(campaign.on_map)
    for id, order in given.items():
        if refusal := plans.why_not(order, forces[id]):
            message = N_("Nothing was saved. The order for “{force}” is refused. {reason}")
            reason = say(refusal.message, **refusal.facts)
            raise Refusal(refusal.code, message, force=forces[id].title, reason=reason) from refusal
    return held(campaign, campaign.unordered(player))


def _recruits(campaign: Campaign, force: str) -> tuple[Fielded, ...]:
    order = campaign.on_map.orders.get(force)
    return order.recruits if order else ()


def _fields(order: OrderFields) -> dict[str, Any]:
    return {name: getattr(order, name) for name in OrderFields.model_fields}


def _order(force: str, deed: OrderFields, recruits: tuple[Fielded, ...]) -> Order:
    fields = _fields(deed) | {"target": deed.target if Action.TAIL in deed.actions else None}
    check_size(recruits)
    return Order(force=force, recruits=recruits if Action.MUSTER in deed.actions else (), **fields)
