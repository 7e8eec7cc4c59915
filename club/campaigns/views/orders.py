"""The forces that a viewer gives orders to, by player, with what each will do."""

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.names import Names
from club.campaigns.model.seats import is_seat
from club.campaigns.text.receipts import ForceReceipt, receipt
from club.campaigns.views.musters import MusterView, muster_views
from club.campaigns.views.permissions import NOT_COMMANDED, obeys, why_orders_closed
from club.campaigns.views.picture import CloseUp, MapPicture, OrderedPath
from club.campaigns.views.secrecy import Viewer, knows
from club.context import Say
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.campaign.missions import GARRISON
from rules.campaign.plans import Plans, plans_of
from rules.grouping import grouped
from rules.refusals import Missing
from rules.value import Value
from rules.words import N_

NO_PLAYER = 0  # Stands for the commander of a faction that has no players.


class Commander(Value):
    id: int
    name: str
    seat: bool
    forces: int
    unordered: int


class ListedForce(ForceReceipt):
    at: Hex  # Where its order starts from.
    orderable: bool


class OrderList(Value):
    commanders: list[Commander]  # All whose forces the viewer may list.
    shown: Commander | None  # None while there are several to choose from, or no forces at all.
    forces: list[ListedForce]
    musters: list[MusterView]  # C27: of a faction that has no force left.
    closed: str | None  # Why no order can be given now.


def forces_by_commander(campaign: Campaign, viewer: Viewer) -> dict[int, list[Force]]:
    """Their own come first, even once locked, and then the seats'."""
    listed = (
        force
        for force in campaign.on_map.position.forces
        if force.faction != GARRISON and knows(viewer, force.faction)
        if viewer.person in campaign.commanders(force) or obeys(campaign, force, viewer)
    )
    forces = grouped(listed, lambda force: commander_of(campaign, viewer, force))
    in_order = sorted(forces, key=lambda id: (id != viewer.person, not is_seat(id)))
    return {id: forces[id] for id in in_order}


def commander_of(campaign: Campaign, viewer: Viewer, force: Force) -> int:
    commanders = campaign.commanders(force)
    return viewer.person if viewer.person in commanders else next(iter(commanders), NO_PLAYER)


def order_list(campaign: Campaign, viewer: Viewer, player: int | None, say: Say) -> OrderList:
    plans, names = plans_of(campaign.on_map), Names.of(campaign)
    armies = forces_by_commander(campaign, viewer)
    commanders = {id: _commander(campaign, id, armies[id], say) for id in armies}
    if not (viewer.master or player in (None, viewer.person)):
        raise Missing(NOT_COMMANDED)
    if player is None and len(armies) == 1:
        [player] = armies
    shown = None if player is None else commanders.get(player)
    closed = why_orders_closed(campaign, viewer)
    forces = [
        ListedForce(
            **dict(receipt(force, plans, names, say)),
            at=plans.placed(force).at,
            orderable=not closed and obeys(campaign, force, viewer) and _can_move(force, plans),
        )
        for force in (armies[shown.id] if shown else ())
    ]
    own = [viewer.faction] if viewer.faction and player in (None, viewer.person) else []
    return OrderList(
        commanders=list(commanders.values()),
        shown=shown,
        forces=forces,
        musters=muster_views(plans, own, say),
        closed=say(closed.message, **closed.facts) if closed else None,
    )


def close_up(scene: MapPicture, forces: list[Force], plans: Plans) -> CloseUp:
    """These forces where their orders start (C5), and the paths that they will take."""
    placed = {force.id: plans.placed(force) for force in forces}
    paths = tuple(
        OrderedPath(faction=force.faction, mode=order.mode, hexes=(force.at, *order.path))
        for force in placed.values()
        if (order := plans.standing(force)) and order.path
    )
    known = scene.known.but(forces=tuple(placed.get(f.id, f) for f in scene.known.forces))
    around = {force.at for force in placed.values()}.union(*(path.hexes for path in paths))
    return CloseUp(scene=scene.but(known=known), around=tuple(sorted(around)), paths=paths)


def _can_move(force: Force, plans: Plans) -> bool:
    """C5: a battle holds its forces, but a latecomer may go back."""
    return force.id not in plans.locked or (force.id in plans.waiting and bool(force.came_from))


def _commander(campaign: Campaign, id: int, forces: list[Force], say: Say) -> Commander:
    return Commander(
        id=id,
        name=say(N_("No player")) if id == NO_PLAYER else campaign.person(id).name,
        seat=is_seat(id),
        forces=len(forces),
        unordered=sum(map(plans_of(campaign.on_map).lacks_order, forces)),
    )
