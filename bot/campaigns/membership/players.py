"""The master gathers players: the invite, applicants and factions (C1)."""

import re
from contextlib import suppress
from dataclasses import replace

from aiogram import Router
from aiogram.types import InlineKeyboardButton

from bot.campaigns import card
from bot.campaigns.buttons import (
    AddFactionsButton,
    ApproveJoinsButton,
    AskToAssignButton,
    AskToRemoveButton,
    AssignButton,
    InviteButton,
    OpenPlayerButton,
    PlayTooButton,
    RemoveButton,
    RenewInviteButton,
)
from bot.campaigns.context import CampaignContext
from bot.campaigns.master.desk import choose_player, row_of, rows_of
from bot.campaigns.membership.seats import seat_rows
from bot.campaigns.routing import CampaignRouter
from bot.links import grid
from club.buttons import (
    AdmitButton,
    AllowFactionButton,
    DenyFactionButton,
    MoveInButton,
    PlayersButton,
    RefuseButton,
    SeatLinksButton,
)
from club.campaigns.usecases.people import factions, membership
from club.campaigns.usecases.people.factions import FactionRequest
from club.campaigns.usecases.terms import TermsRequest, change_terms
from club.campaigns.usecases.visit import Visit
from rules.refusals import Conflict
from rules.words import N_
from store.records import Replayed

LET_IN, TURN_DOWN = N_("Let in"), N_("Turn down")


async def invite(context: CampaignContext) -> None:
    dialog, campaign = context.dialog, context.campaign
    approving = bool(campaign.desk and campaign.desk.approve_joins)
    approval = N_("Let anyone with the link in") if approving else N_("Approve each player myself")
    to_group = f"https://t.me/{dialog.links.bot_name}?startgroup=link_{campaign.id}"
    link_group = InlineKeyboardButton(text=dialog.words(N_("Link the club’s group")), url=to_group)
    await dialog.show(
        context.page("invite", link=dialog.links.start(campaign.invite or "")),
        [context.button(N_("Add factions"), AddFactionsButton()), _seats_button(context)],
        [context.button(N_("Move in from a spreadsheet"), MoveInButton())]
        if campaign.stage in (None, "setup")
        else [],
        [] if campaign.desk and campaign.desk.group else [link_group],
        [context.button(approval, ApproveJoinsButton(on=not approving))],
        [] if campaign.me else [context.button(N_("I play too"), PlayTooButton())],
        [context.button(N_("Replace the link"), RenewInviteButton()), *context.back],
    )


async def approve_joins(context: CampaignContext, data: ApproveJoinsButton) -> None:
    terms = TermsRequest(name=context.campaign.name, approve_joins=data.on)
    campaign = await change_terms(context.visit, terms)
    await invite(replace(context, campaign=campaign))


async def renew(context: CampaignContext) -> None:
    campaign = await membership.renew_invite(context.visit)
    await invite(replace(context, campaign=campaign))


async def play(context: CampaignContext) -> None:
    dialog, invite = context.dialog, context.campaign.invite or ""
    await card.show(context, await membership.join(dialog.club, dialog.actor, invite))


async def add_factions(context: CampaignContext) -> None:
    banners = [
        FactionRequest(name=name) for name in re.split(r"[,\n]", context.text) if name.strip()
    ]
    if not banners:
        await context.ask(
            AddFactionsButton(), context.titled(N_("Name the factions, with commas between them."))
        )
        return
    campaign = context.campaign
    for number, banner in enumerate(banners):
        if banner.name.casefold() not in {f.name.casefold() for f in campaign.factions}:
            dialog = context.dialog.step(str(number))
            with suppress(Replayed):
                campaign = await factions.add(
                    Visit(dialog.club, dialog.actor, context.campaign.id), banner
                )
    await invite(replace(context, campaign=campaign))


async def players(context: CampaignContext) -> None:
    desk = context.campaign.desk
    people = [*desk.applicants, *desk.rows] if desk else []
    buttons = [context.choice(person.name, OpenPlayerButton(player=person.id)) for person in people]
    await choose_player(
        context, context.titled(N_("Choose a player.")), buttons, [_seats_button(context)]
    )


