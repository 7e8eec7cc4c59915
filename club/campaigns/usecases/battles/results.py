"""A battle's result: read, preview, report, confirm, dispute and rule on it (C5)."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from pydantic import Field

from club.campaigns.engine import settling
from club.campaigns.engine.step import Step
from club.campaigns.model.battles import forces_in
from club.campaigns.model.campaign import Campaign
from club.campaigns.usecases.battles import scoreboard
from club.campaigns.usecases.on_behalf import for_seats
from club.campaigns.usecases.photos.sending import attaching
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.forecast import Forecast, forecast
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import judges, speaks_for
from club.campaigns.views.results import OpenResult, ResultSheet, open_results, result_sheet
from club.campaigns.views.secrecy import Viewer, battle_seen
from rules.campaign.position import Battle
from rules.campaign.results import LONGEST_NOTES, Result
from rules.campaign.transports import spread
from rules.refusals import Conflict, Missing
from rules.value import Value
from rules.words import N_

REPLACED = N_("This report has since been replaced. Look at the new one first.")
NO_REPORT = N_("There is no report to answer. Report the result anew.")
NOT_A_FIGHTER = N_("Only those who fought a battle report on it.")
NOT_THE_JUDGE = N_("Only the battle’s judge can rule on it.")


class ReportRequest(Result):
    """`stamp` names the report that the form began from, and "" none. Without it, it replaces."""

    stamp: str | None = None

    @property
    def result(self) -> Result:
        return Result(**self.model_dump(exclude={"stamp"}))


class AnswerRequest(Value):
    stamp: str
    reason: str = Field(default="", max_length=LONGEST_NOTES)  # Of a dispute.


async def report(visit: Visit, id: str, filled: ReportRequest) -> MapView:
    def decide(step: Step, battle: Battle, speakers: list[int]) -> Step:
        if filled.stamp not in (None, _stamp(step, battle)):
            raise Conflict("stale_report", REPLACED)
        # C38: a form that waited on a phone may count a transport's model in its squad.
        units = (unit for force in forces_in(step.campaign, battle) for unit in force.units)
        result = filled.result.but(lost=spread(filled.lost, units))
        for player in speakers:
            step = settling.report(step, battle, player, result)
            if _is_settled(step, battle):
                break
        return step

    async with _attaching(visit, id, filled.photos):
        return await _as_fighter(visit, id, decide)


async def add_photos(visit: Visit, id: str, photos: tuple[str, ...], caption: str) -> MapView:
    """To the report that stands, whoever made it."""

    def decide(step: Step, battle: Battle, speakers: list[int]) -> Step:
        if not _stamp(step, battle):
            raise Conflict("stale_report", NO_REPORT)
        return settling.add_photos(step, battle, speakers[0], photos, caption)

    async with _attaching(visit, id, photos):
        return await _as_fighter(visit, id, decide)


async def confirm(visit: Visit, id: str, answer: AnswerRequest) -> MapView:
    def decide(step: Step, battle: Battle, speakers: list[int]) -> Step:
        _check_answered(step, battle, answer)
        for faction in [step.campaign.faction_in(battle, player) for player in speakers]:
            if not _is_settled(step, battle):
                step = settling.confirm(step, battle, faction or "")
        return step

    return await _as_fighter(visit, id, decide)


async def dispute(visit: Visit, id: str, answer: AnswerRequest) -> MapView:
    def decide(step: Step, battle: Battle, speakers: list[int]) -> Step:
        _check_answered(step, battle, answer)
        return settling.dispute(step, battle, speakers[0], answer.reason.strip())

    return await _as_fighter(visit, id, decide)


async def rule_on(visit: Visit, id: str, result: Result) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        battle = open_battle(step.campaign, viewer, id)
        if not judges(step.campaign, battle, viewer):
            raise Missing(NOT_THE_JUDGE)
        return settling.rule_on(step, battle, step.campaign.person(viewer.person), result)

    async with _attaching(visit, id, result.photos):
        return await visit.change_map(decide)


@asynccontextmanager
async def _attaching(visit: Visit, id: str, photos: Sequence[str]) -> AsyncIterator[None]:
    """A form may repeat the photos of the report that it began from, which are another's."""
    claim = (await visit.open())[0].on_map.claims.get(id) if photos else None
    async with attaching(visit, [p for p in photos if not (claim and p in claim.result.photos)]):
        yield


async def _as_fighter(
    visit: Visit, id: str, decide: Callable[[Step, Battle, list[int]], Step]
) -> MapView:
    def checked(step: Step, viewer: Viewer) -> Step:
        battle = open_battle(step.campaign, viewer, id)
        if not (speakers := speaks_for(step.campaign, battle, viewer)):
            raise Missing(NOT_A_FIGHTER)
        return decide(for_seats(step, visit, speakers), battle, speakers)

    return await visit.change_map(checked)


def open_battle(campaign: Campaign, viewer: Viewer, id: str) -> Battle:
    battle = battle_seen(campaign, viewer, id)
    if not campaign.playing:
        raise Conflict("not_playing", N_("Results are reported while the campaign is in play."))
    return campaign.on_map.whole(battle)


def _is_settled(step: Step, battle: Battle) -> bool:
    """The master may speak for several sides, and the first of them may settle it."""
    return battle.id not in step.campaign.on_map.claims


def _stamp(step: Step, battle: Battle) -> str:
    war = step.campaign.on_map
    claim = war.claims.get(battle.id)
    return claim.stamp if claim and claim.fits(battle, war.position, war.rules) else ""


def _check_answered(step: Step, battle: Battle, answer: AnswerRequest) -> None:
    if not (stamp := _stamp(step, battle)):
        raise Conflict("stale_report", NO_REPORT)
    if answer.stamp != stamp:
        raise Conflict("stale_report", REPLACED)


async def listed(visit: Visit) -> list[OpenResult]:
    return open_results(*await visit.open(), visit.say)


async def read(visit: Visit, id: str) -> ResultSheet:
    campaign, viewer = await visit.open()
    return result_sheet(
        campaign, viewer, id, await scoreboard.stored(visit.club, visit.id), visit.say
    )


async def preview(visit: Visit, id: str, result: Result, *, ruling: bool) -> Forecast:
    return forecast(*await visit.open(), id, result, visit.say, ruling=ruling)
