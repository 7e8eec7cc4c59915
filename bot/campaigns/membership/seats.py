"""The master's seats: making them, their links, and what is done with one."""

import re
from collections.abc import Iterator
from dataclasses import replace

from aiogram import Router

from bot.campaigns import card
from bot.campaigns.buttons import (
    AddSeatsButton,
    GiveSeatButton,
    OpenPlayerButton,
    RenameSeatButton,
    SeatLinkButton,
    SeatPaperButton,
)
from bot.campaigns.callbacks import old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.master.desk import choose_player, row_of, rows_of
from bot.campaigns.routing import CampaignRouter
from bot.links import Row, grid
from club.buttons import (
    ForcesButton,
    OrdersButton,
    PlayersButton,
    SeatLinksButton,
    StartingForcesButton,
)
from club.campaigns.usecases.people import seats, succession
from club.campaigns.usecases.people.seats import (
    NewSeat,
    NewSeatsRequest,
    SeatNameRequest,
    SeatPaperRequest,
)
from club.campaigns.usecases.people.succession import ReplaceRequest
from club.campaigns.views.campaign import CampaignView, DeskRow
from rules.refusals import Missing
from rules.words import N_, Refusal


async def links(context: CampaignContext) -> None:
    """The message is for the players to read, as it is forwarded. Its buttons stay behind."""
    unclaimed = [row for row in rows_of(context.campaign) if row.seat]
    if context.text or not unclaimed:
        await add(context)
        return
    more = [
        context.button(N_("Add seats"), AddSeatsButton(), replaces=False),
        context.button(N_("Players"), PlayersButton(), replaces=False),
    ]
    await context.dialog.show(_links_page(context, unclaimed), more, context.back)


async def add(context: CampaignContext) -> None:
    if not (named := list(_named(context.text, context.campaign))):
        await context.ask(AddSeatsButton(), context.page("ask_seats"))
        return
    campaign = await seats.add(context.visit, NewSeatsRequest(seats=named))
    await links(replace(context, campaign=campaign, text=""))


async def link(context: CampaignContext, data: SeatLinkButton) -> None:
    """Replacing names the link that it ends, so a second tap does not end the new one."""
    row = _seat(context.campaign, data.player)
    if data.ends and (row.invite or "").startswith(data.ends):
        row = _seat(await seats.renew_link(context.visit, row.id), row.id)
    renew = SeatLinkButton(player=row.id, ends=(row.invite or "")[:6])
    await context.dialog.show(
        _links_page(context, [row]),
        _back(context, row),
        [context.button(N_("Replace the link"), renew)],
    )


async def rename(context: CampaignContext, data: RenameSeatButton) -> None:
    row = _seat(context.campaign, data.player)
    if not context.text:
        await context.ask(data, context.titled(N_("Write a new name for {name}."), name=row.name))
        return
    campaign = await seats.rename(context.visit, row.id, SeatNameRequest(name=context.text))
    await links(replace(context, campaign=campaign, text=""))


async def give(context: CampaignContext, data: GiveSeatButton) -> None:
    campaign, row = context.campaign, _seat(context.campaign, data.player)
    people = [*(campaign.desk.applicants if campaign.desk else []), *campaign.players]
    names = {each.id: each.name for each in people if not each.seat}
    names[context.dialog.actor.id] = context.dialog.words(N_("Myself"))
    if data.heir not in names:
        buttons = [context.choice(name, data.but(heir=id)) for id, name in names.items()]
        question = N_("Who takes the seat of {name}? A newcomer can use its link instead.")
        await choose_player(context, context.titled(question, name=row.name), buttons)
    elif not data.sure:
        html = context.page("ask_give_seat", row=row, heir=names[data.heir])
        sure = context.button(N_("Give the seat"), data.but(sure=True))
        await context.dialog.show(html, _back(context, row), [sure])
    else:
        given = ReplaceRequest(heir=data.heir)
        await card.show(context, await succession.replace(context.visit, row.id, given))


async def hand_in(context: CampaignContext, data: SeatPaperButton) -> None:
    row = _seat(context.campaign, data.player)
    if data.week != context.campaign.week:
        raise old_button()
    if not context.text:
        question = N_("Write the move of {name}.")
        if data.paper == "results":
            question = N_("Write Saturday’s results for {name}.")
        await context.ask(data, context.titled(question, name=row.name))
        return
    written = SeatPaperRequest(paper=data.paper, text=context.text, week=data.week)
    await card.show(context, await seats.hand_in(context.visit, row.id, written))


def seat_rows(context: CampaignContext, row: DeskRow) -> list[Row]:
    """What a player's menu gains if the player is a seat."""
    campaign, id = context.campaign, row.id
    if not row.seat:
        return []
    menu = []
    if campaign.stage == "playing":
        menu.append(context.button(N_("Give orders"), OrdersButton(week=campaign.week, player=id)))
        menu.append(context.button(N_("Army"), ForcesButton(player=id)))
    elif not campaign.waiting:
        move = SeatPaperButton(player=id, week=campaign.week, paper="move")
        menu.append(context.button(N_("This week’s move"), move))
        menu.append(context.button(N_("Saturday’s results"), move.but(paper="results")))
    if campaign.stage == "setup" and row.faction:
        menu.append(context.button(N_("Starting forces"), StartingForcesButton(player=id)))
    menu += [
        context.button(N_("The seat’s link"), SeatLinkButton(player=id)),
        context.button(N_("Give the seat"), GiveSeatButton(player=id)),
        context.button(N_("Rename"), RenameSeatButton(player=id)),
    ]
    return grid(menu)


def _named(text: str, campaign: CampaignView) -> Iterator[NewSeat]:
    """Names with commas or lines between them. A line may begin with a faction and a colon."""
    factions = {faction.name.casefold(): faction.id for faction in campaign.factions}
    faction = None
    for line in text.splitlines():
        heading, colon, names = line.rpartition(":")
        if colon and not (faction := factions.get(heading.strip().casefold())):
            message = N_("There is no faction “{name}”. Add it with /factions.")
            raise Refusal("unknown_faction", message, name=heading.strip()[:100])
        yield from (NewSeat(name=n, faction=faction) for n in re.split("[,;]", names) if n.strip())
        if not line.strip() or (colon and names.strip()):  # A heading alone is for the lines below.
            faction = None


def _seat(campaign: CampaignView, id: int) -> DeskRow:
    if not any(row.id == id and row.seat for row in rows_of(campaign)):
        raise Missing(seats.NO_SEAT)
    return row_of(campaign, id)


def _links_page(context: CampaignContext, rows: list[DeskRow]) -> str:
    return context.page("seat_links", rows=rows, link_to=context.dialog.links.start)


def _back(context: CampaignContext, row: DeskRow) -> Row:
    return context.back_to(OpenPlayerButton(player=row.id))


def router() -> Router:
    router = CampaignRouter("master")
    router.command(SeatLinksButton, links)
    router.button(AddSeatsButton, add)
    router.button(SeatLinkButton, link)
    router.button(RenameSeatButton, rename)
    router.button(GiveSeatButton, give)
    router.button(SeatPaperButton, hand_in)
    return router