async def player(context: CampaignContext, data: OpenPlayerButton) -> None:
    dialog, campaign, id = context.dialog, context.campaign, data.player
    if not _is_in(context, id):
        verdicts = [
            context.button(LET_IN, AdmitButton(player=id)),
            context.button(TURN_DOWN, RefuseButton(player=id)),
        ]
        applicants = campaign.desk.applicants if campaign.desk else []
        former = next((each.faction for each in applicants if each.id == id), None)
        await dialog.show(context.page("ask_admit", former=former), verdicts, context.back)
        return
    sides = [
        context.choice(faction.name, AskToAssignButton(player=id, faction=faction.id))
        for faction in campaign.factions
    ]
    remove = context.button(N_("Take out of the campaign"), AskToRemoveButton(player=id))
    requests = campaign.desk.faction_requests if campaign.desk else []
    verdicts = []
    if asked := next((each.faction for each in requests if each.id == id), None):
        verdicts = [
            context.button(LET_IN, AllowFactionButton(player=id, faction=asked)),
            context.button(TURN_DOWN, DenyFactionButton(player=id, faction=asked)),
        ]
    row = row_of(campaign, id)
    html = context.page("player", row=row, asked=asked)
    await dialog.show(
        html, verdicts, *seat_rows(context, row), *grid(sides), [remove], context.back
    )


async def ask_to_assign(context: CampaignContext, data: AskToAssignButton) -> None:
    """On a map a change of sides shows the player a second faction's secrets, so it asks first."""
    row = row_of(context.campaign, data.player)
    side = next((each for each in context.campaign.factions if each.id == data.faction), None)
    confirmed = AssignButton(player=data.player, faction=data.faction)
    if not (side and context.campaign.stage) or row.faction in (None, data.faction):
        await assign(context, confirmed)
        return
    own = data.player == context.dialog.actor.id
    await context.dialog.show(
        context.page("ask_assign", row=row, side=side, own=own),
        context.back_to(OpenPlayerButton(player=data.player)),
        [context.button(N_("Move to this faction"), confirmed)],
    )


async def assign(context: CampaignContext, data: AssignButton) -> None:
    await card.show(context, await factions.enlist(context.visit, data.player, data.faction))


async def allow(context: CampaignContext, data: AllowFactionButton) -> None:
    await card.show(context, await membership.approve(context.visit, data.player, data.faction))


async def deny(context: CampaignContext, data: DenyFactionButton) -> None:
    await card.show(context, await factions.drop(context.visit, data.player, data.faction))


async def admit(context: CampaignContext, data: AdmitButton) -> None:
    if _is_in(context, data.player):  # An old button must not answer a later request for a faction.
        await card.show(context)
        return
    await card.show(context, await membership.approve(context.visit, data.player))


async def refuse(context: CampaignContext, data: RefuseButton) -> None:
    if _is_in(context, data.player):
        raise Conflict("admitted", N_("This player is already in. See /players."))
    await remove(context, RemoveButton(player=data.player))


async def ask_to_remove(context: CampaignContext, data: AskToRemoveButton) -> None:
    """Asks first: the player is told at once, and only they can join again."""
    html = context.page("ask_remove", row=row_of(context.campaign, data.player))
    sure = context.button(N_("Yes, take out"), RemoveButton(player=data.player))
    back = context.back_to(OpenPlayerButton(player=data.player))
    # Back takes the place of the button just tapped, so a double tap does no harm.
    await context.dialog.show(html, back, [sure])


async def remove(context: CampaignContext, data: RemoveButton) -> None:
    await card.show(context, await membership.remove(context.visit, data.player))


def _seats_button(context: CampaignContext) -> InlineKeyboardButton:
    return context.button(N_("Seats by name"), SeatLinksButton())


def _is_in(context: CampaignContext, player: int) -> bool:
    return any(row.id == player for row in rows_of(context.campaign))


def router() -> Router:
    router = CampaignRouter("master")
    router.command(InviteButton, invite)
    router.command(AddFactionsButton, add_factions)
    router.command(PlayersButton, players)
    router.button(ApproveJoinsButton, approve_joins)
    router.button(RenewInviteButton, renew)
    router.button(PlayTooButton, play)
    router.button(OpenPlayerButton, player)
    router.button(AskToAssignButton, ask_to_assign)
    router.button(AssignButton, assign)
    router.button(AllowFactionButton, allow)
    router.button(DenyFactionButton, deny)
    router.button(AdmitButton, admit)
    router.button(RefuseButton, refuse)
    router.button(AskToRemoveButton, ask_to_remove)
    router.button(RemoveButton, remove)
    return router
