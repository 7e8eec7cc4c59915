"""The taps under a preview of typed orders."""

from aiogram import Router

from bot.campaigns.callbacks import campaign_button, old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.hand_in import order_preview
from bot.campaigns.hand_in.order_preview import (
    ConfirmOrdersButton,
    DiscardOrdersButton,
    KeepAsNoteButton,
    ReadOrdersButton,
)
from bot.campaigns.hand_in.papers import show_receipt
from bot.campaigns.routing import CampaignRouter
from bot.links import Row
from club.buttons import MusterButton, WeekButton, short_id
from club.campaigns.usecases.moves import hand_ins, typed_orders
from club.campaigns.usecases.moves.typed_orders import TypedOrdersRequest
from club.campaigns.views.typed_orders import ShownOrder
from rules.refusals import Conflict
from rules.words import N_


async def read(context: CampaignContext) -> None:
    if not context.text:
        raise old_button()
    await order_preview.show(context, context.text, None)


async def confirm(context: CampaignContext, data: ConfirmOrdersButton) -> None:
    try:
        saved = await typed_orders.confirm(context.visit, _typed(context, data), data.stamp)
    except Conflict as refusal:
        if refusal.code != typed_orders.CHANGED:
            raise
        await order_preview.show(context, context.text, data.week, changed=True)
        return
    musters = [_muster_row(context, order) for order in saved.orders]
    if saved.for_others:
        html = context.page("typed_orders", preview=saved, saved=True, changed=False)
        await context.dialog.show(html, *musters)
    else:
        await show_receipt(context, await hand_ins.receipt(context.visit), *musters)


async def keep_as_note(context: CampaignContext, data: KeepAsNoteButton) -> None:
    receipt = await typed_orders.keep_as_note(context.visit, _typed(context, data))
    await show_receipt(context, receipt)


async def discard(context: CampaignContext, data: DiscardOrdersButton) -> None:
    await typed_orders.discard(context.visit, _typed(context, data))
    await context.dialog.show(context.titled(N_("Cancelled. The orders are as they were.")))


def _muster_row(context: CampaignContext, order: ShownOrder) -> Row:
    """A text cannot name recruits."""
    if not order.musters:
        return []
    label = context.dialog.words(N_("Pick recruits: {force}"), force=order.force)
    data = MusterButton(force=short_id(order.musters))
    return [campaign_button(label, data, context.campaign.id, replaces=False)]


def _typed(context: CampaignContext, data: WeekButton) -> TypedOrdersRequest:
    if not context.text or data.week is None:
        raise old_button()
    return TypedOrdersRequest(text=context.text, week=data.week)


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.button(ReadOrdersButton, read)
    router.button(ConfirmOrdersButton, confirm)
    router.button(KeepAsNoteButton, keep_as_note)
    router.button(DiscardOrdersButton, discard)
    return router
