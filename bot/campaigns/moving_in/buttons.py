"""The buttons of moving in. Those about a preview name its sheet, and outlive it harmlessly."""

from typing import Literal

from club.buttons import CampaignButton, Number, PlayerButton
from rules.campaign.hexes import Hex
from rules.movement import Movement


class SheetButton(CampaignButton):
    sheet: Number


class ConfirmSheetButton(SheetButton, verb="sheet_ok"): ...


class SheetDetailsButton(SheetButton, verb="sheet_see"):
    part: Literal["units", "places", "notes"]
    page: Number = 0


class SheetTypesButton(SheetButton, verb="moves"):
    type: Movement = Movement.VEHICLE  # What a tap on a name makes it.
    page: Number = 0
    name: Number | None = None  # The index of the one that was tapped.
    untick: bool = False


class SheetPeopleButton(SheetButton, verb="who"):
    page: Number = 0
    name: Number | None = None  # The index of the one that is asked about.


class SheetPersonButton(SheetButton, verb="is"):
    name: Number
    person: Number | None = None  # Without one, a new seat.


class KeepEarlierButton(SheetButton, verb="sheet_keep"):
    keep: bool


class ChooseMapButton(CampaignButton, verb="newmap"):
    sheet: Number | None = None  # The preview to come back to.
    ready: str = ""


class FirstWeekButton(CampaignButton, verb="firstweek"):
    week: Number | None = None


class FieldListPageButton(CampaignButton, verb="field_who"):
    page: Number = 0


class PasteListButton(PlayerButton, verb="field_list"):
    at: Hex


class FieldLevyButton(PlayerButton, verb="at"):
    at: Hex
    stamp: str
