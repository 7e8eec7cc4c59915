"""The judge's ruling: accept a version, enter another, or leave the battle open (C5)."""

from bot.campaigns.context import CampaignContext
from bot.campaigns.results.buttons import BeginRulingButton, LeaveOpenButton, UnsealToJudgeButton
from bot.campaigns.results.common import photos_row, titled
from bot.campaigns.results.form_steps import FormSteps
from bot.campaigns.routing import MOST_CHOICES
from club.buttons import JudgeBattleButton
from club.campaigns.usecases.battles import result_forms, results
from club.campaigns.usecases.battles.results import NOT_THE_JUDGE
from club.campaigns.views.results import ResultSheet
from rules.refusals import Missing
from rules.words import N_

LEFT_OPEN = N_(
    "Left open. Its forces stay in the hex, and the rest of the map plays on. "
    "I will remind you at the next deadline."
)


async def open_ruling(context: CampaignContext, data: JudgeBattleButton) -> None:
    if not (battle := data.battle):
        await _ask_which(context)
        return
    sheet, words = await _sheet(context, battle), context.dialog.words
    rows = [
        [
            context.choice(
                words(N_("Accept the version of {name}"), name=version.by)
                if version.by
                else words(N_("Accept the match’s result")),
                BeginRulingButton(battle=battle, version=version.stamp),
            )
        ]
        for version in sheet.versions
    ]
    unsent = await result_forms.unsent(context.visit, battle, ruling=True)
    own = N_("Go on with my ruling") if unsent else N_("Enter my own result")
    await context.dialog.show(
        context.page("result_ruling", sheet=sheet),
        photos_row(context, sheet, battle),
        *rows,
        [context.button(own, BeginRulingButton(battle=battle))],
        [context.button(N_("Leave it for next week"), LeaveOpenButton(battle=battle))],
        context.back,
    )


async def begin(context: CampaignContext, data: BeginRulingButton) -> None:
    visit, battle = context.visit, data.battle
    if data.version:
        form = await result_forms.begin(visit, battle, ruling=True, version=data.version)
        await FormSteps(context, form).next_choice()
    elif unsent := await result_forms.unsent(visit, battle, ruling=True):
        await FormSteps(context, unsent).resume()
    else:
        await FormSteps(context, await result_forms.begin(visit, battle, ruling=True)).verdict()


async def leave_open(context: CampaignContext, data: LeaveOpenButton) -> None:
    html = titled(context, await _sheet(context, data.battle), context.dialog.words(LEFT_OPEN))
    again = context.button(N_("Rule as the judge"), JudgeBattleButton(battle=data.battle))
    await context.dialog.show(html, [again], context.back)


async def unseal(context: CampaignContext, data: UnsealToJudgeButton) -> None:
    await context.visit.unseal(data.week)
    await _ask_which(await context.renewed())


async def _ask_which(context: CampaignContext) -> None:
    """What a master who plays is offered does not depend on the others' battles (C37)."""
    lines = [line for line in await results.listed(context.visit) if line.judges]
    lines = sorted(lines, key=lambda line: not line.waits_for_judge)[:MOST_CHOICES]
    sealed = bool(context.campaign.desk and context.campaign.desk.sealed)
    if len(lines) == 1 and not sealed:
        await open_ruling(context, JudgeBattleButton(battle=lines[0].id))
        return
    rows = [[context.choice(line.title, JudgeBattleButton(battle=line.id))] for line in lines]
    data = UnsealToJudgeButton(week=context.campaign.week)
    lock = [context.button(N_("Lock my orders and judge"), data)] if sealed else []
    html = context.page("results_to_judge", lines=lines, sealed=sealed)
    await context.dialog.show(html, *rows, context.back, lock)


async def _sheet(context: CampaignContext, battle: str) -> ResultSheet:
    sheet = await results.read(context.visit, battle)
    if not sheet.judges:
        raise Missing(NOT_THE_JUDGE)
    return sheet
