"""A faction's orders as it can foresee them: from its own forces and what is public (C37)."""

from functools import cached_property

from club.campaigns.war.state import War
from rules.campaign import actions, legality
from rules.campaign.forces import Force
from rules.campaign.foresight import foreseen
from rules.campaign.hexes import Hex, neighbours
from rules.campaign.movers import gaits
from rules.campaign.orders import Action, Order
from rules.campaign.position import Position, Upkeep
from rules.rosters.unit import total
from rules.words import N_, Refusal


class Plans:
    """Whatever many forces share is worked out once."""

    def __init__(self, war: War) -> None:
        self.war = war
        # C5: forces that an undisputed report would set free, as it would leave them.
        self.ahead = {
            force.id: force
            for battle in war.position.battles
            if (claim := war.claims.get(battle.id)) and not claim.disputed
            for force in foreseen(war.position, battle, claim.result, war.rules)
        }
        self.locked = war.position.locked() - self.ahead.keys()

    def placed(self, force: Force) -> Force:
        """The force as its order will find it."""
        return self.ahead.get(force.id, force)

    def ground(self, force: Force) -> Position:
        """The position in which to look for its paths."""
        return self.war.position.but(battles=()) if force.id in self.ahead else self.war.position

    def written(self, order: Order) -> Order:
        """One written ahead of a result holds only from the hex that its writer had in mind."""
        force = self.ahead.get(order.force)
        return order.but(start=force.at) if force else order

    def objection(self, order: Order, force: Force) -> Refusal | None:
        """Why the order would count as none (C12)."""
        board, locked = self.war.position.board, force.id in self.locked
        try:
            legality.check_order(order, self.placed(force), board, self.war.rules, locked=locked)
        except Refusal as refusal:
            return refusal
        return None

    def why_not(self, order: Order, force: Force) -> Refusal | None:
        """Why the order cannot be given now."""
        return self.objection(order, force) or self.muster_obstacle(order, force)

    def standing(self, force: Force) -> Order | None:
        """The force's order, if it will run."""
        order = self.war.orders.get(force.id)
        return None if order is None or self.objection(order, force) else order

    def lacks_order(self, force: Force) -> bool:
        return force.id not in self.locked and self.standing(force) is None

    def need(self, action: Action, at: Hex, force: Force) -> int | None:
        """The face to roll, with a partner's bonus (C25). None takes no roll."""
        if action is Action.ASSASSINATION and all(unit.direct for unit in force.units):
            return None  # C26
        near = [pair for hex in neighbours(at) for pair in self._acting.get(hex, ())]
        position = self.war.position.but(forces=tuple(other for other, _ in near), battles=())
        orders = [order for _, order in near]
        return actions.need(action, at, force, position, orders, self.war.rules)

    def upkeep_left(self, force: Force) -> int | float:
        """For this force's muster, after the faction's other ones (C36)."""
        upkeep = self._upkeep.get(force.faction, Upkeep())
        mustering = self._mustering.get(force.faction, {})
        promised = sum(points for other, points in mustering.items() if other != force.id)
        return total([upkeep.limit, -upkeep.fielded, -promised])

    def muster_obstacle(self, order: Order, force: Force) -> Refusal | None:
        """What would make the muster of a legal order fail (C27, C36)."""
        if Action.MUSTER not in order.actions:
            return None
        if not self._will_hold(order, self.placed(force)):
            return Refusal("muster", N_("Muster takes a hex under your faction’s own flag (C27)."))
        left, cost = self.upkeep_left(force), total(unit.points for unit in order.recruits)
        if left <= 0:
            return Refusal("upkeep", N_("The faction has no upkeep left for a muster (C36)."))
        if cost > left:
            message = N_("The recruits take {cost} points of upkeep, and {left} are left (C36).")
            return Refusal("upkeep", message, cost=cost, left=left)
        return None

    def _will_hold(self, order: Order, force: Force) -> bool:
        """Captures come before actions (C13), so a force may take a place and muster there."""
        flag = self.war.position.flags.get(order.end(force.at))
        if flag in self.war.position.side(force.faction):
            return flag == force.faction
        seen = not force.hidden or Action.SEIZE in order.actions
        return seen and any(gait.captures for gait in gaits(force, self.war.rules))

    @cached_property
    def _acting(self) -> dict[Hex, list[tuple[Force, Order]]]:
        """By the hex in which they act."""
        acting: dict[Hex, list[tuple[Force, Order]]] = {}
        for force in map(self.placed, self.war.position.forces):
            if (order := self.standing(force)) and order.actions:
                acting.setdefault(order.end(force.at), []).append((force, order))
        return acting

    @cached_property
    def _mustering(self) -> dict[str, dict[str, float]]:
        """The recruits' points, by faction and force."""
        points: dict[str, dict[str, float]] = {}
        for force, order in (pair for pairs in self._acting.values() for pair in pairs):
            if Action.MUSTER in order.actions:
                cost = sum(unit.points for unit in order.recruits)
                points.setdefault(force.faction, {})[force.id] = cost
        return points

    @cached_property
    def _upkeep(self) -> dict[str, Upkeep]:
        return self.war.position.upkeep()
