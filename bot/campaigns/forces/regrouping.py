"""Splitting, merging and naming a force (C8), and disbanding its units (C36)."""

from aiogram import Router

from bot.campaigns.callbacks import find, old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.forces import army, force, picking
from bot.campaigns.forces.buttons import (
    DisbandButton,
    MergeForcesButton,
    OpenForceButton,
    RenameForceButton,
    SplitForceButton,
    SplitPickedButton,
    TickUnitButton,
)
from bot.campaigns.forces.common import numbered_name, unit_label
from bot.campaigns.forces.picking import Tickable
from bot.campaigns.labels import clipped, ticked
from bot.campaigns.paging import paged
from bot.campaigns.routing import CampaignRouter
from bot.links import grid
from bot.prompts import ANY_INTERRUPTION
from club.buttons import ForcesButton, short_id
from club.campaigns.usecases.moves import regrouping, unit_orders
from club.campaigns.usecases.moves.regrouping import MergeRequest, SplitRequest
from rules.names import Named
from rules.words import N_

ALL = "all"


async def split(context: CampaignContext, data: SplitForceButton) -> None:
    options = await force.options_of(context, data.force)
    if not options.splits:
        raise old_button()
    units = options.force.units
    begun = picking.begin(context, "split").but(
        title=context.dialog.words(N_("Who leaves “{force}”?"), force=options.force.title),
        force=options.force.id,
        most=len(units) - 1,
        units=tuple(Tickable(id=u.id, name=u.name, models=u.alive, points=u.points) for u in units),
    )
    await picking.show(context, begun)


async def split_picked(context: CampaignContext, data: SplitPickedButton) -> None:
    picked, seen = await picking.load(context, data, "split"), await context.visit.look()
    old = find(seen.known.forces, short_id(picked.force))
    numbered = numbered_name(context, [f for f in seen.known.forces if f.faction == old.faction])
    if not (context.text or data.numbered):
        await context.ask(
            data,
            context.titled(N_("Write the new force’s name, or take this one.")),
            [context.choice(numbered, data.but(numbered=True))],
            back=TickUnitButton(picking=picked.id),
            yields_to=ANY_INTERRUPTION,
        )
        return
    units = frozenset(unit.id for unit in picked.chosen)
    part = SplitRequest(name=context.text or numbered, units=units)
    await regrouping.split(picking.visit_once(context, picked), old.id, part)
    player = (await force.options_of(context, short_id(old.id))).player
    await army.show(context, ForcesButton(player=player))


async def merge(context: CampaignContext, data: MergeForcesButton) -> None:
    context.check_week(data.week)
    options, opens = await force.options_of(context, data.force), OpenForceButton(force=data.force)
    if not options.merges:
        raise old_button()
    if data.other:
        joining = options.merges if data.other == ALL else [find(options.merges, data.other)]
        request = MergeRequest(forces=[each.id for each in joining])
        await regrouping.merge(context.visit, options.force.id, request)
        await force.show(context, opens)
        return
    others, turns = paged(context, options.merges, data.page, lambda to: data.but(page=to))
    buttons = [
        context.choice(f"{clipped(each.title)} · {each.points}", data.but(other=short_id(each.id)))
        for each in others
    ]
    if len(options.merges) > 1:
        buttons.append(context.button(N_("All of them"), data.but(other=ALL)))
    line = N_("Who joins “{force}”? Whoever joins loses their own order.")
    html = context.titled(line, force=options.force.title)
    await context.dialog.show(html, *grid(buttons, 1), turns, context.back_to(opens))


async def rename(context: CampaignContext, data: RenameForceButton) -> None:
    old, opens = (await force.options_of(context, data.force)).force, OpenForceButton(**dict(data))
    if not context.text:
        html = context.titled(N_("Write a new name for “{force}”."), force=old.title)
        await context.ask(data, html, back=opens, yields_to=ANY_INTERRUPTION)
        return
    await regrouping.rename(context.visit, old.id, Named(name=context.text))
    await force.show(context, opens)


async def disband(context: CampaignContext, data: DisbandButton) -> None:
    context.check_week(data.week)
    options = await force.options_of(context, data.force)
    if data.unit:
        order = unit_orders.disband if data.on else unit_orders.take_back
        await order(context.visit, find(options.force.units, data.unit).id, data.week)
        options = await force.options_of(context, data.force)
    free = [unit for unit in options.force.units if unit.id in options.disbands]
    units, turns = paged(context, free, data.page, lambda to: data.but(page=to, unit=""))
    buttons = [
        context.choice(
            ticked(unit_label(unit.name, unit.alive, unit.points), unit.id in options.disbanding),
            data.but(unit=short_id(unit.id), on=unit.id not in options.disbanding),
        )
        for unit in units
    ]
    line = N_(
        "Tick the units of “{force}” to disband. They serve out this turn, and then free "
        "their upkeep. Until the deadline you can untick them."
    )
    await context.dialog.show(
        context.titled(line, force=options.force.title),
        *grid(buttons, 1),
        turns,
        context.back_to(OpenForceButton(force=data.force)),
    )


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.button(SplitForceButton, split)
    router.button(SplitPickedButton, split_picked)
    router.button(MergeForcesButton, merge)
    router.button(RenameForceButton, rename)
    router.button(DisbandButton, disband)
    return router
