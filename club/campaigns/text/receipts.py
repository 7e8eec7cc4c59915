"""In words, exactly what each force will do in the coming turn."""

from collections.abc import Iterable, Sequence
from typing import Literal

from club.campaigns.model.names import Names
from club.campaigns.text.citing import Citing
from club.campaigns.text.refits import summary
from club.context import Say
from rules.campaign.actions import ACTIONS
from rules.campaign.forces import Fielded, Force
from rules.campaign.game_state import GameState
from rules.campaign.hexes import Hex
from rules.campaign.orders import Action, Order
from rules.campaign.plans import Plans
from rules.campaign.unit_obstacles import why_not_unit
from rules.campaign.unit_orders import UnitOrder, needs_approval, ordered_units
from rules.movement import Mode
from rules.rosters.unit import total
from rules.value import Value
from rules.words import N_

MOVING = {
    Mode.NORMAL: N_("Moves {path}."),
    Mode.MARCH: N_("Marches {path}: no action, and it can be ambushed."),
    Mode.LEAP: N_("Leaps {path}."),
}
STAYING = {
    Mode.NORMAL: N_("Holds at {hex}."),
    Mode.MARCH: N_("Stays at {hex} in a marching column: no action, and it can be ambushed."),
    Mode.PREPARE: N_("Prepares at {hex} to leap next turn."),
    Mode.LEAP: N_("Spends its leap without leaving {hex}."),
}
FIGHTING = N_("A battle holds it at {hex} until it is settled (C5).")
WAITING = N_(
    "It came late to a battle at {hex}, and waits for the result. "
    "Then it fights any enemy who stays (C5)."
)
GO_BACK = N_("You can order it back to {hex} instead.")
SPIES = N_("Spies take the field hidden only if the master approves them.")
DISBANDING = N_("Disbands “{unit}” once the turn is over. Upkeep freed then: {points}.")
NO_DISBANDING = N_("As things stand, “{unit}” will not be disbanded. {reason}")
NO_REFIT = N_("As things stand, “{unit}” will not be refitted. {reason}")
AHEAD = N_(
    "By the reported result it starts at {hex}. {order} "
    "An order runs only if that result counts by the deadline (C5)."
)


class ForceReceipt(Value):
    force: str
    name: str
    text: str
    ordered: bool  # False while it lacks an order that will run, and could be given one.
    rule: str | None = None  # What "why?" opens.


class UnitReceipt(Value):
    kind: Literal["disband", "refit"]
    text: str
    fails: bool  # As things stand.


def receipts(war: GameState, forces: Iterable[Force], names: Names, say: Say) -> list[ForceReceipt]:
    plans = Plans(war)
    return [receipt(force, plans, names, say) for force in forces]


def receipt(force: Force, plans: Plans, names: Names, say: Say) -> ForceReceipt:
    citing = Citing(say)
    text, ordered = _text(force, plans, names, citing), not plans.lacks_order(force)
    text = " ".join([text, *(each.text for each in unit_receipts([force], plans, citing).values())])
    return ForceReceipt(
        force=force.id, name=force.title, text=text, ordered=ordered, rule=citing.rule
    )


def unit_receipts(forces: Iterable[Force], plans: Plans, say: Say) -> dict[str, UnitReceipt]:
    """By unit, for those of these forces that have an order of their own (C36)."""
    given = ordered_units(forces, plans.state.unit_orders.values())
    return {unit.id: _unit_receipt(order, force, unit, plans, say) for force, unit, order in given}


