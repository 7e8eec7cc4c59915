"""Notices of a result that does not count yet."""

from collections.abc import Sequence
from typing import Annotated

from club.buttons import (
    AmendResultButton,
    ChooseButton,
    ConfirmResultButton,
    DisputeResultButton,
    JudgeBattleButton,
    ReportBattleButton,
)
from club.campaigns.model.notices.base import (
    Audience,
    BattleNotice,
    CampaignNotice,
    NoticeWithPhotos,
)
from club.notices import PERSONAL, ActionButton, Button, PersonName
from rules.campaign.claims import Dispute
from rules.campaign.events import Phrase
from rules.value import Value
from rules.words import N_

RULE = N_("Rule as the judge")


class ResultNotice(BattleNotice):
    at: str  # The hex, or both of a joint battle.


class ResultReported(ResultNotice, NoticeWithPhotos):
    kind = "result_reported"

    stamp: str
    by: Annotated[str | None, PERSONAL]  # None is the app itself, as after a match.
    amended: bool
    disputed: bool
    hours: int  # To object in.
    summary: tuple[Phrase, ...]
    notes: str

    def needs_answer(self) -> bool:
        return True

    def buttons(self) -> Sequence[Button]:
        confirm = ConfirmResultButton(stamp=self.stamp, battle=self.battle)
        dispute = DisputeResultButton(stamp=self.stamp, battle=self.battle)
        return [
            self.action(N_("That is right"), confirm),
            self.action(N_("Amend the result"), AmendResultButton(battle=self.battle)),
            self.action(N_("Dispute it"), dispute),
        ]


class ResultPhotos(ResultNotice, NoticeWithPhotos):
    kind = "result_photos"

    by: PersonName
    caption: str


class OwedChoice(Value):
    force: str | None = None  # That falls back. Without one, it asks who stays.
    name: str = ""  # Of that force.
    options: dict[str, str]  # Their labels, by hex or by faction.


class ChoiceAwaited(ResultNotice):
    kind = "result_choice"

    stamp: str = ""
    summary: tuple[Phrase, ...] = ()
    choice: OwedChoice | None = None  # The first release had none of these.

    def needs_answer(self) -> bool:
        return True

    def buttons(self) -> Sequence[Button]:
        if not (choice := self.choice):
            return [self.action(N_("Make your choice"), ReportBattleButton(battle=self.battle))]
        return [
            ActionButton(
                "{label}",
                self.id,
                ChooseButton.of(self.stamp, self.battle, choice.force, option),
                replaces=True,
                facts={"label": label},
            )
            for option, label in choice.options.items()
        ]


class ResultDisputed(ResultNotice):
    kind = "result_disputed"

    dispute: Annotated[Dispute, PERSONAL]
    again: bool = False  # It only adds the reason.

    def buttons(self) -> Sequence[Button]:
        return [self.action(N_("See the result"), ReportBattleButton(battle=self.battle))]


class ResultToJudge(ResultNotice):
    kind = "result_to_judge"
    audience = Audience.JUDGES

    why: str  # A message of the catalogue.
    dispute: Annotated[Dispute | None, PERSONAL]
    again: bool = False  # It only adds the dispute's reason.

    def buttons(self) -> Sequence[Button]:
        return [self.action(RULE, JudgeBattleButton(battle=self.battle))]


class JudgeNeeded(CampaignNotice):
    """It names no battle, as it goes to a master who plays (C37)."""

    kind = "judge_needed"
    audience = Audience.MASTER

    def buttons(self) -> Sequence[Button]:
        return [self.action(RULE, JudgeBattleButton())]
