"""Turns what was typed into orders, and refuses the illegal ones with their reasons (C12)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from rules.campaign import reach
from rules.campaign.forces import Force
from rules.campaign.game_state import GameState
from rules.campaign.orders import Action, Order
from rules.campaign.plans import Plans
from rules.campaign.typed_orders.deeds import TypedDeed
from rules.campaign.typed_orders.lines import TypedLine, read_lines
from rules.campaign.typed_orders.sentences import Writer
from rules.campaign.typed_orders.terms import Lexicon, Owner
from rules.campaign.typed_orders.vocabulary import Sense
from rules.grouping import grouped
from rules.words import N_, Refusal

MOST_TRIED = 10
TWO_ORDERS = N_("“{force}” has two orders, and a force takes one at most (C8).")
ELSEWHERE = N_("The force stands at {hex}, not at {start}.")


@dataclass(frozen=True)
class ReadOrder:
    line: str
    force: Force
    outcome: Order | Refusal

    @property
    def plain(self) -> bool:
        """Not like “Scouts” or «Главные силы 1500», which may as well be from an army list."""
        off_map = isinstance(self.outcome, Refusal) and self.outcome.code == "off_map"
        return len(self.line.split()) > 1 and not off_map


@dataclass(frozen=True)
class ReadOrders:
    read: list[ReadOrder]
    unread: list[str]
    attempted: bool = False  # A line that was not read names a force, a hex or an action.

    @property
    def legal(self) -> dict[str, Order]:
        return {r.force.id: r.outcome for r in self.read if isinstance(r.outcome, Order)}

    @property
    def left_over(self) -> list[str]:
        """The lines that give no order, or not all of theirs."""
        refused = (each.line for each in self.read if isinstance(each.outcome, Refusal))
        return [*dict.fromkeys(refused), *self.unread]


def read_orders(
    text: str, state: GameState, writer: Writer, owners: Sequence[Owner] = ()
) -> ReadOrders:
    """It looks at no force but the writer's, so nothing in the result is another's secret (C37)."""
    plans, obeying = Plans(state), writer.own | writer.others
    forces = {force.id: force for force in state.position.forces if force.id in obeying}
    owners = [replace(owner, forces=owner.forces & obeying) for owner in owners]
    lexicon = Lexicon(
        [plans.placed(force) for force in forces.values()], owners, state.position.board
    )
    lines = list(read_lines(text, writer, lexicon))
    read = [
        ReadOrder(line, forces[id], _outcome(deed, forces[id], plans))
        for line, id, deed in _for_each_force(lines, lexicon, plans)
    ]
    unread = [line.text for line in lines if not line.orders]
    attempted = any(
        lexicon.forces_named(line) or lexicon.has_deed(line) for line in unread[:MOST_TRIED]
    )
    return ReadOrders(_checked_together(_one_each(read), state), unread, attempted)


def _for_each_force(
    lines: Sequence[TypedLine], lexicon: Lexicon, plans: Plans
) -> Iterator[tuple[str, str, TypedDeed]]:
    """“All” and “the rest” leave out the forces that the text names, even in a line not read."""
    named = {id for line in lines for o in line.orders if not o.group for id in o.forces}
    named = named.union(*(lexicon.forces_named(line.text) for line in lines if not line.orders))
    spared = named | plans.locked
    for order, text in {order: line.text for line in lines for order in line.orders}.items():
        ids = order.forces - spared if order.group else order.forces
        if order.group is Sense.REST and named.isdisjoint(order.forces):
            ids = frozenset(id for id in ids if plans.lacks_order(lexicon.forces[id]))
        yield from ((text, id, order.deed) for id in lexicon.forces if id in ids)


def _outcome(deed: TypedDeed, force: Force, plans: Plans) -> Order | Refusal:
    force, rules = plans.placed(force), plans.state.rules
    if deed.start and force.at not in deed.start:
        return Refusal("elsewhere", ELSEWHERE, hex=force.at, start=min(deed.start))
    try:
        way = reach.plot(force, deed.stops, deed.mode, plans.ground(force), rules)
    except Refusal as refusal:
        return refusal
    action, *more = deed.actions or [None]
    order = Order(force=force.id, **dict(way), action=action, more=more, text=deed.text)
    if Action.TAIL in deed.actions:
        seen = plans.tail_targets(force, order.end(force.at))
        order = order.but(target=deed.target or (seen[0] if len(seen) == 1 else None))
    if Action.MUSTER in deed.actions and (before := plans.state.orders.get(force.id)):
        order = order.but(recruits=before.recruits)
    return plans.written(order)


def _one_each(read: Sequence[ReadOrder]) -> list[ReadOrder]:
    """C8: of two different orders neither counts, whichever came last."""
    kept = []
    for same in grouped(read, lambda each: each.force.id).values():
        if all(each.outcome == same[0].outcome for each in same):
            kept.append(same[0])
        else:
            refusal = Refusal("two_orders", TWO_ORDERS, force=same[0].force.title)
            kept += [replace(each, outcome=refusal) for each in same]
    return kept


def _checked_together(read: list[ReadOrder], state: GameState) -> list[ReadOrder]:
    """One force's muster may rest on another's capture (C27), so a refusal can bring another."""
    while refusals := _refusals(read, state):
        read = [replace(each, outcome=refusals.get(each.force.id, each.outcome)) for each in read]
    return read


def _refusals(read: list[ReadOrder], state: GameState) -> Mapping[str, Refusal]:
    legal = ReadOrders(read, []).legal
    plans = Plans(state.but(orders=state.orders | legal))
    forces = (each.force for each in read if each.force.id in legal)
    return {f.id: refusal for f in forces if (refusal := plans.why_not(legal[f.id], f))}
