"""What the chat's menu of orders offers. A force is named by its `short_id`, as buttons have it."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from club.buttons import short_id
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.names import Names
from club.campaigns.text.receipts import ForceReceipt, receipt
from club.campaigns.usecases.map import pictures
from club.campaigns.usecases.moves import paths
from club.campaigns.usecases.moves.paths import ActionChoice, Plot, Reach
from club.campaigns.usecases.visit import Visit
from club.campaigns.views import orders
from club.campaigns.views.orders import OrderList
from club.campaigns.views.permissions import NOT_COMMANDED, check_orders_open, commanded
from club.campaigns.views.picture import CloseUp, present
from club.campaigns.views.secrecy import Viewer
from rules.campaign import legality, reach
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.campaign.missions import GARRISON
from rules.campaign.orders import Action, Order
from rules.campaign.plans import Plans, plans_of
from rules.campaign.reach import OfferedPath
from rules.refusals import Missing
from rules.value import Value
from rules.words import Refusal

MOST_DETOURS = 24


class ForceMenu(Value):
    receipt: ForceReceipt
    commander: int
    index: int  # Among that commander's forces.
    at: Hex  # Where its order starts from.
    order: Order | None  # The one that will run.
    has_order: bool  # Even one that is no longer legal.
    latecomer: bool  # C5: it can only go back.
    reach: Reach
    plot: Plot  # What it can do where its order ends.
    targets: dict[str, str]  # C23: the names of the factions that it can tail there.
    detours: dict[Hex, OfferedPath]  # Other ways to the same end, by a hex that each passes.
    places: dict[Hex, str]
    enemies: frozenset[Hex]  # As far as the viewer knows.
    close_up: CloseUp

    @property
    def end(self) -> Hex:
        return self.order.end(self.at) if self.order else self.at


async def order_list(visit: Visit, player: int | None) -> OrderList:
    return orders.order_list(*await visit.open(), player, visit.say)


async def close_up_of(visit: Visit, ids: Collection[str]) -> CloseUp | None:
    """Of those among these forces that the viewer lists, if any."""
    campaign, viewer = await visit.open()
    armies = orders.forces_by_commander(campaign, viewer).values()
    forces = [force for army in armies for force in army if force.id in ids]
    return await _close_up(visit, campaign, viewer, forces) if forces else None


async def force_menu(visit: Visit, short: str, week: int | None) -> ForceMenu:
    campaign, viewer, force = await open_force(visit, short, week)
    plans, names = plans_of(campaign.on_map), Names.of(campaign)
    placed, order = plans.placed(force), plans.standing(force)
    move = order or Order(force=force.id)
    plot = paths.plot_for(placed, OfferedPath(mode=move.mode, path=move.path), plans, visit.say)
    within = paths.reach_for(placed, plans, visit.say)
    shown = await _close_up(visit, campaign, viewer, [force])
    known, side = shown.scene.known, plans.state.position.side(force.faction)
    commander = orders.commander_of(campaign, viewer, force)
    return ForceMenu(
        receipt=receipt(force, plans, names, visit.say),
        commander=commander,
        index=orders.forces_by_commander(campaign, viewer)[commander].index(force),
        at=placed.at,
        order=order,
        has_order=force.id in plans.state.orders,
        latecomer=force.id in plans.locked,
        reach=within,
        plot=plot.but(actions=[each for each in plot.actions if _is_useful(each, placed, move)]),
        targets={id: names.faction(id, visit.say) for id in plot.targets},
        detours=dict(sorted(_detours(placed, move, within, plans), key=_length)[:MOST_DETOURS]),
        places={hex: place.name for hex, place in known.board.places.items() if place.name},
        enemies=frozenset(c.at for c in known.contacts if c.faction not in side),
        close_up=shown.but(selected=placed.at),
    )


async def open_force(visit: Visit, short: str, week: int | None) -> tuple[Campaign, Viewer, Force]:
    """Another's force and one that is gone are refused alike (C37)."""
    campaign, viewer = await visit.open()
    for force in campaign.on_map.position.forces:
        if short_id(force.id) == short and force.faction != GARRISON:
            commanded(campaign, viewer, force.id)
            check_orders_open(campaign, viewer, week)
            return campaign, viewer, force
    raise Missing(NOT_COMMANDED)


async def _close_up(
    visit: Visit, campaign: Campaign, viewer: Viewer, forces: list[Force]
) -> CloseUp:
    scene = await pictures.on_backdrop(visit.club, campaign, present(campaign, viewer))
    return orders.close_up(scene, forces, plans_of(campaign.on_map))


def _is_useful(choice: ActionChoice, force: Force, order: Order) -> bool:
    """C20: any force may be ordered to seize, but only spies need to be."""
    spies = all(unit.spy for unit in force.units)
    return choice.action != Action.SEIZE or spies or choice.action in order.actions


def _detours(
    force: Force, order: Order, within: Reach, plans: Plans
) -> Iterator[tuple[Hex, OfferedPath]]:
    """None for a force that passes over everyone, as its way changes nothing (C14)."""
    rules, ground = plans.state.rules, plans.ground(force)
    if not order.path or legality.pace(force, order.mode, rules).overhead:
        return
    for hex in within.routes:
        with suppress(Refusal):
            way = reach.plot(force, [hex, order.path[-1]], None, ground, rules)
            doubles_back = len({force.at, *way.path}) <= len(way.path)
            if hex not in order.path and not doubles_back:
                yield hex, way


def _length(detour: tuple[Hex, OfferedPath]) -> int:
    return len(detour[1].path)
