"""What a campaign's chat button carries, and the buttons that notices have.

Those that only the bot's menus have are in `bot/campaigns/buttons.py`. A button stays in its chat
for years, so keep its verb and the order of its fields, and add only fields with defaults.
"""

from datetime import datetime
from hashlib import sha256
from typing import Annotated, Any, ClassVar, Self

from pydantic import AwareDatetime, Field

from rules.value import Value

Number = Annotated[int, Field(ge=0, lt=10**18)]


class CampaignButton(Value):
    """The verb and the fields must fit 42 bytes: Telegram takes 64, with the campaign's id."""

    verb: ClassVar[str]
    separator: ClassVar[str] = " "

    def __init_subclass__(cls, verb: str = "", **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.verb = verb

    def pack(self) -> str:
        parts = [_as_text(value) for _, value in self]
        if any(self.separator in part for part in parts[:-1]):
            raise ValueError(f"Only the last field of {self.verb} may hold {self.separator!r}")
        return self.separator.join(parts).rstrip(self.separator)

    @classmethod
    def unpack(cls, packed: str) -> Self:
        parts = packed.split(cls.separator, len(cls.model_fields) - 1)
        named = zip(cls.model_fields, parts, strict=False)
        return cls.model_validate({name: part for name, part in named if part})


class ToggleButton(CampaignButton):
    """Says what a mark becomes, so that a double tap does not undo it."""

    on: bool = False

    def pack(self) -> str:
        on, _, rest = super().pack().partition(self.separator)
        return rest and f"{'-+'[int(on)]}{rest}"

    @classmethod
    def unpack(cls, packed: str) -> Self:
        return super().unpack(packed and f"{packed[0] == '+'}{cls.separator}{packed[1:]}")


def _as_text(value: object) -> str:
    if isinstance(value, datetime):
        return f"{value.timestamp():.0f}"
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


def short_id(id: str) -> str:
    """For a force, a unit or a faction, whose own id may be too long for a button."""
    return sha256(id.encode()).hexdigest()[:10]


class WeekButton(CampaignButton):
    """Names its week, so that an old button cannot touch a new one. A command names none."""

    week: Number | None = None


class PlayerButton(CampaignButton):
    player: Number


class PlayerFactionButton(PlayerButton):
    faction: str


class ReportButton(CampaignButton):
    """Names the report that it answers, and so cannot answer a later one."""

    separator = "."
    stamp: str
    battle: str


class DateButton(CampaignButton):
    """Names the date, so that an old button cannot accept a newer one."""

    separator = "@"
    battle: str
    at: AwareDatetime


# A player's


class OpenCampaignButton(CampaignButton, verb="campaign"): ...


class PickFactionButton(CampaignButton, verb="side"):
    faction: str


class MoveButton(WeekButton, verb="move"): ...


class OrdersButton(WeekButton, verb="orders"):
    """Opens the menu of orders on a map: the viewer's own forces, or those of `player`."""

    player: Number | None = None
    page: Number | None = None


class ResultsButton(WeekButton, verb="results"): ...


class HoldButton(WeekButton, verb="hold"): ...


class BriefPdfButton(CampaignButton, verb="brief_pdf"):
    battle: str


class AcceptDateButton(DateButton, verb="date_yes"): ...


class AnotherDateButton(CampaignButton, verb="date_new"):
    battle: str


class BattleButton(CampaignButton):
    battle: str = ""  # Without one, it asks which.


class BriefButton(BattleButton, verb="battle"): ...


class ReportBattleButton(BattleButton, verb="report"):
    """Opens what a result needs of the reader now: a report, an answer to one, or a choice."""


class PickFightersButton(BattleButton, verb="fighters"): ...


class ConfirmResultButton(ReportButton, verb="yes"): ...


class DisputeResultButton(ReportButton, verb="no"): ...


class AmendResultButton(CampaignButton, verb="amend"):
    battle: str


class ChooseButton(ReportButton, verb="choose"):
    """Picks a retreat, or who stays, that a report has left open."""

    option: str  # A `choice_key`.

    @classmethod
    def of(cls, stamp: str, battle: str, force: str | None, option: str) -> Self:
        return cls(stamp=stamp, battle=battle, option=choice_key(force, option))


def choice_key(force: str | None, option: str) -> str:
    return short_id(f"{force or ''} {option}")


class JointBattleButton(CampaignButton, verb="joint"):
    battle: str


class ForcesButton(CampaignButton, verb="forces"):
    player: Number | None = None  # Whose army, if the master acts for them.
    page: Number = 0


class StartingForcesButton(CampaignButton, verb="levy"):
    player: Number | None = None
    page: Number = 0


class MusterButton(CampaignButton, verb="muster"):
    force: str  # Its `short_id`.


class AskButton(CampaignButton, verb="ask"): ...


class QuestionButton(CampaignButton):
    question: str


class ReplyButton(QuestionButton, verb="reply"): ...


class CloseQuestionButton(QuestionButton, verb="noanswer"): ...


class AllianceButton(CampaignButton):
    """What a faction does about another, each named by its `short_id`."""

    week: Number
    faction: str
    other: str


class AcceptAllianceButton(AllianceButton, verb="ally_yes"): ...


class DeclineAllianceButton(AllianceButton, verb="ally_no"): ...


# The master's


class DeskButton(CampaignButton, verb="desk"): ...


class RulingsButton(CampaignButton, verb="rulings"): ...


class DraftButton(CampaignButton, verb="draft"):
    page: Number | None = None  # Without one, the map is sent too.


class AdmitButton(PlayerButton, verb="admit"): ...


class RefuseButton(PlayerButton, verb="refuse"): ...


class AllowFactionButton(PlayerFactionButton, verb="allow"): ...


class DenyFactionButton(PlayerFactionButton, verb="deny"): ...


class PlayersButton(CampaignButton, verb="players"): ...


class SeatLinksButton(CampaignButton, verb="seats"): ...


class AnswerButton(CampaignButton, verb="answer"):
    player: Number | None = None


class NewsButton(CampaignButton, verb="news"): ...


class MarkBattleButton(ToggleButton, verb="battles"):
    player: Number | None = None


class JudgeBattleButton(BattleButton, verb="judge"): ...


class MoveInButton(CampaignButton, verb="movein"):
    sheet: Number | None = None  # The one that is read but not confirmed, which the next completes.


class FieldListButton(CampaignButton, verb="field"):
    player: Number | None = None  # Without one, it asks whose.


class LevyButton(PlayerButton):
    """Names the starting forces as they were shown, and so cannot pass others."""

    stamp: str


class ApproveLevyButton(LevyButton, verb="levy_ok"): ...


class ReturnLevyButton(LevyButton, verb="levy_no"):
    bare: bool = False  # With no remark.


class LeviesButton(CampaignButton, verb="levies"):
    """Everyone's starting forces, and the start of play."""

    page: Number = 0


class NextWeekButton(WeekButton, verb="next"): ...
