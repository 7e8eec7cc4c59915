"""Shows how a text reads as orders. No order is given until the first button is tapped."""

from collections.abc import Sequence

from aiogram.types import InlineKeyboardButton, MessageOriginUnion, MessageOriginUser

from bot.campaigns.callbacks import campaign_button, keep_text
from bot.campaigns.context import CampaignContext
from bot.campaigns.hand_in import headings
from bot.campaigns.routing import campaigns_as
from bot.dialog import Dialog
from bot.links import Row
from bot.why import why_row
from club.buttons import AskButton, CampaignButton, WeekButton
from club.campaigns.usecases.moves import typed_orders
from club.campaigns.usecases.moves.typed_orders import OrdersFound, TypedOrdersRequest
from club.campaigns.views.campaign import CampaignView
from rules.refusals import Conflict
from rules.words import N_


# These come with the typed text, which leaves 26 bytes for the verb and the fields.
class ReadOrdersButton(CampaignButton, verb="read"): ...


class ConfirmOrdersButton(WeekButton, verb="typed"):
    stamp: str = ""  # Names the preview, and so cannot confirm anything else.


class KeepAsNoteButton(WeekButton, verb="as_note"): ...


class DiscardOrdersButton(WeekButton, verb="discard"): ...


async def count(context: CampaignContext, text: str) -> OrdersFound:
    on_map = context.campaign.stage == "playing"
    return await typed_orders.count(context.visit, text) if on_map else OrdersFound()


async def show(
    context: CampaignContext, text: str, week: int | None, *more: Row, changed: bool = False
) -> None:
    dialog, campaign = context.dialog, context.campaign
    try:
        typed = TypedOrdersRequest(text=text, week=week)
        preview = await typed_orders.preview(context.visit, typed)
    except Conflict as refusal:
        if refusal.code != "past_deadline" or campaign.desk or week not in (None, campaign.week):
            raise
        await _offer_to_send_on(context, text)
        return
    kept, week = await keep_text(dialog, text, campaign.id), preview.week

    def button(label: str, data: CampaignButton) -> InlineKeyboardButton:
        return campaign_button(dialog.words(label), data, kept=kept)

    confirm = button(N_("Confirm the orders"), ConfirmOrdersButton(week=week, stamp=preview.stamp))
    as_note = button(N_("Send as a note"), KeepAsNoteButton(week=week))
    cancel = button(N_("Cancel"), DiscardOrdersButton(week=week))
    ask = campaign_button(
        dialog.words(N_("Ask the master")), AskButton(), kept=kept, replaces=False
    )
    await dialog.show(
        context.page("typed_orders", preview=preview, saved=False, changed=changed),
        [confirm] if any(order.legal for order in preview.orders) else [],
        [cancel] if campaign.desk else [as_note, cancel],
        [ask] if "?" in text and not campaign.desk else [],
        *more,
        why_row(dialog.language, (o.rule for o in preview.orders if not o.legal), campaign.id),
    )


async def _offer_to_send_on(context: CampaignContext, text: str) -> None:
    dialog = context.dialog
    kept = await keep_text(dialog, text, context.campaign.id)
    send = campaign_button(dialog.words(N_("Send them to the master")), AskButton(), kept=kept)
    late = N_("The deadline has passed, so I cannot take these orders. The master still can.")
    await dialog.show(context.titled(late), [send])


async def offer(
    dialog: Dialog,
    text: str,
    *more: Row,
    origin: MessageOriginUnion | None = None,
    mostly: bool = False,
) -> bool:
    """For a text that names no campaign. False if it reads as orders in none.

    `mostly` asks that at least half of its lines do.
    """
    found = await _reading_as_orders(dialog, text, origin, mostly=mostly)
    await _show_or_ask_which(dialog, found, *more)
    return bool(found)


async def offer_to_master(dialog: Dialog, text: str) -> bool:
    """For a move from a master who does not play, and so no move to hand in."""
    running = [c for c in await campaigns_as(dialog, "master") if c.stage == "playing" and not c.me]
    move = headings.sections(text, "move").get("move")
    if not (running and move):
        return False
    found = await _reading_as_orders(dialog, move)
    if await campaigns_as(dialog, "player") and all(each.campaign.me for each in found):
        return False
    await _show_or_ask_which(dialog, found or [CampaignContext(dialog, c, move) for c in running])
    return True


async def _reading_as_orders(
    dialog: Dialog, text: str, origin: MessageOriginUnion | None = None, *, mostly: bool = False
) -> list[CampaignContext]:
    papers = headings.sections(text, "move")
    if papers.keys() != {"move"}:
        return []
    contexts = [
        CampaignContext(dialog, campaign, _signed(papers["move"], campaign, origin))
        for campaign in await campaigns_as(dialog, "anyone inside")
    ]
    counted = [(each, await count(each, each.text)) for each in contexts]
    return [each for each, found in counted if (found.most if mostly else found.some)]


async def _show_or_ask_which(dialog: Dialog, found: Sequence[CampaignContext], *more: Row) -> None:
    if len(found) == 1:
        await show(found[0], found[0].text, None, *more)
    elif found:
        rows = []
        for each in found:
            kept = await keep_text(dialog, each.text, each.campaign.id)
            rows.append([campaign_button(each.campaign.name, ReadOrdersButton(), kept=kept)])
        await dialog.show(dialog.line(N_("Which campaign?")), *rows, *more)


def _signed(text: str, campaign: CampaignView, origin: MessageOriginUnion | None) -> str:
    """What a master forwards from a player is about that player's forces."""
    sender = origin.sender_user.id if isinstance(origin, MessageOriginUser) else None
    name = getattr(origin, "sender_user_name", None)  # Of someone who hides their account.
    author = [each.name for each in campaign.players if each.id == sender or each.name == name]
    return f"{author[0]}:\n{text}" if author and campaign.desk else text
