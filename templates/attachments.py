"""Draws the file that a notice asks to be sent with."""

from typing import NamedTuple

from club.armlists import ArmlistSheet
from club.builder.exporting import RosterRosz
from club.campaigns.model.army import Army
from club.campaigns.model.briefs import PrintedBrief
from club.campaigns.model.notices.published import MapAfterTurn
from club.campaigns.usecases.map import pictures
from club.context import Club
from club.notice_kinds import read_notice
from club.rosters import RosterSheet
from store.notices import StoredNotice
from templates.map.picture import Picture, turn_picture
from templates.pdf import Pdf, filename
from templates.sheets.armlist import armlist_pdf
from templates.sheets.army import army_pdf
from templates.sheets.brief import brief_pdf
from templates.sheets.roster import roster_pdf


class AttachedFile(NamedTuple):
    filename: str
    data: bytes


async def attachment(notice: StoredNotice) -> Pdf | AttachedFile | None:
    match read_notice(notice).attachment():
        case ArmlistSheet(armlist=armlist):
            return await armlist_pdf(armlist, notice.language)
        case RosterSheet(roster=roster):
            return await roster_pdf(roster, notice.language)
        case RosterRosz() as file:
            return AttachedFile(filename(file.name, "rosz"), file.data)
        case Army() as army:
            return await army_pdf(army, notice.language)
        case PrintedBrief() as brief:
            return await brief_pdf(brief, notice.language)
    return None


def map_of(notice: StoredNotice) -> MapAfterTurn | None:
    asked = read_notice(notice).attachment()
    return asked if isinstance(asked, MapAfterTurn) else None


async def photo(club: Club, notice: StoredNotice) -> Picture | None:
    if not (asked := map_of(notice)):
        return None
    turn = await pictures.after_turn(club, asked)
    return await turn_picture(club, turn, notice.language)
