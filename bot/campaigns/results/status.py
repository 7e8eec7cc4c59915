"""Where a battle's result stands, and answering a report: confirm, dispute or choose (C5)."""

from collections.abc import Iterable
from dataclasses import replace

from bot.campaigns.context import CampaignContext
from bot.campaigns.results.buttons import ResultsNoteButton
from bot.campaigns.results.common import is_settled, photos_row, show_outcome, titled
from bot.campaigns.results.form_steps import FormSteps
from bot.campaigns.routing import MOST_CHOICES
from bot.links import Row, grid
from club.buttons import (
    AmendResultButton,
    ChooseButton,
    ConfirmResultButton,
    DisputeResultButton,
    JudgeBattleButton,
    ReportBattleButton,
    choice_key,
)
from club.campaigns.usecases.battles import result_forms, results
from club.campaigns.usecases.battles.results import AnswerRequest, ReportRequest
from club.campaigns.views.forecast import ChoiceView
from club.campaigns.views.results import ResultSheet
from rules.campaign.filled_result import FilledResult
from rules.campaign.results import LONGEST_NOTES
from rules.refusals import Conflict
from rules.words import N_, Refusal

WHICH_BATTLE = N_("Which battle’s result?")
NO_BATTLE = N_("You have no battle to report.")


async def open_result(context: CampaignContext, data: ReportBattleButton) -> None:
    """Goes straight to what the result needs of the reader."""
    visit, battle = context.visit, data.battle
    if not battle:
        await ask_which(context)
        return
    sheet = await results.read(visit, battle)
    form = await result_forms.unsent(visit, battle) if sheet.fights else None
    if sheet.fights and not (form or sheet.reported):
        form = await result_forms.begin(visit, battle)
    await (FormSteps(context, form).resume() if form else show(context, battle))


async def ask_which(context: CampaignContext) -> None:
    lines = [line for line in await results.listed(context.visit) if line.fights]
    if len(lines) == 1:
        await open_result(context, ReportBattleButton(battle=lines[0].id))
        return
    rows = [
        [context.choice(line.title, ReportBattleButton(battle=line.id))]
        for line in lines[:MOST_CHOICES]
    ]
    asked = WHICH_BATTLE if rows else NO_BATTLE
    await context.dialog.show(context.titled(asked), *rows, _note_row(context), context.back)


async def show(context: CampaignContext, battle: str, done: str = "") -> None:
    """`done` says what the reader has just done."""
    sheet = await results.read(context.visit, battle)
    owed = sheet.reported.choices[0] if sheet.reported and sheet.reported.choices else None
    choice = None if sheet.confirms else owed
    awaited = [sheet.faction_names[id] for id in sheet.awaited]
    html = context.page("result_standing", sheet=sheet, done=done, choice=choice, awaited=awaited)
    options = (
        [
            context.choice(
                option.label, ChooseButton.of(sheet.stamp, battle, choice.force, option.id)
            )
            for option in choice.options
        ]
        if choice
        else []
    )
    await context.dialog.show(html, *grid(options), *_answer_rows(context, sheet, battle))


async def confirm(context: CampaignContext, data: ConfirmResultButton) -> None:
    visit = context.visit
    before = await results.read(visit, data.battle)
    after = await results.confirm(visit, data.battle, AnswerRequest(stamp=data.stamp))
    if is_settled(after, data.battle):
        await show_outcome(context, before, before.reported.lines if before.reported else [])
    else:
        await result_forms.drop(visit, data.battle)
        await show(context, data.battle, N_("Confirmed."))


async def dispute(context: CampaignContext, data: DisputeResultButton) -> None:
    """The tap alone is the dispute. The reason is asked for afterwards."""
    if len(context.text) > LONGEST_NOTES:
        message = N_("A reason takes at most {limit} characters.")
        raise Refusal("too_long", message, limit=LONGEST_NOTES)
    visit, words = context.visit, context.dialog.words
    sheet = await results.read(visit, data.battle)
    await results.dispute(visit, data.battle, AnswerRequest(stamp=data.stamp, reason=context.text))
    if sheet.reported and (photos := await context.store_photos(sheet.room_for_photos)):
        second = replace(visit, actor=context.dialog.step("photos").actor)
        await results.add_photos(second, data.battle, photos, "")
    own = [context.button(N_("Give my version"), AmendResultButton(battle=data.battle))]
    if context.has_content:
        done = words(N_("The judge has your reason."))
        await context.dialog.show(titled(context, sheet, done), own)
    else:
        done = words(
            N_(
                "Disputed. The judge has been told. If you like, write what is wrong: "
                "your opponent will see it too."
            )
        )
        back = ReportBattleButton(battle=data.battle)
        await context.ask(data, titled(context, sheet, done), own, back=back, yields_to=("move",))


async def choose(context: CampaignContext, data: ChooseButton) -> None:
    visit, battle = context.visit, data.battle
    sheet = await results.read(visit, battle)
    chosen = sheet.reported and option_named(data.option, sheet.reported.choices)
    if not (sheet.reported and chosen):
        raise Conflict("old_button", N_("That choice is no longer open. See /results."))
    standing = FilledResult(result=sheet.reported.result, stamp=data.stamp)
    result = standing.choosing(chosen[0].force, chosen[1]).result
    foreseen = await results.preview(visit, battle, result, ruling=False)
    after = await results.report(visit, battle, ReportRequest(**dict(result), stamp=data.stamp))
    if is_settled(after, battle):
        await show_outcome(context, sheet, foreseen.lines)
    else:
        await show(context, battle, N_("Your choice is saved."))


def option_named(key: str, choices: Iterable[ChoiceView]) -> tuple[ChoiceView, str] | None:
    offered = ((choice, option.id) for choice in choices for option in choice.options)
    return next(((each, id) for each, id in offered if choice_key(each.force, id) == key), None)


def _answer_rows(context: CampaignContext, sheet: ResultSheet, battle: str) -> list[Row]:
    answer, buttons = {"stamp": sheet.stamp, "battle": battle}, []
    if sheet.confirms:
        buttons.append(context.button(N_("That is right"), ConfirmResultButton(**answer)))
    if sheet.fights:
        label = N_("Amend the result") if sheet.reported else N_("Report the result")
        buttons.append(context.button(label, AmendResultButton(battle=battle)))
    if sheet.confirms:
        disputed = sheet.reported and sheet.reported.dispute
        label = N_("Give a reason") if disputed else N_("Dispute it")
        buttons.append(context.button(label, DisputeResultButton(**answer)))
    if sheet.judges:
        buttons.append(context.button(N_("Rule as the judge"), JudgeBattleButton(battle=battle)))
    return [*grid(buttons), photos_row(context, sheet, battle), context.back]


def _note_row(context: CampaignContext) -> Row:
    campaign = context.campaign
    note = context.button(N_("A note about Saturday"), ResultsNoteButton(week=campaign.week))
    return [note] if campaign.me and not campaign.closed else []
