"""The face that an action needs on its die (C21-C26)."""

from collections.abc import Iterable

from rules.campaign.forces import Force
from rules.campaign.hexes import Hex, neighbours
from rules.campaign.orders import Action, Order
from rules.campaign.position import Position
from rules.campaign.rulebook import Rulebook


def face(action: Action, rules: Rulebook, *, partner: bool) -> int | None:
    """None for an action that takes no roll."""
    check = "assassin" if action is Action.ASSASSINATION else action.value
    return rules.checks.actions(partner=partner).get(check)


def need(
    action: Action,
    at: Hex,
    force: Force,
    position: Position,
    orders: Iterable[Order],
    rules: Rulebook,
) -> int | None:
    """As the force's faction can foresee it: an ally may help too, but its orders are secret."""
    busy = {force.id, *position.locked()}
    ours = {f.id: f.at for f in position.forces if f.faction == force.faction and f.id not in busy}
    partner = any(
        action in order.actions and order.end(ours[order.force]) in neighbours(at)
        for order in orders
        if order.force in ours
    )
    return face(action, rules, partner=partner)
