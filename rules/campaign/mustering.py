"""Adding a muster to a force's order, and taking it out again (C27)."""

from rules.campaign.forces import MOST_EXTRAS, Force
from rules.campaign.orders import Action, Order
from rules.campaign.plans import Plans


def with_muster(plans: Plans, force: Force) -> Order:
    """It keeps its move, and as many of its actions as leave one for the muster (C8).

    It has no recruits yet, and is not checked.
    """
    order = plans.standing(force) or plans.written(Order(force=force.id))
    others = without_muster(order).actions[:MOST_EXTRAS]
    tried = [
        order.but(recruits=()).with_actions([*others[:kept], Action.MUSTER])
        for kept in range(len(others), -1, -1)
    ]
    return next((each for each in tried if not plans.objection(each, force)), tried[-1])


def without_muster(order: Order) -> Order:
    return order.with_actions([action for action in order.actions if action != Action.MUSTER])