def _unit_receipt(
    order: UnitOrder, force: Force, unit: Fielded, plans: Plans, say: Say
) -> UnitReceipt:
    name, new = unit.name or "?", order.refit
    if obstacle := why_not_unit(plans, order, force, unit):
        reason = say(obstacle.message, **obstacle.facts)
        text = say(NO_REFIT if new else NO_DISBANDING, unit=name, reason=reason)
    elif new:
        text = say(N_("Refits “{unit}”. {changes}"), unit=name, changes=summary(unit, new, say))
        if needs_approval(new, plans.state.rules):
            text += " " + say(N_("The refit takes place only if the master approves it."))
    else:
        text = say(DISBANDING, unit=name, points=unit.points)
    return UnitReceipt(kind="refit" if new else "disband", text=text, fails=bool(obstacle))


def _text(force: Force, plans: Plans, names: Names, say: Say) -> str:
    war, here = plans.state, _named(force.at, plans.state)
    if force.id in plans.waiting and not plans.standing(force):
        back = [say(GO_BACK, hex=_named(force.came_from, war))] if force.came_from else []
        return " ".join([say(WAITING, hex=here), *back])
    if force.id in plans.locked and force.id not in plans.waiting:
        return say(FIGHTING, hex=here)
    force = plans.placed(force)
    intent = _intent(force, plans, names, say)
    if force.id not in plans.ahead:
        return intent
    return say(AHEAD, hex=_named(force.at, war), order=intent)


def _intent(force: Force, plans: Plans, names: Names, say: Say) -> str:
    war, here = plans.state, _named(force.at, plans.state)
    order = war.orders.get(force.id)
    if order is None:
        idle = N_("No order: it stays at {hex} and does nothing (C3).")
        if war.dropped.get(force.id) == war.position.turn:
            idle = N_("Regrouping cancelled the order: it stays at {hex} and does nothing (C3).")
        return say(idle, hex=here)
    if refusal := plans.objection(order, force):
        void = N_("The order is no longer legal, so it stays at {hex} (C12). {reason}")
        return say(void, hex=here, reason=say(refusal.message, **refusal.facts))
    end = _named(order.end(force.at), war)
    if order.path:
        path = " → ".join([force.at, *order.path[:-1], end])
        sentences = [say(MOVING[order.mode], path=path)]
    else:
        sentences = [say(STAYING[order.mode], hex=end)]
    sentences += [_action(action, order, force, plans, say) for action in order.actions]
    if Action.TAIL in order.actions and order.target:
        sentences.append(say(N_("It tails {enemy}."), enemy=names.faction(order.target, say)))
    if order.text.strip():
        sentences.append(say(N_("For the master: “{text}”"), text=order.text.strip()))
    return " ".join(sentences)


def _action(id: str, order: Order, force: Force, plans: Plans, say: Say) -> str:
    if id == Action.MUSTER:
        return _muster(order, force, plans, say)
    action, need = ACTIONS[id], plans.need(id, order.end(force.at), force)
    message = N_("Action: {action}.") if need is None else action.rolled
    return say(message, action=say(action.name), need=need)


def _muster(order: Order, force: Force, plans: Plans, say: Say) -> str:
    if obstacle := plans.muster_obstacle(order, force):
        reason = say(obstacle.message, **obstacle.facts)
        return say(N_("As things stand, its muster will fail. {reason}"), reason=reason)
    if not order.recruits and plans.refits_at(force.faction, order.end(force.at)):
        return say(N_("Musters for the refit."))
    if not order.recruits:
        return say(N_("It musters nobody until you pick the units."))
    return mustered(order.recruits, plans.upkeep_left(order, force), say)


def mustered(recruits: Sequence[Fielded], upkeep_left: int | float, say: Say) -> str:
    cost = total(unit.points for unit in recruits)
    text = say(
        N_("Musters {units}. Upkeep taken: {cost}, left: {left}."),
        units=", ".join(unit.name or "?" for unit in recruits),
        cost=cost,
        left=total([upkeep_left, -cost]),
    )
    return f"{text} {say(SPIES)}" if any(unit.spy for unit in recruits) else text


def _named(hex: Hex, war: GameState) -> str:
    place = war.position.board.places.get(hex)
    return f"{hex} ({place.name})" if place and place.name else hex
