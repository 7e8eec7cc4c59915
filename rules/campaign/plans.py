"""A faction's orders as it can foresee them: from its own forces and what is public (C37)."""

from collections.abc import Sequence
from functools import cached_property

from rules.campaign import actions, legality
from rules.campaign.forces import Contact, Fielded, Force
from rules.campaign.foresight import foreseen
from rules.campaign.game_state import GameState
from rules.campaign.hexes import Hex, neighbours
from rules.campaign.knowledge import known_to
from rules.campaign.orders import Action, Order
from rules.campaign.phases.captures import captures
from rules.campaign.position import Position
from rules.campaign.unit_orders import (
    OVER_UPKEEP,
    extra_points,
    ordered_units,
    place_obstacle,
    victims,
)
from rules.grouping import grouped
from rules.rosters.unit import total
from rules.value import memoised
from rules.words import N_, Refusal

NOT_OURS = N_("Muster takes a hex under your faction’s own flag (C27).")


class Plans:
    """Whatever many forces share is worked out once."""

    def __init__(self, state: GameState) -> None:
        self.state = state
        self._reported = [
            foreseen(state.position, battle, claim.result, state.rules)
            for battle in (state.results() if state.claims else ())
            if (claim := state.claims.get(battle.id)) and not claim.disputed
        ]
        # C5: forces that an undisputed report would set free, as it would leave them.
        self.ahead = {force.id: force for each in self._reported for force in each.free}
        self._held, self._victims = state.position.locked(), victims(state.position)
        self.locked = self._held - self.ahead.keys()
        self.waiting = state.position.waiting() - self.ahead.keys()
        self._captures: dict[str, dict[str, Hex]] = {}
        self._contacts: dict[str, tuple[Contact, ...]] = {}

    def placed(self, force: Force) -> Force:
        """The force as its order will find it."""
        return self.ahead.get(force.id, force)

    def ground(self, force: Force) -> Position:
        """The position in which to look for its paths."""
        return (
            self.state.position.but(battles=()) if force.id in self.ahead else self.state.position
        )

    def written(self, order: Order) -> Order:
        """One written ahead of a result holds only from the hex that its writer had in mind."""
        force = self.ahead.get(order.force)
        return order.but(start=force.at) if force else order

    def objection(self, order: Order, force: Force) -> Refusal | None:
        """Why the order would count as none (C12)."""
        held = {"locked": force.id in self.locked, "waiting": force.id in self.waiting}
        board = self.state.position.board
        try:
            legality.check_order(order, self.placed(force), board, self.state.rules, **held)
        except Refusal as refusal:
            return refusal
        return None

    def why_not(self, order: Order, force: Force) -> Refusal | None:
        """Why the order cannot be given now."""
        return (
            self._tail_obstacle(order, force)
            or self.objection(order, force)
            or self.muster_obstacle(order, force)
        )

    def tail_targets(self, force: Force, at: Hex) -> list[str]:
        """C23: the enemies that its side sees in or next to that hex."""
        if force.faction not in self._contacts:
            known = known_to(force.faction, self.state.position, (), self.state.rules)
            self._contacts[force.faction] = known.contacts
        near = {at, *neighbours(at)}
        return sorted({seen.faction for seen in self._contacts[force.faction] if seen.at in near})

    def _tail_obstacle(self, order: Order, force: Force) -> Refusal | None:
        if Action.TAIL not in order.actions:
            return None
        targets = self.tail_targets(force, order.end(self.placed(force).at))
        if targets and order.target in (None, *targets):
            return None
        message = N_("Only an enemy seen in that hex or next to it can be tailed (C23).")
        return Refusal("nobody_to_tail", message)

    def standing(self, force: Force) -> Order | None:
        """The force's order, if it will run."""
        order = self.state.orders.get(force.id)
        return None if order is None or self.objection(order, force) else order

    def lacks_order(self, force: Force) -> bool:
        return force.id not in self.locked and self.standing(force) is None

    def need(self, action: str, at: Hex, force: Force) -> int | None:
        """The face to roll, with a partner's bonus (C25). None takes no roll."""
        near = [pair for hex in neighbours(at) for pair in self._acting.get(hex, ())]
        position = self.state.position.but(forces=tuple(other for other, _ in near), battles=())
        orders = [order for _, order in near]
        return actions.need(action, at, force, position, orders, self.state.rules)

    def upkeep_left(self, order: Order, force: Force) -> int | float:
        """For this order's muster, after the faction's other ones and its refits (C36)."""
        mustering = self._mustering.get(force.faction, {})
        promised = sum(points for other, points in mustering.items() if other != force.id)
        places = self.places_with(order, force)
        refits = sum(points for _, points in self._refits_with(order, force, places))
        return total([self.spare(force.faction, places), -promised, -refits])

    def spare(self, faction: str, places: set[Hex]) -> int | float:
        """What these places yield, less the units that no reported result wipes out."""
        yields = (self.state.position.board.places[hex].points for hex in places)
        return total([*yields, *(-unit.points for unit in self.units_left(faction))])

    def units_left(self, faction: str) -> list[Fielded]:
        wiped = {unit for each in self._reported for unit in each.wiped}
        forces = self._forces.get(faction, ())
        return [unit for force in forces for unit in force.units if unit.id not in wiped]

    def places(self, faction: str) -> set[Hex]:
        """Those under its flag, or that a reported result would put under it."""
        flags = [self.state.position.flags, *(each.flags for each in self._reported)]
        ours = {hex for each in flags for hex, owner in each.items() if owner == faction}
        return ours.intersection(self.state.position.board.places)

    def muster_obstacle(self, order: Order, force: Force) -> Refusal | None:
        """What would make the muster of a legal order fail (C27, C36)."""
        if Action.MUSTER not in order.actions:
            return None
        end, places = order.end(self.placed(force).at), self.places_with(order, force)
        if end not in places:
            return Refusal("muster", NOT_OURS)
        refits = self._refits_with(order, force, places)
        if refits and self.spare(force.faction, places) < 0:
            return Refusal("upkeep", OVER_UPKEEP)
        if not order.recruits and any(at == end for at, _ in refits):
            return None  # Each refit answers for its own points.
        return upkeep_obstacle(order.recruits, self.upkeep_left(order, force))

    def end(self, force: Force) -> Hex:
        """Where its order takes it, if no enemy stops it."""
        order, start = self.standing(force), self.placed(force).at
        return order.end(start) if order else start

    def musters_at(self, faction: str, at: Hex) -> list[Order]:
        acting = self._acting.get(at, ())
        return [o for force, o in acting if force.faction == faction and Action.MUSTER in o.actions]

    def refits_at(self, faction: str, at: Hex) -> bool:
        return any(self.end(force) == at for force, _, _ in self._refits.get(faction, ()))

    def fights(self, force: Force, unit: Fielded) -> bool:
        """Whether a result that does not count yet can cost it models."""
        return force.id in self._held or unit.id in self._victims

    def _refits_with(self, order: Order, force: Force, places: set[Hex]) -> list[tuple[Hex, float]]:
        """The hex and extra points of each refit, if the force musters where this order ends."""
        found, own_end = [], order.end(self.placed(force).at)
        for holder, old, new in self._refits.get(force.faction, ()):
            at = own_end if holder.id == force.id else self.end(holder)
            others = (each for each in self.musters_at(force.faction, at) if each.force != force.id)
            served = at in places and (at == own_end or any(others))
            if served and not place_obstacle(old, new, at, self.state.position.board):
                found.append((at, extra_points(old, new)))
        return found

    def places_with(self, order: Order, force: Force) -> set[Hex]:
        """C27: the faction's places after the turn's captures, if the force has this order."""
        faction = force.faction
        if faction not in self._captures:
            self._captures[faction] = {
                other.id: hex
                for other in self._forces[faction]
                if (hex := self._capture(self.standing(other), other))
            }
        taken = self._captures[faction] | {force.id: self._capture(order, force)}
        return self.places(faction).union(hex for hex in taken.values() if hex)

    def _capture(self, order: Order | None, force: Force) -> Hex | None:
        """C19: the place on which it would plant its flag, if no enemy stops it."""
        if order is None and force.id in self.locked:
            return None
        order, force = order or Order(force=force.id), self.placed(force)
        position, end = self.state.position, order.end(force.at)
        friendly = position.flags.get(end) in position.side(force.faction)
        if friendly or end not in position.board.places:
            return None
        moved = force.but(at=end, exposed=force.exposed and not order.path)
        seen = not moved.hidden or Action.SEIZE in order.actions
        return (
            end if seen and captures(moved, order.mode, position.board, self.state.rules) else None
        )

    @cached_property
    def _forces(self) -> dict[str, list[Force]]:
        return grouped(self.state.position.forces, lambda force: force.faction)

    @cached_property
    def _refits(self) -> dict[str, list[tuple[Force, Fielded, Fielded]]]:
        """By faction: each unit with its force, and what it is to become."""
        given = ordered_units(self.state.position.forces, self.state.unit_orders.values())
        refits = ((force, unit, order.refit) for force, unit, order in given if order.refit)
        return grouped(refits, lambda refit: refit[0].faction)

    @cached_property
    def _acting(self) -> dict[Hex, list[tuple[Force, Order]]]:
        """By the hex in which they act."""
        acting: dict[Hex, list[tuple[Force, Order]]] = {}
        for force in map(self.placed, self.state.position.forces):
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


@memoised
def plans_of(state: GameState) -> Plans:
    """The same for all who ask about this state."""
    return Plans(state)


def upkeep_obstacle(recruits: Sequence[Fielded], left: int | float) -> Refusal | None:
    cost = total(unit.points for unit in recruits)
    if left <= 0:
        return Refusal("upkeep", N_("The faction has no upkeep left for a muster (C36)."))
    if cost > left:
        message = N_("The recruits take {cost} points of upkeep, and {left} are left (C36).")
        return Refusal("upkeep", message, cost=cost, left=left)
    return None
