"""A side over the limit picks who fights (C29)."""

from aiogram import Router

from bot.campaigns.callbacks import old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.labels import clipped, ticked
from bot.campaigns.paging import paged
from bot.campaigns.routing import CampaignRouter
from club.buttons import (
    BriefButton,
    CampaignButton,
    PickFightersButton,
    ToggleButton,
    short_id,
)
from club.campaigns.usecases.battles import fighter_picks
from club.campaigns.usecases.battles.fighter_picks import TickedSide
from club.campaigns.views.battle_options import Candidate
from rules.words import N_

UNITS_A_PAGE = 20


class FightersPageButton(CampaignButton, verb="f_page"):
    battle: str
    unit: str  # The `short_id` of one on that page, which also names the side.


class TickFighterButton(ToggleButton, verb="f_tick"):
    battle: str
    unit: str


class SendFightersButton(FightersPageButton, verb="f_send"): ...


async def open_pick(context: CampaignContext, data: PickFightersButton) -> None:
    sides = await fighter_picks.read(context.visit, data.battle)
    if len(sides) == 1:
        await _show(context, data.battle, sides[0], sides[0].choice.units[0])
        return
    rows = [
        [context.choice(side.choice.side, _page_of(data.battle, side.choice.units[0]))]
        for side in sides
    ]
    asked = N_("For which side?") if sides else N_("There is nothing to pick in this battle now.")
    back = context.back_to(BriefButton(battle=data.battle))
    await context.dialog.show(context.titled(asked), *rows, back)


async def turn_page(context: CampaignContext, data: FightersPageButton) -> None:
    await _show(context, data.battle, *await _find(context, data.battle, data.unit))


async def tick(context: CampaignContext, data: TickFighterButton) -> None:
    _, unit = await _find(context, data.battle, data.unit)
    await fighter_picks.tick(context.visit, data.battle, unit.id, fights=data.on)
    await turn_page(context, _page_of(data.battle, unit))


async def send(context: CampaignContext, data: SendFightersButton) -> None:
    side, unit = await _find(context, data.battle, data.unit)
    if not side.fits:
        await _show(context, data.battle, side, unit)
        return
    await fighter_picks.send(context.visit, data.battle, side)
    done = N_("Who fights for {side} is picked. Points on the table: {points}.")
    brief = context.button(N_("Battle brief"), BriefButton(battle=data.battle))
    html = context.titled(done, side=side.choice.side, points=side.points)
    await context.dialog.show(html, [brief])


async def _show(context: CampaignContext, battle: str, side: TickedSide, at: Candidate) -> None:
    every = side.choice.units
    units, turning = paged(
        context,
        every,
        every.index(at) // UNITS_A_PAGE,
        lambda page: _page_of(battle, every[page * UNITS_A_PAGE]),
        UNITS_A_PAGE,
    )
    rows = []
    for unit in units:
        fights = unit.id in side.ticked
        label = ticked(f"{every.index(unit) + 1}. {clipped(unit.name)} · {unit.points}", fights)
        data = TickFighterButton(on=not fights, battle=battle, unit=short_id(unit.id))
        rows.append([context.choice(label, data)])
    done = context.button(
        N_("These fight"), SendFightersButton(battle=battle, unit=short_id(at.id))
    )
    back = context.back_to(BriefButton(battle=battle))
    html = context.page("fighters", side=side, units=units)
    await context.dialog.show(html, *rows, turning, [*back, done] if side.fits else back)


async def _find(context: CampaignContext, battle: str, short: str) -> tuple[TickedSide, Candidate]:
    for side in await fighter_picks.read(context.visit, battle):
        for unit in side.choice.units:
            if short_id(unit.id) == short:
                return side, unit
    raise old_button()


def _page_of(battle: str, unit: Candidate) -> FightersPageButton:
    return FightersPageButton(battle=battle, unit=short_id(unit.id))


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.button(PickFightersButton, open_pick)
    router.button(FightersPageButton, turn_page)
    router.button(TickFighterButton, tick)
    router.button(SendFightersButton, send)
    return router
