"""The master's draft of a turn."""

from club import limits
from club.campaigns.usecases.turns import draft, draft_edits
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.draft import DraftView
from club.campaigns.views.map import MapView
from webapp.arguments import Body, Query
from webapp.routing import Routes
from webapp.war import MAP
from webapp.war.orders import OptionalWeekRequest

routes = Routes("Draft")


@routes.get(MAP + "/draft")
async def preview(visit: Visit) -> DraftView:
    """The draft of the turn."""
    return await draft.preview(visit)


@routes.post(MAP + "/draft/edits")
async def edit(visit: Visit, body: Body[draft_edits.EditRequest]) -> MapView:
    """Override a roll, an order or an outcome in the draft."""
    return await draft_edits.edit(visit, body)


@routes.delete(MAP + "/draft/edits/{edit}")
async def take_back(visit: Visit, edit: str) -> MapView:
    """Take an edit of the draft back."""
    return await draft_edits.take_back(visit, edit)


@routes.put(MAP + "/draft/spies/{unit}")
async def judge_spy(visit: Visit, unit: str, body: Body[draft_edits.ApprovalRequest]) -> MapView:
    """Approve or decline a recruit as a spy."""
    return await draft_edits.judge_spy(visit, unit, body)


@routes.put(MAP + "/draft/refits/{refit}")
async def judge_refit(visit: Visit, refit: str, body: Body[draft_edits.ApprovalRequest]) -> MapView:
    """Approve or decline a refit."""
    return await draft_edits.judge_refit(visit, refit, body)


@routes.get(MAP + "/draft/texts")
async def texts(visit: Visit, query: Query[OptionalWeekRequest]) -> draft_edits.Texts:
    """The master's own news, reports and answers for the turn."""
    return await draft_edits.texts(visit, query.week)


@routes.put(MAP + "/draft/texts")
async def rewrite(
    visit: Visit, body: Body[draft_edits.Texts], query: Query[OptionalWeekRequest]
) -> draft_edits.Texts:
    """Save the master's own news, reports and answers."""
    return await draft_edits.rewrite(visit, body, query.week)


@routes.post(MAP + "/closing")
async def close_early(visit: Visit, body: Body[draft.WeekRequest]) -> MapView:
    """Close the week before its deadline."""
    return await draft.close_early(visit, body)


@routes.post(MAP + "/turns", rate=limits.POSTS)
async def publish(visit: Visit, body: Body[draft.PublishRequest]) -> MapView:
    """Publish the turn."""
    return await draft.publish(visit, body)
