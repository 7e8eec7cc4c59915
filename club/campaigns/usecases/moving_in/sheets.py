"""The master sends a spreadsheet or one player's list, answers its preview, and confirms it."""

import secrets
from functools import partial

from club import importing, players
from club.campaigns.engine.commit import ENDED, require
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign, Member
from club.campaigns.usecases import fielded_profiles
from club.campaigns.usecases.moving_in import board
from club.campaigns.usecases.moving_in.apply import applied
from club.campaigns.usecases.moving_in.pending import PendingSheet, held, hold, latest
from club.campaigns.usecases.moving_in.pending import SheetChoicesRequest as SheetChoicesRequest
from club.campaigns.usecases.moving_in.preview import SheetPreview, preview_of
from club.campaigns.usecases.moving_in.progress import MovingIn
from club.campaigns.usecases.recruits import UNTYPED, field_unit
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView
from rules.campaign.hexes import Hex
from rules.campaign.moving_in.lists import sheet_of_list
from rules.campaign.moving_in.reading import read_sheet
from rules.refusals import Conflict
from rules.words import N_, Refusal

NOTHING = N_("There is nothing in it to put on the map.")
NO_FACTION = N_("{name} has no faction yet. Give them one first.")
DONE = N_("That is already done.")


async def read(visit: Visit, data: bytes, beside: int | None = None) -> SheetPreview:
    """`beside` is an unconfirmed sheet, which gives this one its forces or its places."""
    campaign, earlier = await _as_master(visit), await latest(visit)
    earlier = None if earlier and earlier.is_list else earlier
    joins = earlier and earlier.id == beside and not earlier.confirmed
    named = earlier.sheet.players if earlier and joins else {}
    people = [*named, *(member.name for member in campaign.members.values())]
    factions = [*filter(None, named.values()), *(faction.name for faction in campaign.factions)]
    work = partial(read_sheet, data, people, factions)
    sheet = await importing.read_apart(visit.actor, work, len(data))
    pending = PendingSheet(id=_new_id(), sheet=sheet)
    if earlier:  # The answers hold for a corrected sheet too.
        present = {campaign.master, *campaign.members}
        chosen = {n: id for n, id in earlier.choices.people.items() if id is None or id in present}
        choices = SheetChoicesRequest(types=earlier.choices.types, people=chosen)
        pending = pending.but(sheet=sheet.after(earlier.sheet) if joins else sheet, choices=choices)
    names = [each.name for each in pending.without_types]
    known = await importing.known_types(visit.club, visit.actor, names) if names else {}
    return await _shown(visit, pending.but(known=known))


async def read_list(visit: Visit, player: int, where: str, data: bytes) -> SheetPreview:
    """Anything that can be imported as a roster, as one force of this player's."""
    member = (await _as_master(visit)).member(player)
    if not member.faction:
        raise Conflict("no_faction", NO_FACTION, name=member.name)
    at = await find_hex(visit, where)
    imported = await importing.begin(visit.club, visit.actor, 0, data)
    pending = PendingSheet(
        id=_new_id(),
        sheet=sheet_of_list(imported.reading, member.name, at),
        is_list=True,
        known=imported.known,
        choices=SheetChoicesRequest(people={member.name: player}),
    )
    return await _shown(visit, pending)


async def find_hex(visit: Visit, where: str) -> Hex:
    return board.find_hex((await _as_master(visit)).on_map.position.board, where)


async def choose(visit: Visit, id: int, choices: SheetChoicesRequest) -> SheetPreview:
    await _as_master(visit)
    pending = await _unconfirmed(visit, id)
    return await _shown(visit, pending.but(choices=pending.choices.then(choices)))


async def names_without_types(visit: Visit, id: int) -> list[str]:
    """In an order that no answer changes, so that a button can name one by its index."""
    return [each.name for each in (await held(visit, id)).without_types]


async def confirm(visit: Visit, id: int, choices: SheetChoicesRequest) -> CampaignView:
    await _as_master(visit)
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


async def _unconfirmed(visit: Visit, id: int) -> PendingSheet:
    if (pending := await held(visit, id)).confirmed:
        raise Conflict("already_done", DONE)
    return pending


async def _shown(visit: Visit, pending: PendingSheet) -> SheetPreview:
    """It is held only if it can be applied, so a choice that is refused changes nothing."""
    campaign, master = await _as_master(visit), await _master(visit)
    work = _applied(visit, Step(campaign, visit.club.now()), pending, master)
    await hold(visit, pending)
    return preview_of(campaign, work, visit.say)


def _applied(visit: Visit, step: Step, pending: PendingSheet, master: Member) -> MovingIn:
    return applied(step, pending, master, visit.club.voice(step.campaign.language))


async def _as_master(visit: Visit) -> Campaign:
    campaign, _ = await visit.open()
    require(campaign, visit.actor, "master")
    if campaign.ended_at:
        raise Conflict("ended", ENDED)
    return campaign


async def _master(visit: Visit) -> Member:
    settings = (await players.find_or_create(visit.club, visit.actor)).settings
    return Member(id=visit.actor.id, name=visit.actor.name, habits=settings.habits)


def _new_id() -> int:
    return secrets.randbelow(10**9 - 1) + 1
