"""Ticking units, for starting forces, a muster or a split. The ticks wait in the store."""

import math
from dataclasses import replace
from typing import Literal

from aiogram import Router

from bot.campaigns.callbacks import old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.forces.buttons import (
    AddToLevyButton,
    ChooseListButton,
    MusterPickedButton,
    OpenForceButton,
    PickingButton,
    SplitPickedButton,
    TickUnitButton,
    TickUnitsButton,
)
from bot.campaigns.forces.common import unit_label
from bot.campaigns.labels import ticked
from bot.campaigns.paging import paged
from bot.campaigns.routing import CampaignRouter
from bot.links import Row, grid
from club.buttons import short_id
from club.campaigns.usecases.armies.recruits import UnitPick
from club.campaigns.usecases.visit import Visit
from rules.campaign.board import PlaceKind
from rules.rosters.unit import total
from rules.value import Value
from rules.words import N_
from store import previews

Purpose = Literal["levy", "muster", "split"]

ID_LENGTH = 8
FINISH: dict[Purpose, tuple[str, type[PickingButton]]] = {
    "levy": (N_("Take these"), AddToLevyButton),
    "muster": (N_("Muster these"), MusterPickedButton),
    "split": (N_("Split them off"), SplitPickedButton),
}


class Tickable(Value):
    name: str
    models: int
    points: int | float
    id: str = ""  # Of a unit in the field,
    pick: UnitPick | None = None  # or its place in a roster.


class Picking(Value):
    id: str
    campaign: str
    week: int
    purpose: Purpose
    title: str = ""
    # Whom it is for: a player's starting forces, a force, or a faction that has none, at a hex.
    player: int | None = None
    force: str = ""
    faction: str = ""
    at: str = ""
    base: PlaceKind | None = None  # Of a muster.
    whole: bool = False  # A list that fits is taken without ticking.
    upkeep_left: int | float | None = None
    most: int = 0  # Units.
    roster: str = ""
    left_out: tuple[str, ...] = ()  # Why some of the roster's units are not offered.
    units: tuple[Tickable, ...] = ()
    ticked: frozenset[int] = frozenset()

    @property
    def chosen(self) -> list[Tickable]:
        return [unit for index, unit in enumerate(self.units) if index in self.ticked]

    @property
    def picks(self) -> list[UnitPick]:
        return [unit.pick for unit in self.chosen if unit.pick]

    @property
    def points(self) -> int | float:
        return total(unit.points for unit in self.chosen)

    @property
    def over(self) -> int | float:
        """By how many points."""
        left = self.upkeep_left
        return 0 if left is None else max(0, total([self.points, -left]))

    @property
    def fits(self) -> bool:
        return not self.over and len(self.chosen) <= self.most

    def filled(self) -> "Picking":
        """With as many as fit, in the list's order."""
        taken: set[int] = set()
        left = math.inf if self.upkeep_left is None else self.upkeep_left
        for index, unit in enumerate(self.units):
            if unit.points <= left and len(taken) < self.most:
                taken.add(index)
                left = round(left - unit.points, 2)
        return self.but(ticked=frozenset(taken))


def begin(context: CampaignContext, purpose: Purpose) -> Picking:
    id, campaign = context.dialog.actor.new_id()[:ID_LENGTH], context.campaign
    return Picking(id=id, campaign=campaign.id, week=campaign.week, purpose=purpose)


async def save(context: CampaignContext, picking: Picking) -> None:
    dialog = context.dialog
    await previews.keep(dialog.club.store, dialog.actor.id, f"picking-{picking.id}", picking)


async def load(
    context: CampaignContext, data: PickingButton, purpose: Purpose | None = None
) -> Picking:
    dialog, campaign = context.dialog, context.campaign
    kept = await previews.read(
        dialog.club.store, dialog.actor.id, f"picking-{data.picking}", Picking
    )
    if not kept or (kept.campaign, kept.week) != (campaign.id, campaign.week):
        raise old_button()
    if purpose not in (None, kept.purpose):
        raise old_button()
    return kept


def visit_once(context: CampaignContext, picking: Picking) -> Visit:
    """What was picked takes effect once, however often its button is tapped."""
    return replace(context.visit, actor=context.dialog.once(f"picking-{picking.id}").actor)


async def show(context: CampaignContext, picking: Picking, page: int = 0) -> None:
    await save(context, picking)
    turn = TickUnitButton(picking=picking.id, page=page)
    units, turns = paged(context, [*enumerate(picking.units)], page, lambda to: turn.but(page=to))
    ticks = [
        context.choice(
            ticked(unit_label(unit.name, unit.models, unit.points), index in picking.ticked),
            turn.but(index=index, on=index not in picking.ticked),
        )
        for index, unit in units
    ]
    label, finish = FINISH[picking.purpose]
    ready = picking.ticked and picking.fits
    splitting = picking.purpose == "split"
    await context.dialog.show(
        context.page("forces/picking", picking=picking),
        *grid(ticks, 1),
        turns,
        [] if splitting else _many_row(context, picking),
        [context.button(label, finish(picking=picking.id))] if ready else [],
        context.back_to(
            OpenForceButton(force=short_id(picking.force))
            if splitting
            else ChooseListButton(picking=picking.id),
        ),
    )


async def tick(context: CampaignContext, data: TickUnitButton) -> None:
    picking = await load(context, data)
    if data.index is not None and data.index < len(picking.units):
        now = picking.ticked | {data.index} if data.on else picking.ticked - {data.index}
        picking = picking.but(ticked=now)
    await show(context, picking, data.page)


async def tick_many(context: CampaignContext, data: TickUnitsButton) -> None:
    picking = await load(context, data)
    emptied = picking.but(ticked=frozenset())
    await show(context, emptied if data.which == "none" else picking.filled())


def _many_row(context: CampaignContext, picking: Picking) -> Row:
    fitting, row = picking.filled().ticked, []
    if fitting and fitting != picking.ticked:
        label = N_("Take them all") if len(fitting) == len(picking.units) else N_("As many as fit")
        row.append(context.button(label, TickUnitsButton(picking=picking.id, which="fitting")))
    if picking.ticked:
        none = TickUnitsButton(picking=picking.id, which="none")
        row.append(context.button(N_("Untick all"), none))
    return row


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.button(TickUnitButton, tick)
    router.button(TickUnitsButton, tick_many)
    return router
