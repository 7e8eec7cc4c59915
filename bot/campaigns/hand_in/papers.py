"""Handing in the move and the results (C2)."""

from dataclasses import replace

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.types import Message

from bot.campaigns.buttons import (
    AddToMoveButton,
    AddToResultsButton,
    ReadyButton,
    RemovePhotosButton,
)
from bot.campaigns.callbacks import old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.hand_in import headings, order_preview
from bot.campaigns.orders import force_list
from bot.campaigns.results.buttons import ResultsNoteButton
from bot.campaigns.results.command import opens_report
from bot.campaigns.routing import CampaignRouter, find_campaign
from bot.dialog import Dialog
from bot.links import Row, grid
from bot.prompts import Interruption, Prompt, withdraw
from bot.why import why_row
from club.buttons import HoldButton, MoveButton, OrdersButton, ResultsButton, WeekButton
from club.campaigns.usecases.moves import hand_ins
from club.campaigns.usecases.moves.hand_ins import (
    HandIn,
    HandInRequest,
    Paper,
    Receipt,
    ResultsRequest,
)
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView
from rules.photos import MOST_PHOTOS, Photos
from rules.words import N_
from store.records import Replayed

PAPERS: dict[Paper, str] = {"move": N_("This week’s move"), "results": N_("Saturday’s results")}
PAPER_BUTTONS: dict[Paper, type[WeekButton]] = {"move": MoveButton, "results": ResultsButton}
HOLD = N_("All hold")
RESULTS_BUTTONS = (ResultsButton, AddToResultsButton, ResultsNoteButton)
REST_HOLD = N_("The rest hold")
NOTE = N_("Note to the master")
GIVE_ORDERS = N_("Give orders")
REPORT = N_("Report the result")


def hold_row(context: CampaignContext) -> Row:
    """Empty once there is nothing left to hold."""
    me = context.campaign.me
    if me is None or "move" not in me.owes:
        return []
    return [
        context.button(REST_HOLD if me.ordered else HOLD, HoldButton(week=context.campaign.week))
    ]


def ready_row(context: CampaignContext, *, replaces: bool = True) -> Row:
    """Empty unless the week may close early."""
    campaign = context.campaign
    if campaign.me is None or (ready := campaign.me.ready) is None:
        return []
    label = N_("✓ I am ready") if ready else N_("I am ready")
    return [context.button(label, ReadyButton(on=not ready, week=campaign.week), replaces=replaces)]


def map_row(context: CampaignContext, *, replaces: bool = True) -> Row:
    """For a player with forces on the map."""
    me, path = context.campaign.me, f"/campaigns/{context.campaign.id}/map"
    if not (me and me.forces):
        return []
    in_chat = context.button(GIVE_ORDERS, OrdersButton(), replaces=replaces)
    return [in_chat, *context.dialog.app_button(N_("Open the map"), path)]


async def hand_in(context: CampaignContext, data: WeekButton) -> None:
    if data == MoveButton() and context.campaign.stage == "playing" and not context.has_content:
        await force_list.on_command(context)
        return
    asked: Paper = "results" if isinstance(data, RESULTS_BUTTONS) else "move"
    papers = headings.sections(context.text, asked)
    bare = not papers and (headings.opening(context.text) or asked) == "results"
    if bare and await opens_report(replace(context, text=""), data):
        return
    if context.dialog.received.photos and (headings.opening(context.text) or asked) == "results":
        papers.setdefault("results", "")
    if not papers:
        await _ask_for(context, headings.opening(context.text) or asked, _week(context, data))
    for paper, text in papers.items():
        if paper == "move" and (await order_preview.count(context, text)).lines:
            await order_preview.show(context, text, _week(context, data))
        else:
            await _hand_in_text(context, paper, text, data)
        context = replace(context, dialog=replace(context.dialog, tapped=None))


async def _hand_in_text(
    context: CampaignContext, paper: Paper, text: str, data: WeekButton
) -> None:
    saved = saved_paper(context.campaign, paper)
    adds = isinstance(data, AddToMoveButton | AddToResultsButton) or not text
    earlier, week = saved if adds else None, _week(context, data)
    photos = await _photos(context, earlier, week) if paper == "results" else None
    if not (text or photos):  # Its only photo was refused.
        await _ask_for(context, paper, week)
        return
    if earlier and earlier.text:
        text = f"{earlier.text}\n{text}".strip()
    receipt = await _save(context, paper, text, week, photos)
    await show_receipt(context, receipt, amended=bool(saved), unread=True)


async def hold(context: CampaignContext, data: HoldButton) -> None:
    receipt = await hand_ins.hold(context.visit, _week(context, data))
    await show_receipt(context, receipt, kept=bool(receipt.text))


async def remove_photos(context: CampaignContext, data: RemovePhotosButton) -> None:
    saved = saved_paper(context.campaign, "results")
    if saved is None or saved.version != data.version:
        raise old_button()
    receipt = await _save(context, "results", saved.text, context.campaign.week, ())
    await show_receipt(context, receipt, amended=True)


