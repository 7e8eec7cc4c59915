"""One force on the map: its units and order, and what may be done with it."""

from aiogram import Router

from bot.campaigns.callbacks import find
from bot.campaigns.context import CampaignContext
from bot.campaigns.forces.buttons import (
    CancelMusterButton,
    DisbandButton,
    MergeForcesButton,
    OpenForceButton,
    RenameForceButton,
    SplitForceButton,
)
from bot.campaigns.forces.common import MOST_UNITS_SHOWN
from bot.campaigns.paging import paged
from bot.campaigns.routing import CampaignRouter
from bot.links import grid
from club.buttons import CampaignButton, ForcesButton, MusterButton
from club.campaigns.usecases.armies import army
from club.campaigns.views.force_options import ForceOptions
from rules.movement import MOVEMENT_NAMES
from rules.words import N_


async def options_of(context: CampaignContext, short: str) -> ForceOptions:
    force = find((await context.visit.look()).known.forces, short)
    return await army.options(context.visit, force.id)


async def show(context: CampaignContext, data: OpenForceButton) -> None:
    options, short, week = await options_of(context, data.force), data.force, context.campaign.week
    units, turns = paged(
        context, options.force.units, data.page, lambda to: data.but(page=to), MOST_UNITS_SHOWN
    )
    offered: list[tuple[object, str, CampaignButton]] = [
        (options.splits, N_("Split"), SplitForceButton(force=short)),
        (options.merges, N_("Merge"), MergeForcesButton(week=week, force=short)),
        (options.muster, N_("Muster"), MusterButton(force=short)),
        (options.mustering, N_("Call off the muster"), CancelMusterButton(week=week, force=short)),
        (options.open, N_("Rename"), RenameForceButton(force=short)),
        (options.disbands, N_("Disband units"), DisbandButton(week=week, force=short)),
    ]
    types = {type: context.dialog.words(name) for type, name in MOVEMENT_NAMES.items()}
    await context.dialog.show(
        context.page("forces/force", options=options, units=units, types=types),
        turns,
        *grid([context.button(label, button) for legal, label, button in offered if legal]),
        context.back_to(ForcesButton(player=options.player)),
    )


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.button(OpenForceButton, show)
    return router
