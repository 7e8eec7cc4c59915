"""The steps of a result's form: the verdict, each force's losses, the choices and the summary."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from aiogram.types import InlineKeyboardButton

from bot.campaigns.context import CampaignContext
from bot.campaigns.labels import ticked
from bot.campaigns.paging import paged
from bot.campaigns.results.buttons import (
    DropFormButton,
    FormChoiceButton,
    FormNoteButton,
    FormStepButton,
    HolderButton,
    LossButton,
    SendFormButton,
    SharedWinButton,
    StepName,
    WinnerButton,
    WipeOutButton,
    WithdrawButton,
)
from bot.campaigns.results.common import FORM_PROMPT, titled
from bot.links import Row, grid
from bot.prompts import Prompt, ask
from bot.why import why_row
from club.buttons import CampaignButton, JudgeBattleButton, choice_key, short_id
from club.campaigns.views.forecast import ChoiceView
from club.campaigns.views.result_form import ResultForm
from club.campaigns.views.results import ForceLine, UnitLine
from rules.words import N_
from templates.languages import explain

UNITS_A_PAGE, COUNTS_A_PAGE, COUNTS_A_ROW = 20, 50, 5
BACK, NEXT = N_("Back"), N_("Next step")


@dataclass(frozen=True)
class FormSteps:
    context: CampaignContext
    form: ResultForm
    receipt: str = ""  # About what was just done. It stands over a question.

    async def resume(self) -> None:
        await (self.summary() if self.form.filled.decided else self.verdict())

    async def verdict(self) -> None:
        await (self._holder() if self.form.sheet.building else self.winner())

    async def winner(self) -> None:
        form, sheet, battle = self.form, self.form.sheet, self.form.battle
        said = form.filled.decided and not form.result.holder
        sides = [
            self._marked(
                side.name,
                WinnerButton(battle=battle, side=short_id(side.id)),
                on=said and side.is_among(form.result.winners),
            )
            for side in sorted(sheet.sides, key=lambda side: not side.leads)
        ]
        drawn = said and not form.result.winners
        draw = self._marked(self._words(N_("A draw")), WinnerButton(battle=battle), on=drawn)
        shared = sum(side.shares for side in sheet.sides) > 1
        score = self._words(N_("Victory points: {score}"), score=sheet.score)
        await self._show(
            self._lines(N_("Who won?"), *([score] if sheet.score else [])),
            *grid(sides),
            [draw, *([self._to(N_("Several won"), "winners")] if shared else [])],
            [self._to(BACK, "verdict")] if sheet.building else self._way_out(),
        )

    async def winners(self) -> None:
        form, rows = self.form, []
        for side in (side for side in form.sheet.sides if side.shares):
            won = side.is_among(form.result.winners)
            data = SharedWinButton(on=not won, battle=form.battle, side=short_id(side.id))
            rows.append([self._marked(side.name, data, on=won)])
        onward = [self._to(NEXT, "losses")] if form.result.winners else []
        html = self._lines(N_("Mark every side that won."))
        await self._show(html, *rows, [self._to(BACK, "winner"), *onward])

    async def after_verdict(self) -> None:
        """An amendment has its losses already."""
        await (self.next_choice() if self.form.filled.stamp else self.losses_after(None))

    async def losses_after(self, force: ForceLine | None) -> None:
        following = self._forces_after(force)
        await (self.losses(following[0]) if following else self.next_choice())

    async def losses(self, force: ForceLine, page: int = 0) -> None:
        form, short = self.form, short_id(force.id)
        units, turning = paged(
            self.context,
            force.units_at_risk,
            page,
            partial(self._step, "losses", short),
            UNITS_A_PAGE,
        )
        following, place = self._forces_after(force), form.forces.index(force)
        onward = NEXT if form.has_losses(force) else N_("No losses")
        before = short_id(form.forces[place - 1].id)
        await self._show(
            self.context.page("result_losses", sheet=form.sheet, force=force, units=units),
            [
                self._to(onward, "losses", short_id(following[0].id))
                if following
                else self._to(onward, "choice")
            ],
            *([self._unit(unit)] for unit in units),
            turning,
            list(self._whole_force(force)),
            [self._to(BACK, "losses", before) if place else self._to(BACK, "verdict")],
        )

    async def losses_with(self, unit: UnitLine) -> None:
        await self.losses(*self._place_of(unit))

    async def unit(self, unit: UnitLine, page: int = 0) -> None:
        short, lost = short_id(unit.id), self.form.result.lost.get(unit.id, 0)

        def count(label: str, models: int) -> InlineKeyboardButton:
            data = LossButton(battle=self.form.battle, unit=short, models=models)
            return self._marked(label, data, on=0 < models == lost)

        some, turning = paged(
            self.context,
            range(1, unit.at_risk),
            page,
            partial(self._step, "unit", short),
            COUNTS_A_PAGE,
        )
        force, force_page = self._place_of(unit)
        asked = N_("{unit}: how many models were lost, of {models}?")
        await self._show(
            self._lines(asked, unit=unit.label, models=unit.at_risk),
            [
                count(self._words(N_("No losses")), 0),
                count(self._words(N_("All were lost")), unit.at_risk),
            ],
            *grid([count(str(models), models) for models in some], COUNTS_A_ROW),
            turning,
            [self._to(BACK, "losses", short_id(force.id), force_page)],
        )

    async def next_choice(self, after: ChoiceView | None = None) -> None:
        """The first that is still to make, or else the summary."""
        choices = self.form.choices
        places = [n for n, each in enumerate(choices) if after and each.force == after.force]
        left = [each for each in choices[places[0] + 1 if places else 0 :] if not each.picked]
        await (self.choice(left[0]) if left else self.summary())

    async def choice(self, choice: ChoiceView) -> None:
        form, dialog = self.form, self.context.dialog
        options = [
            self._marked(
                option.label,
                FormChoiceButton(battle=form.battle, option=choice_key(choice.force, option.id)),
                on=option.id == choice.picked,
            )
            for option in choice.options
        ]
        onward = NEXT if choice.picked else N_("Decide later")
        await self._show(
            titled(self.context, form.sheet, *filter(None, (choice.why, choice.title))),
            *grid(options),
            why_row(dialog.language, [choice.rule], self.context.campaign.id),
            [self._back_to_losses(), self._to(onward, "summary")],
        )

    async def summary(self) -> None:
        context, form, battle = self.context, self.form, self.form.battle
        label = N_("Count this result now") if form.filled.ruling else N_("Send the result")
        data = SendFormButton(battle=battle, mark=form.mark)
        send = [context.button(label, data)] if form.sendable else []
        changes = [
            [self._to(N_("The winner"), "verdict"), self._to(N_("The losses"), "losses")],
            *(
                [context.choice(each.title, self._step("choice", short_id(each.force or "")))]
                for each in form.choices
            ),
            [context.button(N_("A note or a photo"), FormNoteButton(battle=battle))],
            [self._back_to_losses(), context.button(N_("Drop it"), DropFormButton(battle=battle))],
        ]
        problem = form.problem and explain(context.dialog.language, form.problem)
        html = context.page("result_summary", sheet=form.sheet, form=form, problem=problem)
        # A ruling cannot be undone, so it does not lie under the finger.
        await self._show(html, *([*changes, send] if form.filled.ruling else [send, *changes]))

    async def _holder(self) -> None:
        battle, result = self.form.battle, self.form.result
        holders = [
            self._marked(
                name, HolderButton(battle=battle, faction=short_id(id)), on=id == result.holder
            )
            for id, name in self.form.sheet.faction_names.items()
        ]
        razed = HolderButton(battle=battle, razed=True)
        await self._show(
            self._lines(N_("Who holds the building?")),
            *grid(holders),
            [
                self.context.button(N_("Nobody holds it"), HolderButton(battle=battle)),
                self._marked(self._words(N_("It was destroyed")), razed, on=result.razed),
            ],
            self._way_out(),
        )

    def _unit(self, unit: UnitLine) -> InlineKeyboardButton:
        """A lone model needs no count."""
        lost, short = self.form.result.lost.get(unit.id, 0), short_id(unit.id)
        label = N_("{unit}: {lost} of {models} lost") if lost else "{unit} · {models}"
        if lost == unit.at_risk:
            label = N_("{unit}: wiped out")
        data: CampaignButton = self._step("unit", short)
        if unit.at_risk == 1:
            data = LossButton(battle=self.form.battle, unit=short, models=1 - lost)
        words = self._words(label, unit=unit.label, lost=lost, models=unit.at_risk)
        return self.context.choice(words, data)

    def _whole_force(self, force: ForceLine) -> Iterator[InlineKeyboardButton]:
        form, short = self.form, short_id(force.id)
        if force.units_at_risk:
            wiped = form.is_wiped_out(force)
            wipe = WipeOutButton(on=not wiped, battle=form.battle, force=short)
            yield self._marked(self._words(N_("All were lost")), wipe, on=wiped)
        if force.id in form.may_leave:
            left = force.id in form.result.withdrawn
            leave = WithdrawButton(on=not left, battle=form.battle, force=short)
            yield self._marked(self._words(N_("Left the table")), leave, on=left)

    def _forces_after(self, force: ForceLine | None) -> list[ForceLine]:
        forces = self.form.forces
        return forces[forces.index(force) + 1 :] if force in forces else forces

    def _place_of(self, unit: UnitLine) -> tuple[ForceLine, int]:
        """Its force, and the page that it is on."""
        force = next(each for each in self.form.forces if unit in each.units)
        return force, force.units_at_risk.index(unit) // UNITS_A_PAGE

    def _back_to_losses(self) -> InlineKeyboardButton:
        forces = self.form.forces
        return self._to(BACK, "losses", short_id(forces[-1].id) if forces else "")

    def _way_out(self) -> Row:
        if self.form.filled.stamp and self.form.filled.decided:
            return [self._to(BACK, "summary")]
        if self.form.filled.ruling:
            return self.context.back_to(JudgeBattleButton(battle=self.form.battle))
        return self.context.back

    def _step(self, step: StepName, of: str = "", page: int = 0) -> FormStepButton:
        return FormStepButton(battle=self.form.battle, step=step, of=of, page=page or None)

    def _to(self, label: str, step: StepName, of: str = "", page: int = 0) -> InlineKeyboardButton:
        return self.context.button(label, self._step(step, of, page))

    def _marked(self, name: str, data: CampaignButton, *, on: bool) -> InlineKeyboardButton:
        return self.context.choice(ticked(name, on), data)

    def _words(self, message: str, /, **facts: object) -> str:
        return self.context.dialog.words(message, **facts)

    def _lines(self, question: str, /, *more: str, **facts: object) -> str:
        lines = filter(None, (self.receipt, self._words(question, **facts)))
        return titled(self.context, self.form.sheet, *lines, *more)

    async def _show(self, html: str, *rows: Row) -> None:
        prompt = Prompt(about=FORM_PROMPT, known=(self.context.campaign.id, self.form.battle))
        await ask(self.context.dialog, prompt, html, *rows)
