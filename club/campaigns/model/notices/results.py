"""Notices of a result that does not count yet."""

from collections.abc import Sequence
from typing import Annotated

from club.buttons import ConfirmResultButton, DisputeResultButton
from club.campaigns.model.notices.base import Audience, BattleNotice, CampaignNotice
from club.notices import PERSONAL, Button
from rules.campaign.claims import Dispute
from rules.campaign.events import Phrase
from rules.words import N_


class ResultNotice(BattleNotice):
    at: str  # The hex, or both of a joint battle.


class ResultReported(ResultNotice):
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
        return [self.action(N_("That is right"), confirm), self.action(N_("Dispute it"), dispute)]


class ChoiceAwaited(ResultNotice):
    kind = "result_choice"

    def needs_answer(self) -> bool:
        return True


class ResultDisputed(ResultNotice):
    kind = "result_disputed"

    dispute: Annotated[Dispute, PERSONAL]


class ResultToJudge(ResultNotice):
    kind = "result_to_judge"
    audience = Audience.JUDGES

    why: str  # A message of the catalogue.
    dispute: Annotated[Dispute | None, PERSONAL]


class JudgeNeeded(CampaignNotice):
    """It names no battle, as it goes to a master who plays (C37)."""

    kind = "judge_needed"
    audience = Audience.MASTER