async def on_heading(message: Message, dialog: Dialog, open_prompt: Prompt | None) -> None:
    campaign = open_prompt.known[0] if open_prompt and open_prompt.about in PAPERS else ""
    await withdraw(dialog)
    await _on_move(dialog, campaign, message.text or "")


async def on_move_command(message: Message, command: CommandObject, dialog: Dialog) -> None:
    await _on_move(dialog, "", command.args or "")


async def _on_move(dialog: Dialog, campaign: str, text: str) -> None:
    if not campaign and await order_preview.offer_to_master(dialog, text):
        return
    if context := await find_campaign(dialog, "player", MoveButton.verb, campaign, text):
        await hand_in(context, MoveButton())


async def _ask_for(context: CampaignContext, paper: Paper, week: int) -> None:
    hand_ins.check_week_is_open(context.campaign, week)
    html = context.page("ask_paper", paper=paper, saved=saved_paper(context.campaign, paper))
    offers = [map_row(context), hold_row(context)] if paper == "move" else []
    yields_to: tuple[Interruption, ...] = ("question",) if paper == "move" else ()
    await context.ask(PAPER_BUTTONS[paper](week=week), html, *offers, yields_to=yields_to)


async def _photos(context: CampaignContext, earlier: HandIn | None, week: int) -> Photos | None:
    """None if none came, which leaves alone those already saved."""
    hand_ins.check_week_is_open(context.campaign, week)
    kept = earlier.photos if earlier else ()
    new = await context.store_photos(MOST_PHOTOS - len(kept))
    return (*kept, *new) if new else None


async def _save(
    context: CampaignContext, paper: Paper, text: str, week: int, photos: Photos | None = None
) -> Receipt:
    dialog = context.dialog.step(paper)
    draft = HandInRequest(text=text, week=week)
    if photos is not None:
        draft = ResultsRequest(text=text, week=week, photos=photos)
    try:
        return await hand_ins.hand_in(
            Visit(dialog.club, dialog.actor, context.campaign.id), paper, draft
        )
    except Replayed as first:
        return Receipt.model_validate_json(first.reply)


async def show_receipt(
    context: CampaignContext,
    receipt: Receipt,
    *first: Row,
    amended: bool = False,
    kept: bool = False,
    unread: bool = False,
) -> None:
    dialog, id = context.dialog, context.campaign.id
    html = context.page("receipt", receipt=receipt, amended=amended, kept=kept, unread=unread)
    why = why_row(dialog.language, (force.rule for force in receipt.forces), id)
    to_orders = map_row(context, replaces=False)
    own = _receipt_rows(context, receipt)
    rows = [*own, to_orders] if receipt.paper == "results" else [to_orders, *own]
    await dialog.show(html, *first, *rows, why)


def _receipt_rows(context: CampaignContext, receipt: Receipt) -> list[Row]:
    """To amend it, and to settle what is still owed. No text settles a map's move."""
    on_map = bool(context.campaign.me and context.campaign.me.forces)
    labels: dict[type[WeekButton], str]
    labels = {PAPER_BUTTONS[receipt.paper]: NOTE if receipt.forces else N_("Amend")}
    if context.campaign.stage == "playing" and receipt.paper == "results":
        labels = {ResultsButton: REPORT} if "results" in receipt.owes else {}
        labels[ResultsNoteButton] = N_("Amend the note")
    for paper in (p for p in receipt.owes if not (on_map and p == "move")):
        labels.setdefault(PAPER_BUTTONS[paper], PAPERS[paper])
    if "move" in receipt.owes:
        labels[HoldButton] = REST_HOLD if on_map else HOLD
    buttons = [
        context.button(label, kind(week=receipt.week), replaces=False)
        for kind, label in labels.items()
    ]
    if receipt.photos:
        removal = RemovePhotosButton(version=receipt.version)
        buttons.append(context.button(N_("Remove the photos"), removal))
    return [*grid(buttons), ready_row(context, replaces=False)]


def _week(context: CampaignContext, data: WeekButton) -> int:
    return context.campaign.week if data.week is None else data.week


def saved_paper(campaign: CampaignView, paper: Paper) -> HandIn | None:
    return campaign.me.sheet.handed_in(paper) if campaign.me else None


def router() -> Router:
    """Goes after the routers that prompt for text: news may well begin with «Итоги субботы»."""
    headed = Router()
    headed.message.register(on_heading, F.text.func(headings.opening))
    headed.message.register(on_move_command, Command("move", magic=F.args, ignore_case=True))
    named = CampaignRouter("player")
    named.command(MoveButton, hand_in)
    named.command(ResultsButton, hand_in)
    named.command(HoldButton, hold)
    named.button(AddToMoveButton, hand_in)
    named.button(AddToResultsButton, hand_in)
    named.button(ResultsNoteButton, hand_in)
    named.button(RemovePhotosButton, remove_photos)
    router = Router(name="handing in")
    router.message.filter(F.chat.type == "private")
    router.include_routers(headed, named)
    return router
