"""/forces: an army at a glance, its PDF, and its faction's briefing and finds."""

from aiogram import Router

from bot.campaigns.context import CampaignContext
from bot.campaigns.forces import levy
from bot.campaigns.forces.buttons import (
    AlliancesButton,
    ArmiesButton,
    ArmyPdfButton,
    BriefingAndFindsButton,
    CancelMusterAtButton,
    MusterAtButton,
    OpenForceButton,
)
from bot.campaigns.forces.common import MOST_UNITS_SHOWN, hex_name
from bot.campaigns.labels import clipped
from bot.campaigns.paging import paged
from bot.campaigns.photo_texts import show_with_photos
from bot.campaigns.routing import CampaignRouter
from bot.links import Row, grid
from club.buttons import ForcesButton, OrdersButton, StartingForcesButton, short_id
from club.campaigns.usecases import briefings
from club.campaigns.usecases.armies import army
from club.campaigns.views.map import MapView
from club.campaigns.views.musters import MusterView
from club.campaigns.views.secrecy import knows
from rules.refusals import Missing
from rules.words import N_

MOST_PLACES = 20
ON_PAPER = N_("This campaign has no map, so the master keeps the armies. /import keeps a list.")


async def show(context: CampaignContext, data: ForcesButton) -> None:
    campaign = context.campaign
    if not campaign.stage:
        await context.dialog.show(context.titled(ON_PAPER), context.back)
    elif data.player is None and campaign.desk and not (campaign.me and campaign.me.faction):
        await armies(context, ArmiesButton())
    elif campaign.stage == "setup" or (data.player is None and not _has_faction(context)):
        await levy.show(context, StartingForcesButton(player=data.player))
    else:
        await _show_army(context, data.player or context.dialog.actor.id, data.page)


async def armies(context: CampaignContext, data: ArmiesButton) -> None:
    """Those that the viewer may know. Seats come first, as the master plays them."""
    seen = await context.visit.look()
    factions = {faction.id: faction.name for faction in seen.factions}
    buttons = [
        context.choice(
            f"{clipped(player.name)} · {clipped(factions[player.faction])}",
            ForcesButton(player=player.id),
        )
        for player in sorted(seen.players, key=lambda player: not player.seat)
        if player.faction and knows(seen.viewer, player.faction)
    ]
    listed, turns = paged(context, buttons, data.page, lambda page: ArmiesButton(page=page))
    line = N_("Whose army?") if buttons else N_("Nobody has picked a faction yet.")
    await context.dialog.show(context.titled(line), *grid([*listed], 1), turns, context.back)


async def send_pdf(context: CampaignContext, data: ArmyPdfButton) -> None:
    await army.send_pdf(context.visit, data.player)


async def briefing(context: CampaignContext, data: BriefingAndFindsButton) -> None:
    seen = await context.visit.look()
    faction = _faction_of(seen, data.player)
    saved = await briefings.read(context.visit, faction)
    text = saved.text.strip()
    html = context.page("forces/briefing", text=text, finds=seen.known.found.get(faction, ()))
    await show_with_photos(
        context, html, saved.photos, context.back_to(ForcesButton(player=data.player))
    )


async def _show_army(context: CampaignContext, player: int, page: int) -> None:
    shown, seen = await army.read(context.visit, player), await context.visit.look()
    faction, takes_orders = _faction_of(seen, player), await army.takes_orders(context.visit)
    forces, turns = paged(
        context, shown.forces, page, lambda to: ForcesButton(player=player, page=to)
    )
    muster = next((each for each in seen.musters if each.faction == faction), None)
    offers = [f.name for f in seen.factions for o in seen.offers if (o.by, o.to) == (f.id, faction)]
    html = context.page(
        "forces/army",
        army=shown,
        forces=forces,
        with_units=sum(len(force.units) for force in forces) <= MOST_UNITS_SHOWN,
        unordered={each.force for each in seen.receipt if takes_orders and not each.ordered},
        muster=muster,
        offers=offers,
    )
    opens = [
        context.choice(f"{clipped(f.name)} · {f.at}", OpenForceButton(force=short_id(f.id)))
        for f in forces
    ]
    starting = context.button(N_("Starting forces"), StartingForcesButton(player=player))
    orders = context.button(N_("Give orders"), OrdersButton(player=player), replaces=False)
    commands = takes_orders and (seen.viewer.master or player == seen.viewer.person)
    await context.dialog.show(
        html,
        [starting] if levy.state_of(seen, player) else [],
        *(_muster_rows(context, seen, muster) if muster and takes_orders else []),
        *grid(opens),
        turns,
        *grid(_other_buttons(context, seen, player, has_forces=bool(forces))),
        [orders, *context.back] if forces and commands else context.back,
    )


def _muster_rows(context: CampaignContext, seen: MapView, muster: MusterView) -> list[Row]:
    faction = short_id(muster.faction)
    places = [
        context.choice(
            context.dialog.words(N_("Muster in {hex}"), hex=hex_name(context, seen, at)),
            MusterAtButton(faction=faction, at=at),
        )
        for at in [*muster.places][:MOST_PLACES]
    ]
    cancel = CancelMusterAtButton(week=seen.week, faction=faction)
    return [
        *grid(places, 1),
        [context.button(N_("Call off the muster"), cancel)] if muster.at else [],
    ]


def _other_buttons(
    context: CampaignContext, seen: MapView, player: int, *, has_forces: bool
) -> Row:
    faction = short_id(_faction_of(seen, player))
    buttons = [
        context.button(N_("Alliances"), AlliancesButton(faction=faction)),
        context.button(N_("Briefing and finds"), BriefingAndFindsButton(player=player)),
    ]
    if has_forces:
        buttons.append(context.button(N_("As a PDF"), ArmyPdfButton(player=player)))
    if sum(bool(each.faction and knows(seen.viewer, each.faction)) for each in seen.players) > 1:
        buttons.append(context.button(N_("Other armies"), ArmiesButton()))
    return buttons


def _has_faction(context: CampaignContext) -> bool:
    return bool(context.campaign.me and context.campaign.me.faction)


def _faction_of(seen: MapView, player: int) -> str:
    if faction := next((each.faction for each in seen.players if each.id == player), None):
        return faction
    raise Missing


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.command(ForcesButton, show)
    router.button(ArmiesButton, armies)
    router.button(ArmyPdfButton, send_pdf)
    router.button(BriefingAndFindsButton, briefing)
    return router
