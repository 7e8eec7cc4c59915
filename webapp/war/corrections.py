"""The master's corrections, the rollback, and the journal that tells of them."""

from club import limits
from club.campaigns.usecases import archive
from club.campaigns.usecases.map import corrections
from club.campaigns.usecases.turns import rollback
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from webapp.arguments import Body, Query
from webapp.routing import Routes
from webapp.war import MAP

routes = Routes("Corrections")


@routes.post(MAP + "/corrections")
async def correct(visit: Visit, body: Body[corrections.CorrectionsRequest]) -> MapView:
    """Correct the map, with an entry in the journal. All corrections are made, or none."""
    return await corrections.make(visit, body)


@routes.get(MAP + "/rollback")
async def preview_rollback(visit: Visit) -> rollback.RollbackPreview:
    """What a rollback would undo."""
    return await rollback.prospect(visit)


@routes.post(MAP + "/rollback", rate=limits.POSTS)
async def roll_back(visit: Visit, body: Body[rollback.RollbackRequest]) -> MapView:
    """Roll the last published turn back."""
    return await rollback.roll_back(visit, body)


@routes.get("/api/campaigns/{id}/journal")
async def journal(visit: Visit, query: Query[archive.JournalRequest]) -> archive.JournalPage:
    """A page of the campaign's journal, newest first. Pass its `older` as `before`."""
    return await archive.journal(visit, query)
