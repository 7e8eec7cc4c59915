"""What each button of a result's form does to it, and which step comes next."""

from dataclasses import replace

from bot.campaigns.callbacks import find, old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.results import photos, status
from bot.campaigns.results.buttons import (
    DropFormButton,
    FormChoiceButton,
    FormNoteButton,
    FormStepButton,
    HolderButton,
    LossButton,
    SendFormButton,
    SharedWinButton,
    WinnerButton,
    WipeOutButton,
    WithdrawButton,
)
from bot.campaigns.results.common import is_settled, show_outcome
from bot.campaigns.results.form_steps import FormSteps
from club.buttons import AmendResultButton
from club.campaigns.usecases.battles import result_forms
from club.campaigns.views.result_form import ResultForm
from club.campaigns.views.results import UnitLine
from rules.campaign.filled_result import FilledResult
from rules.words import N_


async def amend(context: CampaignContext, data: AmendResultButton) -> None:
    visit = context.visit
    form = await result_forms.unsent(visit, data.battle)
    await FormSteps(context, form or await result_forms.begin(visit, data.battle)).resume()


async def open_step(context: CampaignContext, data: FormStepButton) -> None:
    form = await _read(context, data.battle)
    steps, page = FormSteps(context, form), data.page or 0
    match data.step:
        case "verdict":
            await steps.verdict()
        case "winner":
            await steps.winner()
        case "winners":
            await steps.winners()
        case "losses" if data.of:
            await steps.losses(find(form.forces, data.of), page)
        case "losses":
            await steps.losses_after(None)
        case "unit":
            await steps.unit(_unit(form, data.of), page)
        case "choice" if data.of:
            await steps.choice(find(form.choices, data.of, lambda each: each.force or ""))
        case "choice":
            await steps.next_choice()
        case "summary":
            await steps.summary()


async def hold(context: CampaignContext, data: HolderButton) -> None:
    form = await _read(context, data.battle)
    holder = find(form.sheet.faction_names, data.faction, str) if data.faction else None
    steps = await _save(context, form, form.filled.held_by(holder, razed=data.razed))
    await (steps.after_verdict() if holder else steps.winner())


async def win(context: CampaignContext, data: WinnerButton) -> None:
    form = await _read(context, data.battle)
    winners = find(form.sheet.sides, data.side).factions if data.side else {}
    await (await _save(context, form, form.filled.won_by(winners))).after_verdict()


async def share_win(context: CampaignContext, data: SharedWinButton) -> None:
    form = await _read(context, data.battle)
    side = find(form.sheet.sides, data.side)
    await (await _save(context, form, form.sharing_win(side, wins=data.on))).winners()


async def lose(context: CampaignContext, data: LossButton) -> None:
    form = await _read(context, data.battle)
    unit = _unit(form, data.unit)
    await (await _save(context, form, form.filled.losing({unit.id: data.models}))).losses_with(unit)


async def wipe_out(context: CampaignContext, data: WipeOutButton) -> None:
    form = await _read(context, data.battle)
    force = find(form.forces, data.force)
    lost = {unit.id: unit.at_risk if data.on else 0 for unit in force.units_at_risk}
    steps = await _save(context, form, form.filled.losing(lost))
    await (steps.losses_after(force) if data.on else steps.losses(force))


async def withdraw(context: CampaignContext, data: WithdrawButton) -> None:
    form = await _read(context, data.battle)
    force = find(form.forces, data.force)
    steps = await _save(context, form, form.filled.withdrawing(force.id, leaves=data.on))
    await (steps.losses(force) if force in steps.form.forces else steps.summary())


async def choose(context: CampaignContext, data: FormChoiceButton) -> None:
    form = await _read(context, data.battle)
    if not (chosen := status.option_named(data.option, form.choices)):
        raise old_button()
    choice, option = chosen
    steps = await _save(context, form, form.filled.choosing(choice.force, option))
    await steps.next_choice(after=choice)


async def note(context: CampaignContext, data: FormNoteButton) -> None:
    form = await _read(context, data.battle)
    if data.remove or context.has_content:
        filled = form.filled.with_result(notes=context.text) if context.text else form.filled
        if data.remove:
            filled = filled.with_result(**{data.remove: "" if data.remove == "notes" else ()})
        await photos.add_to_form(context, replace(form, filled=filled))
        return
    rows = []
    if form.result.notes:
        without = FormNoteButton(battle=data.battle, remove="notes")
        rows.append([context.button(N_("Remove the note"), without)])
    if form.result.photos:
        without = FormNoteButton(battle=data.battle, remove="photos")
        rows.append([context.button(N_("Remove my photos"), without)])
    html = context.page("result_note", sheet=form.sheet, notes=form.result.notes)
    back = FormStepButton(battle=data.battle, step="summary")
    await context.ask(data, html, *rows, back=back, yields_to=("move",))


async def send(context: CampaignContext, data: SendFormButton) -> None:
    form = await _read(context, data.battle)
    if data.mark != form.mark or not (form.forecast and form.sendable):
        await context.dialog.tell(N_("The result has changed, so I have not sent it. Look again."))
        await FormSteps(context, form).resume()
    elif is_settled(await result_forms.send(context.visit, form), data.battle):
        await show_outcome(context, form.sheet, form.forecast.lines)
    else:
        await status.show(context, data.battle, N_("Your report is sent."))


async def drop(context: CampaignContext, data: DropFormButton) -> None:
    await result_forms.drop(context.visit, data.battle)
    await status.show(context, data.battle)


async def _read(context: CampaignContext, battle: str) -> ResultForm:
    return await result_forms.read(context.visit, battle)


async def _save(context: CampaignContext, form: ResultForm, filled: FilledResult) -> FormSteps:
    return FormSteps(context, await result_forms.save(context.visit, form.battle, filled))


def _unit(form: ResultForm, short: str) -> UnitLine:
    return find((unit for force in form.forces for unit in force.units_at_risk), short)
