"""The second screen: where a force goes. A tap on a hex saves the order."""

from typing import Any

from bot.campaigns.context import CampaignContext
from bot.campaigns.labels import ticked
from bot.campaigns.orders import actions, force_list, hex_buttons, menu
from bot.campaigns.orders.buttons import (
    ActionsButton,
    ClearOrderButton,
    DetoursButton,
    ForceOrderButton,
    GoToButton,
    HexesButton,
    PrepareButton,
)
from bot.links import Row
from club.buttons import OrdersButton
from club.campaigns.usecases.moves import order_menu, order_steps
from club.campaigns.usecases.moves.order_menu import ForceMenu
from club.campaigns.views.picture import CloseUp
from rules.campaign.hexes import Hex
from rules.campaign.reach import OfferedPath
from rules.movement import Mode
from rules.words import N_


async def show_hexes(context: CampaignContext, data: HexesButton) -> None:
    force = await order_menu.force_menu(context.visit, data.force, data.week)
    every = HexesButton(week=context.campaign.week, force=data.force)
    rows = hex_buttons.reach_rows(context, force, data)
    if (data.first, data.last) == (every.first, every.last):
        to_list = OrdersButton(player=force.commander, page=force_list.page_of(force))
        back = context.back_to(to_list)
        clear = context.button(N_("Clear the order"), ClearOrderButton(**_named(every)))
        rows = [
            _stay_row(context, force, every),
            *rows,
            [*back, clear] if force.has_order else back,
        ]
    else:
        rows = [*rows, context.back_to(every)]
    modes = {way.mode for way in force.reach.routes.values()}
    html = menu.caption(context, "order_hexes", force=force, modes=modes)
    await menu.show(context, _marked(force, force.reach.routes), html, *rows)


async def show_detours(context: CampaignContext, data: DetoursButton) -> None:
    force = await order_menu.force_menu(context.visit, data.force, data.week)
    asks = context.dialog.words(N_("Through which hex should it go?"))
    html = menu.caption(context, "order", force=force, lines=[asks])
    back = context.back_to(ActionsButton(**_named(data)))
    rows = hex_buttons.detour_rows(context, force)
    await menu.show(context, _marked(force, force.detours), html, *rows, back)


async def go_to(context: CampaignContext, data: GoToButton) -> None:
    visit = context.visit
    dropped = await order_steps.move(visit, data.force, data.week, data.to, data.via)
    force = await order_menu.force_menu(visit, data.force, data.week)
    await actions.show(context, force, dropped=dropped)


async def prepare(context: CampaignContext, data: PrepareButton) -> None:
    await order_steps.prepare(context.visit, data.force, data.week)
    await _back_to_list(context, data)


async def clear(context: CampaignContext, data: ClearOrderButton) -> None:
    await order_steps.cancel(context.visit, data.force, data.week)
    await _back_to_list(context, data)


async def _back_to_list(context: CampaignContext, data: ForceOrderButton) -> None:
    force = await order_menu.force_menu(context.visit, data.force, data.week)
    await force_list.show(context, force.commander, force_list.page_of(force))


def _stay_row(context: CampaignContext, force: ForceMenu, data: ForceOrderButton) -> Row:
    if force.latecomer:
        return []
    words, stays = context.dialog.words, force.order and not force.order.path
    mode = force.order.mode if force.order and stays else None
    stay = ticked(words(N_("Stay at {hex}"), hex=force.at), mode is Mode.NORMAL)
    row = [context.choice(stay, GoToButton(**_named(data), to=force.at))]
    if Mode.PREPARE in force.reach.modes:
        label = ticked(words(N_("Prepare a leap")), mode is Mode.PREPARE)
        row.append(context.choice(label, PrepareButton(**_named(data))))
    return row


def _marked(force: ForceMenu, routes: dict[Hex, OfferedPath]) -> CloseUp:
    reach = {hex: way.mode for hex, way in routes.items()}
    return force.close_up.but(around=(*force.close_up.around, *reach), reach=reach)


def _named(data: ForceOrderButton) -> dict[str, Any]:
    return {"week": data.week, "force": data.force}
