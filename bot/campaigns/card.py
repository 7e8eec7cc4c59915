"""A campaign at a glance, for a player and for the master, and what a player does from there."""

from dataclasses import replace

from aiogram import Router

from bot.campaigns import master_card
from bot.campaigns.buttons import DropRequestButton, LeaveButton, MapButton, ReadyButton
from bot.campaigns.context import CampaignContext
from bot.campaigns.forces.levy import LevyState, own_state
from bot.campaigns.hand_in.papers import GIVE_ORDERS, PAPER_BUTTONS, PAPERS, hold_row, ready_row
from bot.campaigns.routing import CampaignRouter
from bot.links import Row, grid
from club.buttons import (
    AskButton,
    BriefButton,
    ForcesButton,
    OpenCampaignButton,
    OrdersButton,
    PickFactionButton,
    ReportBattleButton,
    StartingForcesButton,
)
from club.campaigns.usecases import campaigns
from club.campaigns.usecases.people import factions, membership
from club.campaigns.usecases.turns import autopilot
from club.campaigns.usecases.turns.autopilot import ReadyRequest
from club.campaigns.views.campaign import CampaignView, MyWeek
from rules.words import N_


async def show(context: CampaignContext, campaign: CampaignView | None = None) -> None:
    """`campaign` is how it stands after the change."""
    context = replace(context, campaign=campaign or context.campaign)
    opens = context.dialog.app_button(N_("Open the app"), f"/campaigns/{context.campaign.id}")
    if context.campaign.ended_at:
        await context.dialog.show(context.titled(N_("The campaign is over.")), opens)
        return
    if context.campaign.stage == "playing" and context.campaign.desk and not context.campaign.me:
        await master_card.show(context)
        return
    starting = await own_state(context)
    rows = [*_faction_rows(context), *_player_rows(context, starting), *master_card.rows(context)]
    await context.dialog.show(context.page("campaign", state=starting), *rows, opens)


async def pick_faction(context: CampaignContext, data: PickFactionButton) -> None:
    await show(context, await factions.enlist(context.visit, context.dialog.actor.id, data.faction))


async def drop_request(context: CampaignContext, data: DropRequestButton) -> None:
    await show(context, await factions.drop(context.visit, context.dialog.actor.id, data.faction))


async def say_ready(context: CampaignContext, data: ReadyButton) -> None:
    said = ReadyRequest(week=data.week, ready=data.on)
    await autopilot.say_ready(context.visit, said)
    await show(context, await campaigns.look(context.visit))


async def leave(context: CampaignContext, data: LeaveButton) -> None:
    dialog = context.dialog
    if not data.confirmed:
        sure = context.button(N_("Leave the campaign"), LeaveButton(confirmed=True))
        await dialog.show(context.page("ask_leave"), [sure], context.back)
        return
    await membership.leave(context.visit)
    await dialog.show(context.titled(N_("You have left the campaign.")))


def _faction_rows(context: CampaignContext) -> list[Row]:
    me = context.campaign.me
    if me is None or me.faction:
        return []
    if me.asks_for:
        return [
            [context.button(N_("Take the request back"), DropRequestButton(faction=me.asks_for))]
        ]
    return grid(
        [context.choice(f.name, PickFactionButton(faction=f.id)) for f in context.campaign.factions]
    )


def _player_rows(context: CampaignContext, starting: LevyState | None) -> list[Row]:
    """What is owed comes first."""
    campaign = context.campaign
    if (me := campaign.me) is None:
        return []
    raising = [context.button(N_("Starting forces"), StartingForcesButton())] if starting else []
    week = _map_week(context, me) if campaign.stage == "playing" else _paper_week(context)
    menu = []
    if campaign.stage == "playing" and me.faction:
        menu.append(context.button(N_("My army"), ForcesButton()))
    if campaign.stage:
        menu.append(context.button(N_("Map"), MapButton(), replaces=False))
    if campaign.stage == "playing" and me.has_battle:
        menu.append(context.button(N_("My battle"), BriefButton(), replaces=False))
        if "results" not in me.owes:
            menu.append(context.button(N_("The battle’s result"), ReportBattleButton()))
    if not campaign.desk:
        menu.append(context.button(N_("Ask the master"), AskButton()))
    return [raising, *week, *grid(menu)]


def _map_week(context: CampaignContext, me: MyWeek) -> list[Row]:
    report = context.button(N_("Report the battle"), ReportBattleButton())
    rows = [[report] if "results" in me.owes else []]
    if context.campaign.closed:
        return rows
    orders = [context.button(GIVE_ORDERS, OrdersButton())] if me.forces and not me.locked else []
    return [*rows, [*orders, *hold_row(context)], ready_row(context)]


def _paper_week(context: CampaignContext) -> list[Row]:
    campaign = context.campaign
    if campaign.closed or campaign.waiting:
        return []
    papers = [
        context.button(label, PAPER_BUTTONS[paper](week=campaign.week))
        for paper, label in PAPERS.items()
    ]
    return [papers, hold_row(context), ready_row(context)]


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.command(OpenCampaignButton, show)
    router.command(LeaveButton, leave)
    router.button(PickFactionButton, pick_faction)
    router.button(DropRequestButton, drop_request)
    router.button(ReadyButton, say_ready)
    return router
