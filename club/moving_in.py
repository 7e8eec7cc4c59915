"""Reads a master's spreadsheet, or one player's list, for a campaign."""

import secrets
from functools import partial

from club import importing
from club.campaigns.usecases.moving_in.pending import (
    PendingSpreadsheet,
    SpreadsheetChoicesRequest,
    latest,
)
from club.campaigns.usecases.moving_in.preview import SpreadsheetPreview
from club.campaigns.usecases.moving_in.spreadsheets import find_hex, open_as_master, show
from club.campaigns.usecases.visit import Visit
from rules.campaign.moving_in.lists import sheet_of_list
from rules.campaign.moving_in.map_lines import size_in
from rules.campaign.moving_in.reading import read_spreadsheet
from rules.refusals import Conflict
from rules.words import N_, Refusal

NO_FACTION = N_("{name} has no faction yet. Give them one first.")


async def read(visit: Visit, data: bytes, beside: int | None = None) -> SpreadsheetPreview:
    """`beside` is an unconfirmed sheet, which gives this one its forces or its places."""
    campaign, earlier = await open_as_master(visit), await latest(visit)
    earlier = None if earlier and earlier.is_list else earlier
    joins = earlier and earlier.id == beside and not earlier.confirmed
    named = earlier.sheet.players if earlier and joins else {}
    people = [*named, *(member.name for member in campaign.members.values())]
    factions = [*filter(None, named.values()), *(faction.name for faction in campaign.factions)]
    work = partial(read_spreadsheet, data, people, factions)
    sheet = await importing.read_apart(visit.actor, work, len(data))
    pending = PendingSpreadsheet(id=_new_id(), sheet=sheet)
    if earlier:  # The answers hold for a corrected sheet too.
        present = {campaign.master, *campaign.members}
        chosen = {n: id for n, id in earlier.choices.people.items() if id is None or id in present}
        choices = SpreadsheetChoicesRequest(types=earlier.choices.types, people=chosen)
        pending = pending.but(sheet=sheet.after(earlier.sheet) if joins else sheet, choices=choices)
    names = [each.name for each in pending.without_types]
    known = await importing.known_types(visit.club, visit.actor, names) if names else {}
    return await show(visit, pending.but(known=known))


async def read_list(visit: Visit, player: int, where: str, data: bytes) -> SpreadsheetPreview:
    """Anything that can be imported as a roster, as one force of this player's."""
    member = (await open_as_master(visit)).member(player)
    if not member.faction:
        raise Conflict("no_faction", NO_FACTION, name=member.name)
    if not where:
        raise Refusal("no_hex", N_("Name the hex first."))
    at = await find_hex(visit, where)
    imported = await importing.begin(visit.club, visit.actor, 0, data)
    pending = PendingSpreadsheet(
        id=_new_id(),
        sheet=sheet_of_list(imported.reading, member.name, at),
        is_list=True,
        known=imported.known,
        choices=SpreadsheetChoicesRequest(people={member.name: player}),
    )
    return await show(visit, pending)


async def resize(visit: Visit, text: str, beside: int | None) -> SpreadsheetPreview:
    """A typed size is a sheet of one line."""
    if not size_in(line := f"map {text}"):
        raise Refusal("bad_size", N_("Write the size like 12x10: from 1 to 99 each way."))
    return await read(visit, line.encode(errors="replace"), beside)


def _new_id() -> int:
    return secrets.randbelow(10**9 - 1) + 1
