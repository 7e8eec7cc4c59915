"""The buttons of a campaign's menus. Those that notices have too are in `club/buttons.py`."""

from typing import Literal

from club.buttons import (
    CampaignButton,
    DateButton,
    Number,
    PlayerButton,
    PlayerFactionButton,
    ToggleButton,
    WeekButton,
)


class PostponeButton(CampaignButton):
    """Names the deadline that it was made for, so that a double tap moves it once."""

    separator = "@"
    amount: Number | None = None  # Without one, it asks.
    deadline: str = ""


# A player's


class MapButton(CampaignButton, verb="map"): ...


class AddToMoveButton(WeekButton, verb="addmove"): ...


class AddToResultsButton(WeekButton, verb="addresults"): ...


class RemovePhotosButton(CampaignButton, verb="nophotos"):
    version: Number  # Of the results that they go with.


class OwnPhotosButton(CampaignButton, verb="photos"):
    last: str = ""  # The photo up to which the oldest are deleted.


class BriefingButton(CampaignButton, verb="briefing"):
    without: str = ""  # Stamps the photos that are to be removed.
    faction: str = ""


class MissionButton(CampaignButton, verb="mission"):
    key: str = ""  # A special mission's hex, or a battle's `short_id`.
    without: str = ""  # As in a briefing's.


class ReadyButton(ToggleButton, verb="ready"):
    week: Number


class ProposeDateButton(DateButton, verb="date_at"): ...


class DropRequestButton(CampaignButton, verb="unask"):
    faction: str


class LeaveButton(CampaignButton, verb="leave"):
    confirmed: bool = False


# The master's


class MissingButton(CampaignButton, verb="missing"): ...


class InviteButton(CampaignButton, verb="invite"): ...


class RenewInviteButton(CampaignButton, verb="renew"): ...


class ApproveJoinsButton(CampaignButton, verb="door"):
    on: bool


class PlayTooButton(CampaignButton, verb="play"): ...


class AddFactionsButton(CampaignButton, verb="factions"): ...


class OpenPlayerButton(PlayerButton, verb="player"): ...


class AskToAssignButton(PlayerFactionButton, verb="enlist"): ...


class AssignButton(PlayerFactionButton, verb="assign"): ...


class AskToRemoveButton(PlayerButton, verb="dismiss"): ...


class RemoveButton(PlayerButton, verb="remove"): ...


class DeadlineButton(CampaignButton, verb="deadline"): ...


class ExtendButton(PostponeButton, verb="extend"):
    """The amount is in hours."""


class SkipButton(PostponeButton, verb="skip"): ...


class PauseButton(PostponeButton, verb="pause"):
    """The amount is the day when play starts again, as 20270131."""


class ResumeButton(PostponeButton, verb="resume"): ...


class WeeklyButton(CampaignButton, verb="weekly"): ...


class TimeZoneButton(CampaignButton, verb="clock"): ...


class AddSeatsButton(CampaignButton, verb="add_seats"): ...


class SeatLinkButton(PlayerButton, verb="seat_link"):
    ends: str = ""  # The beginning of the link that is to be replaced.


class RenameSeatButton(PlayerButton, verb="seat_name"): ...


class GiveSeatButton(PlayerButton, verb="give"):
    heir: Number | None = None
    sure: bool = False


class SeatPaperButton(PlayerButton, verb="seat_paper"):
    week: Number
    paper: Literal["move", "results"]


class DigestButton(CampaignButton, verb="digest"):
    public: bool | None = None  # What the setting becomes. Without it, it is only shown.
