"""The third screen: what a force does where its path ends."""

from aiogram.types import InlineKeyboardButton

from bot.campaigns.callbacks import find
from bot.campaigns.context import CampaignContext
from bot.campaigns.labels import ticked
from bot.campaigns.orders import force_list, menu
from bot.campaigns.orders.buttons import (
    ActButton,
    ActionsButton,
    DetoursButton,
    HexesButton,
    TailButton,
)
from bot.links import grid
from bot.prompts import ANY_INTERRUPTION
from club.buttons import CampaignButton, MusterButton, OrdersButton, short_id
from club.campaigns.usecases.moves import order_menu, order_steps
from club.campaigns.usecases.moves.order_menu import ForceMenu
from club.campaigns.usecases.moves.order_steps import FREE_TEXT
from club.campaigns.usecases.moves.paths import ActionChoice
from rules.campaign.orders import Action
from rules.words import N_


async def on_button(context: CampaignContext, data: ActionsButton) -> None:
    await show(context, await order_menu.force_menu(context.visit, data.force, data.week))


async def act(context: CampaignContext, data: ActButton) -> None:
    visit, order = context.visit, (data.force, data.week, data.at)
    if not (data.on and data.action):
        await order_steps.drop(visit, *order, data.action)
    elif data.action == Action.TAIL:
        force = await order_menu.force_menu(visit, data.force, data.week)
        if len(force.targets) > 1:
            return await _ask_whom(context, force, data)
        await order_steps.take(visit, *order, data.action, target=next(iter(force.targets), None))
    elif data.action != FREE_TEXT:
        await order_steps.take(visit, *order, data.action)
    elif context.text:
        await order_steps.take(visit, *order, data.action, text=context.text)
    else:
        return await _ask_what(context, data)
    return await _go_on(context, data, done=not data.action)


async def tail(context: CampaignContext, data: TailButton) -> None:
    visit = context.visit
    force = await order_menu.force_menu(visit, data.force, data.week)
    target = find(force.targets, data.target, str)
    await order_steps.take(visit, data.force, data.week, data.at, Action.TAIL, target=target)
    await _go_on(context, data)


async def show(context: CampaignContext, force: ForceMenu, *, dropped: bool = False) -> None:
    words, week, short = context.dialog.words, context.campaign.week, short_id(force.receipt.force)
    taken, most = _taken(force), force.plot.most_actions
    offered = [each for each in force.plot.actions if not each.why_not or each.action in taken]
    lines = [words(N_("An action is dropped: this move rules it out."))] if dropped else []
    if offered and most > 1:
        lines.append(words(N_("Actions: {taken} of {most}"), taken=len(taken), most=most))
    asks = bool(offered) and len(taken) < most
    if force.order:
        lines.append(words(N_("Saved. What does it do there?") if asks else N_("Saved.")))
    idle = N_("No action")
    done = OrdersButton(player=force.commander, page=force_list.page_of(force))
    first = [context.button(idle if offered and not taken else N_("Done"), done)]
    if taken:
        first.append(context.button(idle, ActButton(week=week, force=short, at=force.end)))
    last = context.back_to(HexesButton(week=week, force=short))
    if force.detours:
        last.append(context.button(N_("Another way"), DetoursButton(week=week, force=short)))
    html = menu.caption(context, "order", force=force, lines=lines)
    actions = grid([_action_button(context, force, choice) for choice in offered])
    await menu.show(context, force.close_up, html, first, *actions, last)


async def _go_on(
    context: CampaignContext, data: ActButton | TailButton, *, done: bool = False
) -> None:
    """Back to the list, unless the force has an action left to take."""
    force = await order_menu.force_menu(context.visit, data.force, data.week)
    if done or len(_taken(force)) >= force.plot.most_actions:
        await force_list.show(context, force.commander, force_list.page_of(force))
    else:
        await show(context, force)


async def _ask_whom(context: CampaignContext, force: ForceMenu, data: ActButton) -> None:
    picks = [
        context.choice(
            name, TailButton(week=data.week, force=data.force, at=data.at, target=short_id(id))
        )
        for id, name in force.targets.items()
    ]
    asks = context.dialog.words(N_("Whom should it tail?"))
    html = menu.caption(context, "order", force=force, lines=[asks])
    back = context.back_to(ActionsButton(week=data.week, force=data.force))
    await context.dialog.show(html, *grid(picks), back)


async def _ask_what(context: CampaignContext, data: ActButton) -> None:
    force = await order_menu.force_menu(context.visit, data.force, data.week)
    asks = context.dialog.words(N_("Write what the force does. The master will judge it."))
    html = menu.caption(context, "order", force=force, lines=[asks])
    back = ActionsButton(week=data.week, force=data.force)
    await context.ask(data, html, back=back, yields_to=ANY_INTERRUPTION)


def _taken(force: ForceMenu) -> tuple[str, ...]:
    return force.order.actions if force.order else ()


def _action_button(
    context: CampaignContext, force: ForceMenu, choice: ActionChoice
) -> InlineKeyboardButton:
    short, taken = short_id(force.receipt.force), choice.action in _taken(force)
    data: CampaignButton = ActButton(
        on=not taken, week=context.campaign.week, force=short, at=force.end, action=choice.action
    )
    if choice.action == Action.MUSTER and not choice.why_not:
        data = MusterButton(force=short)
    odds = "" if choice.chance is None else f" {choice.need}+ · {choice.chance:.0%}"
    return context.choice(ticked(choice.name + odds, taken), data)
