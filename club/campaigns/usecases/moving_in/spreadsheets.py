"""The master answers a sheet's preview, and confirms it."""

import asyncio

from club import players
from club.campaigns.engine.commit import ENDED, require
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign, Member
from club.campaigns.usecases.armies import fielded_profiles
from club.campaigns.usecases.armies.recruits import UNTYPED, field_unit
from club.campaigns.usecases.moving_in import board
from club.campaigns.usecases.moving_in.apply import applied
from club.campaigns.usecases.moving_in.pending import PendingSpreadsheet, held, hold
from club.campaigns.usecases.moving_in.pending import (
    SpreadsheetChoicesRequest as SpreadsheetChoicesRequest,
)
from club.campaigns.usecases.moving_in.preview import SpreadsheetPreview, preview_of
from club.campaigns.usecases.moving_in.progress import MovingIn
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView
from rules.campaign.hexes import Hex
from rules.refusals import Conflict
from rules.words import N_, Refusal

NOTHING = N_("There is nothing in it to put on the map.")
DONE = N_("That is already done.")


async def find_hex(visit: Visit, where: str) -> Hex:
    return board.find_hex((await open_as_master(visit)).on_map.position.board, where)


async def choose(visit: Visit, id: int, choices: SpreadsheetChoicesRequest) -> SpreadsheetPreview:
    await open_as_master(visit)
    pending = await _unconfirmed(visit, id)
    return await show(visit, pending.but(choices=pending.choices.then(choices)))


async def names_without_types(visit: Visit, id: int) -> list[str]:
    """In an order that no answer changes, so that a button can name one by its index."""
    return [each.name for each in (await held(visit, id)).without_types]


async def confirm(visit: Visit, id: int, choices: SpreadsheetChoicesRequest) -> CampaignView:
    await open_as_master(visit)
    pending, master = await held(visit, id), await _master(visit)
    pending = pending.but(choices=pending.choices.then(choices))
    if unanswered := pending.unanswered:
        raise Refusal("untyped", UNTYPED, unit=unanswered[0].name)
    units = (each.unit for force in pending.typed_sheet().forces for each in force.units)
    with_profiles = [
        unit for unit in units if unit.profiles and not unit.allied and unit.points >= 0
    ]
    await fielded_profiles.keep(visit, [(p, u) for u in with_profiles for p in field_unit(u)])

    def decide(step: Step) -> Step:
        if pending.confirmed:
            raise Conflict("already_done", DONE)
        work = _applied(visit, step, pending, master)
        if preview_of(step.campaign, work, visit.say).empty:
            raise Refusal("empty_sheet", NOTHING)
        return work.step

    campaign = await visit.with_thread().change_campaign("master", decide)
    await hold(visit, pending.but(confirmed=True))
    return campaign


async def _unconfirmed(visit: Visit, id: int) -> PendingSpreadsheet:
    if (pending := await held(visit, id)).confirmed:
        raise Conflict("already_done", DONE)
    return pending


async def show(visit: Visit, pending: PendingSpreadsheet) -> SpreadsheetPreview:
    """It is held only if it can be applied, so a choice that is refused changes nothing."""
    campaign, master = await open_as_master(visit), await _master(visit)
    step = Step(campaign, visit.club.now())
    work = await asyncio.to_thread(_applied, visit, step, pending, master)
    await hold(visit, pending)
    return preview_of(campaign, work, visit.say)


def _applied(visit: Visit, step: Step, pending: PendingSpreadsheet, master: Member) -> MovingIn:
    return applied(step, pending, master, visit.club.voice(step.campaign.language))


async def open_as_master(visit: Visit) -> Campaign:
    campaign, _ = await visit.open()
    require(campaign, visit.actor, "master")
    if campaign.ended_at:
        raise Conflict("ended", ENDED)
    return campaign


async def _master(visit: Visit) -> Member:
    settings = (await players.find_or_create(visit.club, visit.actor)).settings
    return Member(id=visit.actor.id, name=visit.actor.name, habits=settings.habits)
