"""From a kept or a freshly pasted list to units that can be ticked, asking for unknown types."""

from aiogram import Router

from bot.campaigns.callbacks import old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.forces import levy, picking
from bot.campaigns.forces.buttons import (
    AddLevyUnitsButton,
    AddToLevyButton,
    ChooseListButton,
    LevyFromListButton,
    OpenForceButton,
    OpenListButton,
    PasteListButton,
    SetTypeButton,
)
from bot.campaigns.forces.picking import Picking, Tickable
from bot.campaigns.labels import clipped
from bot.campaigns.paging import paged
from bot.campaigns.routing import CampaignRouter, campaigns_as
from bot.dialog import Dialog
from bot.links import Row, grid
from bot.prompts import ANY_INTERRUPTION, Prompt, expect_answer
from club.buttons import CampaignButton, ForcesButton, StartingForcesButton, short_id
from club.campaigns.usecases.armies import recruit_lists
from club.campaigns.usecases.armies.levies import MOST_UNITS
from rules.movement import MOVEMENT_NAMES, Movement
from rules.rosters.untyped import Untyped
from rules.words import N_
from store import previews

LIST_PROMPT = "import"  # What answers it is read as an army list.
AWAITS_LIST = "awaits-list"


async def choose(context: CampaignContext, picked: Picking, page: int = 0) -> None:
    rosters = await recruit_lists.mine(context.visit)
    if not rosters:
        await _ask_for_list(context, picked, _origin(picked))
        return
    await _await_list(context, picked)
    turn = ChooseListButton(picking=picked.id)
    listed, turns = paged(context, rosters, page, lambda to: turn.but(page=to))
    unnamed = context.dialog.words(N_("An army list"))
    buttons = [
        context.choice(
            f"{clipped(roster.name or unnamed)} · {roster.points}",
            OpenListButton(picking=picked.id, roster=roster.id),
        )
        for roster in listed
    ]
    await context.dialog.show(
        context.page("forces/lists", picking=picked, pasting=False),
        *grid(buttons, 1),
        turns,
        [context.button(N_("Send a new list"), PasteListButton(picking=picked.id))],
        context.back_to(_origin(picked)),
    )


async def choose_again(context: CampaignContext, data: ChooseListButton) -> None:
    await choose(context, await picking.load(context, data), data.page)


async def paste(context: CampaignContext, data: PasteListButton) -> None:
    picked = await picking.load(context, data)
    await _ask_for_list(context, picked, ChooseListButton(picking=picked.id))


async def open_list(context: CampaignContext, data: OpenListButton) -> None:
    await _open(context, (await picking.load(context, data)).but(roster=data.roster))


async def set_type(context: CampaignContext, data: SetTypeButton) -> None:
    picked = await picking.load(context, data)
    untyped = (await recruit_lists.read(context.visit, picked.roster, picked.base)).untyped
    if not untyped:
        raise old_button()
    types = {
        each.name.casefold(): data.type or each.usual
        for each in untyped
        if data.name in ("", short_id(each.name))
    }
    await recruit_lists.set_types(context.visit, picked.roster, types)
    await _open(context, picked)


async def add_to_levy(context: CampaignContext, data: AddLevyUnitsButton) -> None:
    await choose(context, _for_levy(context, await levy.load(context, data.player)))


async def levy_from_list(context: CampaignContext, data: LevyFromListButton) -> None:
    state = await levy.load(context, context.dialog.actor.id)
    sources = {unit.source.roster for unit in state.units if unit.source}
    if data.roster in sources or not state.editable:  # As after a second tap.
        await levy.show(context, StartingForcesButton())
    else:
        await _open(context, _for_levy(context, state).but(roster=data.roster))


async def levy_picked(context: CampaignContext, data: AddToLevyButton) -> None:
    await levy.add(context, await picking.load(context, data, "levy"))


