"""A muster: by a force where its order ends, or by a faction that has no force left (C27)."""

from aiogram import Router

from bot.campaigns.callbacks import find, old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.forces import army, force, lists, picking
from bot.campaigns.forces.buttons import (
    CancelMusterAtButton,
    CancelMusterButton,
    MusterAtButton,
    MusterPickedButton,
    OpenForceButton,
)
from bot.campaigns.forces.common import hex_name, player_in
from bot.campaigns.forces.picking import Picking
from bot.campaigns.routing import CampaignRouter
from club.buttons import ForcesButton, MusterButton, short_id
from club.campaigns.usecases.moves import musters
from club.campaigns.usecases.moves.musters import MusterRequest
from club.campaigns.views.map import MapView
from rules.campaign.hexes import Hex
from rules.campaign.orders import MOST_RECRUITS
from rules.words import N_, Refusal


async def choose(context: CampaignContext, data: MusterButton) -> None:
    options = await force.options_of(context, data.force)
    if options.no_muster:
        raise Refusal("muster", N_("It cannot muster. {reason}"), reason=options.no_muster)
    if not (option := options.muster):
        raise old_button()
    begun = _begin(context, await context.visit.look(), option.at, option.upkeep_left)
    if option.replaces_action:
        warning = context.dialog.words(N_("It takes the place of the force’s action."))
        begun = begun.but(title=f"{begun.title}. {warning}")
    await lists.choose(context, begun.but(force=options.force.id))


async def choose_at(context: CampaignContext, data: MusterAtButton) -> None:
    seen = await context.visit.look()
    faction = find(seen.factions, data.faction).id
    muster = next((each for each in seen.musters if each.faction == faction), None)
    if not (muster and data.at in muster.places):
        raise old_button()
    begun = _begin(context, seen, data.at, muster.upkeep_left)
    await lists.choose(context, begun.but(faction=faction, player=player_in(seen, faction)))


async def order(context: CampaignContext, data: MusterPickedButton) -> None:
    picked = await picking.load(context, data, "muster")
    visit = picking.visit_once(context, picked)
    if picked.force:
        await musters.add_to_order(visit, picked.force, picked.picks, picked.week)
        await force.show(context, OpenForceButton(force=short_id(picked.force)))
        return
    request = MusterRequest(at=picked.at, recruits=picked.picks, week=picked.week)
    await musters.order(visit, request, picked.faction)
    await army.show(context, ForcesButton(player=picked.player))


async def cancel(context: CampaignContext, data: CancelMusterButton) -> None:
    context.check_week(data.week)
    options = await force.options_of(context, data.force)
    await musters.take_from_order(context.visit, options.force.id, data.week)
    await force.show(context, OpenForceButton(force=data.force))


async def cancel_at(context: CampaignContext, data: CancelMusterAtButton) -> None:
    context.check_week(data.week)
    faction = find(context.campaign.factions, data.faction).id
    seen = await musters.cancel(context.visit, data.week, faction)
    await army.show(context, ForcesButton(player=player_in(seen, faction)))


def _begin(context: CampaignContext, seen: MapView, at: Hex, upkeep_left: float) -> Picking:
    return picking.begin(context, "muster").but(
        title=context.dialog.words(N_("Muster in {hex}"), hex=hex_name(context, seen, at)),
        at=at,
        base=seen.known.board.places[at].kind,
        upkeep_left=upkeep_left,
        most=MOST_RECRUITS,
    )


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.button(MusterButton, choose)
    router.button(MusterAtButton, choose_at)
    router.button(MusterPickedButton, order)
    router.button(CancelMusterButton, cancel)
    router.button(CancelMusterAtButton, cancel_at)
    return router
