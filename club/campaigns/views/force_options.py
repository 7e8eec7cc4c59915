"""What may be done with one force, besides moving it: regrouping (C8), a muster (C27, C36)."""

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.names import Names
from club.campaigns.text.receipts import receipt
from club.campaigns.views.orders import commander_of
from club.campaigns.views.permissions import obeys, why_orders_closed
from club.campaigns.views.secrecy import Viewer, knows
from club.context import Say
from rules.campaign.board import PlaceKind
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.campaign.mustering import with_muster
from rules.campaign.orders import Action
from rules.campaign.plans import Plans, plans_of
from rules.campaign.unit_orders import ordered_units
from rules.refusals import Missing
from rules.value import Value
from rules.words import Refusal


class MusterOption(Value):
    at: Hex  # Where the force's order ends.
    base: PlaceKind
    upkeep_left: int | float
    replaces_action: bool


class ForceOptions(Value):
    force: Force
    player: int | None  # In whose army it is.
    where: str
    order: str  # In words.
    open: bool = False  # Whether the viewer may change it now. If not, the rest is empty.
    splits: bool = False
    merges: list[Force] = []
    disbands: list[str] = []  # Units that could be,
    disbanding: list[str] = []  # and those that are ordered to.
    muster: MusterOption | None = None
    no_muster: str = ""  # Why not.
    mustering: bool = False


def force_options(campaign: Campaign, viewer: Viewer, id: str, say: Say) -> ForceOptions:
    war, names = campaign.on_map, Names.of(campaign)
    force = next((f for f in war.position.forces if f.id == id and knows(viewer, f.faction)), None)
    if force is None:
        raise Missing
    plans, commanders = plans_of(war), campaign.commanders(force)
    shown = ForceOptions(
        force=force,
        player=commander_of(campaign, viewer, force) if commanders else None,
        where=names.hex(force.at, say),
        order=receipt(force, plans, names, say).text,
    )
    if why_orders_closed(campaign, viewer) or not obeys(campaign, force, viewer):
        return shown
    locked, order = war.position.locked(), plans.standing(force)
    beside = [
        other
        for other in war.position.forces
        if (other.at, other.faction) == (force.at, force.faction)
        and other.id not in {id, *locked}
        and campaign.commanders(other) == commanders
    ]
    unit_orders = ordered_units([force], war.unit_orders.values())
    shown = shown.but(
        open=True,
        splits=id not in locked and len(force.units) > 1,
        merges=[] if id in locked else beside,
        disbands=[unit.id for unit in force.units if not plans.fights(force, unit)],
        disbanding=[unit.id for _, unit, given in unit_orders if not given.refit],
        mustering=bool(order and Action.MUSTER in order.actions),
    )
    try:
        return shown.but(muster=_muster(plans, force))
    except Refusal as refusal:
        return shown.but(no_muster=say(refusal.message, **refusal.facts))


def _muster(plans: Plans, force: Force) -> MusterOption:
    order, standing = with_muster(plans, force), plans.standing(force)
    if refusal := plans.why_not(order, force):
        raise refusal
    at = order.end(plans.placed(force).at)
    return MusterOption(
        at=at,
        base=plans.state.position.board.places[at].kind,
        upkeep_left=plans.upkeep_left(order, force),
        replaces_action=bool(standing and set(standing.actions) - set(order.actions)),
    )
