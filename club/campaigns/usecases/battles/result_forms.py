"""Filling in a result answer by answer. The server keeps it for its writer until it is sent."""

from club.campaigns.usecases.battles import results, scoreboard
from club.campaigns.usecases.battles.results import (
    NOT_A_FIGHTER,
    NOT_THE_JUDGE,
    REPLACED,
    ReportRequest,
)
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.result_form import ResultForm, result_form
from club.campaigns.views.results import ResultSheet, result_sheet
from rules.campaign.filled_result import FilledResult
from rules.campaign.results import Result
from rules.refusals import Conflict, Missing
from rules.words import N_
from store.forms import StoredForm

CLOSED = N_("That form has been sent or dropped. To see the result, send /results.")


async def begin(visit: Visit, id: str, *, ruling: bool = False, version: str = "") -> ResultForm:
    """From the `version` that has this stamp, or else the standing report or the scoreboard."""
    sheet = await results.read(visit, id)
    start = sheet.reported.result if sheet.reported else Result(lost=sheet.ticked)
    if version:
        named = [each.result for each in sheet.versions if each.stamp == version]
        if not named:
            raise Conflict("stale_report", REPLACED)
        start = named[0]
    decided = bool(version or sheet.reported)
    filled = FilledResult(
        result=start.but(photos=()), stamp=sheet.stamp, ruling=ruling, decided=decided
    )
    return await save(visit, id, filled)


async def unsent(visit: Visit, id: str, *, ruling: bool = False) -> ResultForm | None:
    """One that was left half made."""
    filled = await _filled(visit, id)
    wanted = filled and filled.touched and filled.ruling == ruling
    return await _form(visit, id, filled) if filled and wanted else None


async def opened(visit: Visit, id: str) -> ResultForm | None:
    """A blank one is of no use once someone else has reported."""
    filled = await _filled(visit, id)
    form = await _form(visit, id, filled) if filled else None
    return form if form and (form.filled.touched or not form.overtaken_by) else None


async def read(visit: Visit, id: str) -> ResultForm:
    if filled := await _filled(visit, id):
        return await _form(visit, id, filled)
    raise Conflict("old_button", CLOSED)


async def save(visit: Visit, id: str, filled: FilledResult) -> ResultForm:
    form = await _form(visit, id, filled)
    await (await _stored(visit, id)).keep(form.filled)
    return form


async def drop(visit: Visit, id: str) -> None:
    await (await _stored(visit, id)).forget()


async def send(visit: Visit, form: ResultForm) -> MapView:
    stored = await _stored(visit, form.battle)  # Its battle may be over in a moment.
    if form.filled.ruling:
        after = await results.rule_on(visit, form.battle, form.result)
    else:
        request = ReportRequest(**dict(form.result), stamp=form.sheet.stamp)
        after = await results.report(visit, form.battle, request)
    await stored.forget()
    return after


async def _form(visit: Visit, id: str, filled: FilledResult) -> ResultForm:
    campaign, viewer = await visit.open()
    boards = await scoreboard.stored(visit.club, visit.id)
    sheet = result_sheet(campaign, viewer, id, boards, visit.say)
    _check_allowed(sheet, ruling=filled.ruling)
    return result_form(campaign, viewer, id, sheet, filled, visit.say)


def _check_allowed(sheet: ResultSheet, *, ruling: bool) -> None:
    if not (sheet.judges if ruling else sheet.fights):
        raise Missing(NOT_THE_JUDGE if ruling else NOT_A_FIGHTER)


async def _filled(visit: Visit, id: str) -> FilledResult | None:
    return await (await _stored(visit, id)).read()


async def _stored(visit: Visit, id: str) -> StoredForm[FilledResult]:
    """Two joined battles have one form (C29)."""
    campaign, viewer = await visit.open()
    battles = campaign.on_map.one_result(results.open_battle(campaign, viewer, id))
    name = f"result-{visit.id}-{min(battle.id for battle in battles)}"
    return StoredForm(visit.club.store, visit.actor.id, name, FilledResult)
