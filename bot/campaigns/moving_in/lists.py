"""The master fields a list in any hex: one that a player has handed in, or a pasted one."""

from dataclasses import replace

from bot.campaigns.context import CampaignContext
from bot.campaigns.labels import clipped
from bot.campaigns.moving_in import menu, preview
from bot.campaigns.moving_in.buttons import FieldLevyButton, FieldListPageButton, PasteListButton
from bot.campaigns.paging import paged
from bot.links import grid
from club import moving_in
from club.buttons import FieldListButton, MoveInButton
from club.campaigns.usecases.armies import levy_approval
from club.campaigns.usecases.moving_in import spreadsheets
from club.campaigns.views.map import MapView
from rules.refusals import Missing
from rules.words import N_


async def players(context: CampaignContext, data: FieldListPageButton) -> None:
    enlisted = [player for player in context.campaign.players if player.faction]
    on_page, turns = paged(context, enlisted, data.page, lambda page: data.but(page=page), 20)
    names = [context.choice(clipped(p.name), FieldListButton(player=p.id)) for p in on_page]
    line = N_("Whose list is it?") if enlisted else N_("Nobody has a faction yet.")
    await context.dialog.show(
        context.titled(line), *grid(names), turns, context.back_to(MoveInButton())
    )


async def field_list(context: CampaignContext, data: FieldListButton) -> None:
    if data.player is None:
        await players(context, FieldListPageButton())
    elif context.text:
        at = await spreadsheets.find_hex(context.visit, context.text)
        await paste(replace(context, text=""), PasteListButton(player=data.player, at=at))
    else:
        line = N_("{name}: in which hex? Type it, such as 0308, or a place’s name.")
        html = context.titled(line, name=_name(context, data.player))
        await context.ask(data, html, back=FieldListButton())


async def paste(context: CampaignContext, data: PasteListButton) -> None:
    if context.text:
        await read(context, data, context.text.encode(errors="replace"))
        return
    line, handed_in = N_("{name}, hex {hex}. Paste the list, or send its file."), []
    if stamp := _handed_in(await context.visit.look(), data.player):
        line = N_("{name}, hex {hex}. Field the list that was handed in, or send another.")
        field = FieldLevyButton(player=data.player, at=data.at, stamp=stamp)
        handed_in = [context.button(N_("Field what was handed in"), field)]
    html = context.titled(line, name=_name(context, data.player), hex=data.at)
    await context.ask(data, html, handed_in, back=FieldListButton(player=data.player))


async def read(context: CampaignContext, data: PasteListButton, content: bytes) -> None:
    await preview.show(
        context, await moving_in.read_list(context.visit, data.player, data.at, content)
    )


async def field_levy(context: CampaignContext, data: FieldLevyButton) -> None:
    await levy_approval.approve(context.visit, data.player, data.stamp, data.at)
    await menu.show(await context.renewed(), done=True)


def _handed_in(seen: MapView, player: int) -> str | None:
    """The stamp of their starting forces, if those wait for the master."""
    for camp in seen.readiness.camps:
        if (levy := camp.levies.get(player)) and levy.forces and levy.status != "approved":
            return camp.stamps[player]
    return next((each.stamp for each in seen.readiness.sealed if each.player == player), None)


def _name(context: CampaignContext, player: int) -> str:
    for each in context.campaign.players:
        if each.id == player:
            return each.name
    raise Missing(N_("There is no such player in this campaign."))