async def offers(dialog: Dialog, roster: str) -> list[Row]:
    """For a list that has just been kept: what was waiting for one, and open starting forces."""
    campaigns = await campaigns_as(dialog, "anyone inside")
    waiting = await previews.read(dialog.club.store, dialog.actor.id, AWAITS_LIST, Picking)
    rows = []
    for campaign in campaigns:
        context, label = CampaignContext(dialog, campaign), N_("Make it my starting forces")
        data: CampaignButton = LevyFromListButton(roster=roster)
        if waiting and (waiting.campaign, waiting.week) == (campaign.id, campaign.week):
            label = N_("Muster from it") if waiting.base else N_("Add to the starting forces")
            data = OpenListButton(picking=waiting.id, roster=roster)
        elif not ((state := await levy.own_state(context)) and state.editable):
            continue
        where = f" · {clipped(campaign.name)}" if len(campaigns) > 1 else ""
        rows.append([context.choice(dialog.words(label) + where, data)])
    return rows


async def _open(context: CampaignContext, picked: Picking) -> None:
    if picked.purpose == "split":
        raise old_button()
    listed = await recruit_lists.read(context.visit, picked.roster, picked.base)
    if listed.untyped:
        await _ask_type(context, picked, listed.untyped)
        return
    dialog = context.dialog
    await previews.forget(dialog.club.store, dialog.actor.id, AWAITS_LIST)
    units = tuple(Tickable(**dict(recruit)) for recruit in listed.recruits)
    ticked = frozenset(range(len(units)) if picked.whole else ())
    picked = picked.but(units=units, ticked=ticked, left_out=tuple(listed.left_out))
    if ticked and picked.fits and not picked.left_out:
        await levy.add(context, picked)
    else:
        await picking.show(context, picked)


async def _ask_type(context: CampaignContext, picked: Picking, untyped: list[Untyped]) -> None:
    await picking.save(context, picked)
    first, usual = untyped[0], SetTypeButton(picking=picked.id)
    types = [
        context.button(MOVEMENT_NAMES[type], usual.but(name=short_id(first.name), type=type))
        for type in dict.fromkeys([first.usual, *Movement])
    ]
    rest = N_("The rest are infantry")
    if any(each.usual is Movement.VEHICLE for each in untyped):
        rest = N_("Transports are vehicles, the rest infantry")
    await context.dialog.show(
        context.page("forces/type", name=first.name, left=len(untyped)),
        *grid(types),
        [context.button(rest, usual)] if len(untyped) > 1 else [],
        context.back_to(ChooseListButton(picking=picked.id)),
    )


async def _ask_for_list(context: CampaignContext, picked: Picking, back: CampaignButton) -> None:
    await _await_list(context, picked)
    html = context.page("forces/lists", picking=picked, pasting=True)
    await context.dialog.show(html, context.back_to(back))


async def _await_list(context: CampaignContext, picked: Picking) -> None:
    """The next text is read as a list, and once kept it is offered for this."""
    dialog = context.dialog
    await picking.save(context, picked)
    await previews.keep(dialog.club.store, dialog.actor.id, AWAITS_LIST, picked)
    prompt = Prompt(about=LIST_PROMPT, known=(picked.campaign,), yields_to=ANY_INTERRUPTION)
    await expect_answer(dialog, prompt)


def _for_levy(context: CampaignContext, state: levy.LevyState) -> Picking:
    return picking.begin(context, "levy").but(
        title=context.dialog.words(N_("Starting forces: {name}"), name=state.name),
        player=state.player,
        whole=not state.units,
        upkeep_left=state.upkeep_left,
        most=MOST_UNITS - len(state.units),
    )


def _origin(picked: Picking) -> CampaignButton:
    if picked.force:
        return OpenForceButton(force=short_id(picked.force))
    kind = StartingForcesButton if picked.purpose == "levy" else ForcesButton
    return kind(player=picked.player)


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.button(ChooseListButton, choose_again)
    router.button(PasteListButton, paste)
    router.button(OpenListButton, open_list)
    router.button(SetTypeButton, set_type)
    router.button(AddLevyUnitsButton, add_to_levy)
    router.button(LevyFromListButton, levy_from_list)
    router.button(AddToLevyButton, levy_picked)
    return router
