"""Each force takes its order, or holds (C3, C12)."""

from collections.abc import Iterable

from rules.campaign.events import Kind, Phrase
from rules.campaign.legality import check_order
from rules.campaign.orders import Order
from rules.campaign.phases.theatre import Piece, Theatre
from rules.words import N_, Refusal


def hand_out(theatre: Theatre, orders: Iterable[Order]) -> None:
    """An order for a force that is no longer on the map counts as no order."""
    given, locked = _by_force(orders), theatre.before.locked()
    for force in sorted(theatre.before.forces, key=lambda force: force.id):
        hold = Order(force=force.id)
        piece = Piece(force, theatre.side(force.faction), hold, engaged=force.id in locked)
        theatre.pieces.append(piece)
        if order := given.get(force.id):
            try:
                check_order(order, force, theatre.board, theatre.rules, locked=piece.engaged)
            except Refusal as refusal:
                theatre.tell(piece, Kind.REFUSED, "C12", why=Phrase.of(refusal))
            else:
                piece.order = order


def _by_force(orders: Iterable[Order]) -> dict[str, Order]:
    given: dict[str, Order] = {}
    for order in orders:
        if order.force in given:
            message = N_("Force {force} has two orders, and may have one at most (C8).")
            raise Refusal("two_orders", message, force=order.force)
        given[order.force] = order
    return given
