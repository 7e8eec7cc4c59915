"""The first screen: one player's forces with their orders or, for a master, whose to show."""

from bot.campaigns.callbacks import button_prompt
from bot.campaigns.context import CampaignContext
from bot.campaigns.labels import clipped, ticked
from bot.campaigns.orders import menu
from bot.campaigns.orders.buttons import (
    HexesButton,
    HoldRestButton,
    OrdersReadyButton,
    RivalsButton,
)
from bot.campaigns.paging import paged
from bot.links import Row, grid
from bot.prompts import expect_answer
from bot.why import why_row
from club.buttons import ForcesButton, MoveButton, OpenCampaignButton, OrdersButton, short_id
from club.campaigns.usecases.moves import order_menu, order_steps
from club.campaigns.usecases.moves.order_menu import ForceMenu
from club.campaigns.usecases.turns import autopilot
from club.campaigns.usecases.turns.autopilot import ReadyRequest
from club.campaigns.views.orders import OrderList
from rules.words import N_

FORCES_A_PAGE, PLAYERS_A_PAGE = 6, 20


async def on_command(context: CampaignContext) -> None:
    """After a bare /move the next text is the move, as on a paper map."""
    campaign = context.campaign
    if campaign.me and not campaign.closed:
        prompt = button_prompt(campaign.id, MoveButton(week=campaign.week))
        await expect_answer(context.dialog, prompt.but(yields_to=("question",)))
    await show(context)


async def on_button(context: CampaignContext, data: OrdersButton) -> None:
    """It changes nothing, so last week's opens this week's orders."""
    if data.player in _sealed_rivals(context):
        await open_rivals(context, RivalsButton())
    else:
        await show(context, data.player, data.page or 0)


async def open_rivals(context: CampaignContext, data: RivalsButton) -> None:
    if data.confirmed:
        await context.visit.unseal(data.week)
        await show(await context.renewed())
        return
    warning = N_(
        "You play too, and the rivals’ forces are secret. "
        "Once you look, your own orders cannot change this week, and the journal says so."
    )
    sure = RivalsButton(week=context.campaign.week, confirmed=True)
    back = context.back_to(OrdersButton())
    lock = context.button(N_("Lock my orders and look"), sure)
    await context.dialog.show(context.titled(warning), back, [lock])


async def hold_the_rest(context: CampaignContext, data: HoldRestButton) -> None:
    await order_steps.hold_the_rest(context.visit, data.week, data.player)
    await show(context, data.player)


async def say_ready(context: CampaignContext, data: OrdersReadyButton) -> None:
    await autopilot.say_ready(context.visit, ReadyRequest(week=data.week, ready=data.on))
    await show(await context.renewed())


def page_of(force: ForceMenu) -> int:
    return force.index // FORCES_A_PAGE


async def show(context: CampaignContext, player: int | None = None, page: int = 0) -> None:
    visit = context.visit
    listed = await order_menu.order_list(visit, player)
    if listed.commanders and not listed.shown:
        await _show_commanders(context, listed, page)
        return
    forces, turns = paged(
        context, listed.forces, page, lambda to: OrdersButton(player=player, page=to), FORCES_A_PAGE
    )
    campaign = context.campaign
    picks = [
        context.choice(
            ticked(f"{clipped(each.name)} · {each.at}", each.ordered),
            HexesButton(week=campaign.week, force=short_id(each.force)),
        )
        for each in forces
        if each.orderable
    ]
    own = campaign.me if not listed.shown or listed.shown.id == visit.actor.id else None
    note = own.sheet.move.text.strip() if own and own.sheet.move else ""
    html = menu.caption(context, "orders", listed=listed, forces=forces, own=own, note=note)
    # The picture cannot be taken off this message, so another menu is a new one.
    back = OrdersButton() if len(listed.commanders) > 1 else OpenCampaignButton()
    await menu.show(
        context,
        await order_menu.close_up_of(visit, [each.force for each in forces]),
        html,
        *grid(picks, 1),
        turns,
        _hold_row(context, listed),
        *(_own_rows(context, listed) if own and not listed.closed else []),
        _rivals_row(context),
        [
            context.button(N_("Back"), back, replaces=False),
            *why_row(context.dialog.language, (each.rule for each in forces), campaign.id),
        ],
    )


async def _show_commanders(context: CampaignContext, listed: OrderList, page: int) -> None:
    commanders, turns = paged(
        context, listed.commanders, page, lambda to: OrdersButton(page=to), PLAYERS_A_PAGE
    )
    picks = [
        context.choice(
            ticked(
                f"{clipped(each.name)} · {each.forces - each.unordered}/{each.forces}",
                not each.unordered,
            ),
            OrdersButton(player=each.id),
        )
        for each in commanders
    ]
    html = context.titled(N_("Whose forces? The numbers say how many have an order."))
    await context.dialog.show(html, *grid(picks), turns, _rivals_row(context), context.back)


def _sealed_rivals(context: CampaignContext) -> list[int]:
    """Those whom a master who plays could give orders for, once their own were locked (C37)."""
    campaign = context.campaign
    if not (campaign.desk and campaign.desk.sealed and campaign.me):
        return []
    rivals = (row for row in campaign.desk.rows if row.faction not in (None, campaign.me.faction))
    return [row.id for row in rivals if row.seat or campaign.closed]


def _rivals_row(context: CampaignContext) -> Row:
    rivals = context.button(N_("The rivals’ forces"), RivalsButton())
    return [rivals] if _sealed_rivals(context) else []


def _hold_row(context: CampaignContext, listed: OrderList) -> Row:
    if not (listed.shown and any(each.orderable and not each.ordered for each in listed.forces)):
        return []
    begun = listed.shown.unordered < listed.shown.forces
    hold = HoldRestButton(week=context.campaign.week, player=listed.shown.id)
    return [context.button(N_("The rest hold") if begun else N_("All hold"), hold)]


def _own_rows(context: CampaignContext, listed: OrderList) -> list[Row]:
    campaign = context.campaign
    if not campaign.me or campaign.me.locked:
        return []
    rows = [[context.button(N_("Note to the master"), MoveButton(week=campaign.week))]]
    if listed.musters or not listed.forces:
        rows.insert(0, [context.button(N_("My forces"), ForcesButton(), replaces=False)])
    if (ready := campaign.me.ready) is not None:
        label = N_("✓ I am ready") if ready else N_("I am ready")
        rows[-1].append(context.button(label, OrdersReadyButton(on=not ready, week=campaign.week)))
    return rows
