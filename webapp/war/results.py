"""«Итоги субботы» of one battle."""

from club.campaigns.usecases.battles import results
from club.campaigns.usecases.battles.results import AnswerRequest, ReportRequest
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.forecast import Forecast
from club.campaigns.views.map import MapView
from club.campaigns.views.results import ResultSheet
from rules.campaign.results import Result
from webapp.arguments import Body
from webapp.routing import Routes
from webapp.war.briefs import BATTLE

routes = Routes("Results")

RESULT = BATTLE + "/result"


@routes.get(RESULT)
async def read(visit: Visit, battle: str) -> ResultSheet:
    """The battle's result sheet."""
    return await results.read(visit, battle)


@routes.post(RESULT + "/preview")
async def preview(visit: Visit, battle: str, body: Body[Result], ruling: bool) -> Forecast:
    """What a result would do. With `ruling`, as the master's ruling."""
    return await results.preview(visit, battle, body, ruling=ruling)


@routes.put(RESULT)
async def report(visit: Visit, battle: str, body: Body[ReportRequest]) -> MapView:
    """Report the battle's result."""
    return await results.report(visit, battle, body)


@routes.post(RESULT + "/confirmation")
async def confirm(visit: Visit, battle: str, body: Body[AnswerRequest]) -> MapView:
    """Confirm the reported result. `stamp` names the report that is answered."""
    return await results.confirm(visit, battle, body)


@routes.post(RESULT + "/dispute")
async def dispute(visit: Visit, battle: str, body: Body[AnswerRequest]) -> MapView:
    """Dispute the reported result. `stamp` names the report that is answered."""
    return await results.dispute(visit, battle, body)


@routes.post(RESULT + "/ruling")
async def rule_on_result(visit: Visit, battle: str, body: Body[Result]) -> MapView:
    """Settle the result by the master's ruling."""
    return await results.rule_on(visit, battle, body)
