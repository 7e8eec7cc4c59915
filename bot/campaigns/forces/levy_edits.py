"""Changing a starting force: its name, its hex, its units, and which are spies (C1, C20)."""

from aiogram import Router

from bot.campaigns.callbacks import find, old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.forces import levy
from bot.campaigns.forces.buttons import (
    DropLevyForceButton,
    LevyForceButton,
    LevyUnitButton,
    NameLevyForceButton,
    PlaceLevyForceButton,
)
from bot.campaigns.forces.common import hex_name, unit_label
from bot.campaigns.forces.levy import LevyState
from bot.campaigns.labels import clipped
from bot.campaigns.paging import PAGE, paged
from bot.campaigns.routing import CampaignRouter
from bot.links import Row, grid
from bot.prompts import ANY_INTERRUPTION
from club.buttons import StartingForcesButton, short_id
from club.campaigns.usecases.armies import levies
from club.campaigns.usecases.armies.levies import MoveUnitRequest, PlaceForceRequest
from rules.campaign.forces import Fielded, Force
from rules.words import N_


async def show_force(context: CampaignContext, data: LevyForceButton) -> None:
    state, force = await _holding(context, data.force)
    units, turns = paged(context, force.units, data.page, lambda to: data.but(page=to))
    spy = f" · {context.dialog.words(N_('Spy')).lower()}"
    buttons = [
        context.choice(
            unit_label(unit.name, unit.models, unit.points) + (spy if unit.spy else ""),
            LevyUnitButton(unit=short_id(unit.id)),
        )
        for unit in units
    ]
    where = hex_name(context, state.seen, force.at)
    await context.dialog.show(
        context.page("forces/levy_force", state=state, force=force, where=where),
        *grid(buttons, 1),
        turns,
        levy.placing_row(context, state, force),
        [context.button(N_("Leave the whole force out"), DropLevyForceButton(force=data.force))],
        _back(context, state),
    )


async def rename(context: CampaignContext, data: NameLevyForceButton) -> None:
    state, force = await _holding(context, data.force)
    if not context.text:
        html = context.titled(N_("Write a new name for “{force}”."), force=force.title)
        await context.ask(
            data, html, back=StartingForcesButton(player=state.player), yields_to=ANY_INTERRUPTION
        )
        return
    named = PlaceForceRequest(name=context.text)
    await levies.post_force(context.visit, state.player, force.id, named)
    await _show_levy(context, state)


async def place(context: CampaignContext, data: PlaceLevyForceButton) -> None:
    state, force = await _holding(context, data.force)
    if data.at:
        placed = PlaceForceRequest(at=data.at)
        await levies.post_force(context.visit, state.player, force.id, placed)
        await _show_levy(context, state)
        return
    hexes, turns = paged(context, state.camp.posts, data.page, lambda to: data.but(page=to))
    buttons = [context.choice(hex_name(context, state.seen, at), data.but(at=at)) for at in hexes]
    html = context.titled(N_("Where does “{force}” start?"), force=force.title)
    await context.dialog.show(html, *grid(buttons), turns, _back(context, state))


async def drop_force(context: CampaignContext, data: DropLevyForceButton) -> None:
    state, force = await _holding(context, data.force)
    await levies.drop_force(context.visit, state.player, force.id)
    await _show_levy(context, state)


async def edit_unit(context: CampaignContext, data: LevyUnitButton) -> None:
    state, force = await _holding(context, data.unit)
    unit, visit = find(force.units, data.unit), context.visit
    opens = LevyForceButton(force=short_id(force.id), page=force.units.index(unit) // PAGE)
    match data.edit:
        case None:
            await context.dialog.show(
                context.titled(N_("What about “{unit}”?"), unit=unit.name),
                *_unit_rows(context, state, force, unit),
                context.back_to(opens),
            )
            return
        case "drop":
            await levies.drop_unit(visit, state.player, unit.id)
        case "spy" | "no_spy":
            await levies.mark_spy(visit, state.player, unit.id, data.edit == "spy")
        case "move" if data.force or len(force.units) > 1:
            to = MoveUnitRequest(force=find(state.forces, data.force).id if data.force else None)
            await levies.move_unit(visit, state.player, unit.id, to)
    emptied = len(force.units) == 1 and data.edit in ("drop", "move")
    await (_show_levy(context, state) if emptied else show_force(context, opens))


def _unit_rows(
    context: CampaignContext, state: LevyState, force: Force, unit: Fielded
) -> list[Row]:
    data = LevyUnitButton(unit=short_id(unit.id))
    buttons = [
        context.choice(
            context.dialog.words(N_("Move to “{force}”"), force=clipped(other.title)),
            data.but(edit="move", force=short_id(other.id)),
        )
        for other in state.forces[-PAGE:]
        if other.id != force.id
    ]
    if len(force.units) > 1:
        buttons.append(context.button(N_("Make it a force of its own"), data.but(edit="move")))
    if unit.spy:
        buttons.append(context.button(N_("Not a spy"), data.but(edit="no_spy")))
    else:
        buttons.append(context.button(N_("Make it a spy"), data.but(edit="spy")))
    return grid([*buttons, context.button(N_("Leave it out"), data.but(edit="drop"))], 1)


async def _holding(context: CampaignContext, short: str) -> tuple[LevyState, Force]:
    """The force that has this short id, or a unit with it."""
    for state in levy.states_in(await context.visit.look()):
        for force in state.forces:
            if short in map(short_id, (force.id, *(unit.id for unit in force.units))):
                return state, force
    raise old_button()


async def _show_levy(context: CampaignContext, state: LevyState) -> None:
    await levy.show(context, StartingForcesButton(player=state.player))


def _back(context: CampaignContext, state: LevyState) -> Row:
    return context.back_to(StartingForcesButton(player=state.player))


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.button(LevyForceButton, show_force)
    router.button(NameLevyForceButton, rename)
    router.button(PlaceLevyForceButton, place)
    router.button(DropLevyForceButton, drop_force)
    router.button(LevyUnitButton, edit_unit)
    return router
