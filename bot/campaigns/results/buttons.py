"""The buttons of a result's form and of the judge's menu. A notice's are in `club/buttons.py`.

Sides, forces and units are named by `short_id`. Each button says what the answer becomes, so a
second tap changes nothing.
"""

from typing import Literal

from club.buttons import BattleButton, CampaignButton, Number, ToggleButton, WeekButton

StepName = Literal["verdict", "winner", "winners", "losses", "unit", "choice", "summary"]


class FormButton(CampaignButton):
    battle: str


class FormStepButton(FormButton, verb="r_step"):
    step: StepName
    of: str = ""  # The force or the unit that it asks about.
    page: Number | None = None


class HolderButton(FormButton, verb="r_holds"):
    razed: bool = False
    faction: str = ""


class WinnerButton(FormButton, verb="r_won"):
    side: str = ""  # None is a draw.


class SharedWinButton(ToggleButton, verb="r_share"):
    battle: str
    side: str


class LossButton(FormButton, verb="r_lost"):
    unit: str
    models: Number


class WipeOutButton(ToggleButton, verb="r_wipe"):
    battle: str
    force: str


class WithdrawButton(ToggleButton, verb="r_left"):
    battle: str
    force: str


class FormChoiceButton(FormButton, verb="r_pick"):
    option: str


class FormNoteButton(FormButton, verb="r_note"):
    remove: Literal["notes", "photos"] | None = None


class SendFormButton(FormButton, verb="r_send"):
    mark: str  # Of the summary that it stands under.


class DropFormButton(FormButton, verb="r_drop"): ...


class AddPhotosButton(BattleButton, verb="r_photo"):
    """Takes the photos that came with it."""


class ShowPhotosButton(FormButton, verb="r_show"): ...


class ResultsNoteButton(WeekButton, verb="r_text"):
    """Asks for «Итоги субботы» as a note to the master."""


# The judge's


class BeginRulingButton(FormButton, verb="r_rule"):
    version: str = ""  # The stamp of the one that is accepted.


class LeaveOpenButton(FormButton, verb="r_later"): ...


class UnsealToJudgeButton(WeekButton, verb="r_unseal"): ...
