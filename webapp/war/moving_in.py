"""Moving in: the master's spreadsheet, or one player's list, and its preview."""

from typing import Annotated

from club import limits, moving_in
from club.buttons import Number
from club.campaigns.usecases.moving_in import spreadsheets
from club.campaigns.usecases.moving_in.preview import SpreadsheetPreview
from club.campaigns.usecases.moving_in.spreadsheets import SpreadsheetChoicesRequest
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView
from rules.names import Name
from rules.value import Value
from webapp.arguments import Body, Query, Upload
from webapp.rosters import MOST_MEGABYTES
from webapp.routing import Routes

SHEETS = "/api/campaigns/{id}/spreadsheets"
SHEET = SHEETS + r"/{sheet:\d{1,10}}"
SheetFile = Annotated[bytes, Upload("application/octet-stream", "text/plain")]

routes = Routes("Moving in")


class SheetQuery(Value):
    beside: Number | None = None


class ListQuery(Value):
    player: Number
    at: Name  # A hex, or a place's name.


@routes.post(SHEETS, rate=limits.IMPORTS, megabytes=MOST_MEGABYTES)
async def read_spreadsheet(
    visit: Visit, query: Query[SheetQuery], file: SheetFile
) -> SpreadsheetPreview:
    """Read the master's spreadsheet of forces and places. Nothing is made yet.

    The latest is held for a day, under the reply's `id`. With `beside`, the one with that id
    gives it the forces or the places that it lacks.
    """
    return await moving_in.read(visit, file, query.beside)


@routes.post(SHEETS + "/list", rate=limits.IMPORTS, megabytes=MOST_MEGABYTES)
async def read_list(visit: Visit, query: Query[ListQuery], file: SheetFile) -> SpreadsheetPreview:
    """Read an army list as a sheet with one force, for a player and a hex."""
    return await moving_in.read_list(visit, query.player, query.at, file)


@routes.post(SHEET + "/preview", rate=limits.RECKONINGS)
async def choose(
    visit: Visit, sheet: int, body: Body[SpreadsheetChoicesRequest]
) -> SpreadsheetPreview:
    """The sheet as it reads with these answers too."""
    return await spreadsheets.choose(visit, sheet, body)


@routes.post(SHEET + "/confirmation", rate=limits.RECKONINGS)
async def confirm(visit: Visit, sheet: int, body: Body[SpreadsheetChoicesRequest]) -> CampaignView:
    """Make all that the sheet holds, in place of what the last one made."""
    return await spreadsheets.confirm(visit, sheet, body)
