"""Notices of the week: what is owed, the deadline, and the master's words."""

from collections.abc import Sequence, Set
from datetime import datetime
from typing import Self

from club.buttons import (
    AnswerButton,
    AskButton,
    DeskButton,
    DraftButton,
    HoldButton,
    MarkBattleButton,
    MoveButton,
    NewsButton,
    NextWeekButton,
    OrdersButton,
    ReportBattleButton,
    ResultsButton,
)
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.base import Audience, CampaignNotice, ForceAt, NoticeWithPhotos
from club.campaigns.model.week import HandIn, Paper
from club.notices import ActionButton, Button, PersonName, PrivateChatButton
from rules.campaign.hexes import Hex
from rules.value import Value
from rules.words import N_

GIVE_ORDERS = N_("Give orders")
MOST_BATTLE_BUTTONS = 10


class DeadlineNotice(CampaignNotice):
    """Asks for moves and results."""

    deadline: datetime

    def group_buttons(self) -> Sequence[Button]:
        return [PrivateChatButton()]

    def hand_in_buttons(self, *, move: bool, results: bool, on_map: bool = False) -> list[Button]:
        """No text settles a move on a map."""
        hold = N_("The rest hold") if on_map else N_("All hold")
        offered = (
            (move and not on_map, N_("This week’s move"), MoveButton),
            (results, N_("Saturday’s results"), ResultsButton),
            (move, hold, HoldButton),
        )
        return [self.action(label, data(week=self.week)) for owed, label, data in offered if owed]


class WeekOpened(DeadlineNotice):
    kind = "week_opened"

    owes: tuple[Paper, ...] = ()

    def buttons(self) -> Sequence[Button]:
        return self.hand_in_buttons(move="move" in self.owes, results="results" in self.owes)


class Nudge(DeadlineNotice):
    """The group's reminder."""

    kind = "nudge"

    def still_true(self, campaign: Campaign | None, reader: int) -> bool:
        return bool(campaign and not campaign.ended_at and campaign.week.deadline == self.deadline)


class OwedBattle(Value):
    id: str
    at: Hex


class Reminder(Nudge):
    kind = "reminder"

    owes: tuple[Paper, ...]
    due: datetime | None = None
    last: bool = False  # No other follows it.
    battles: tuple[OwedBattle, ...] = ()  # Those with no result.
    forces: tuple[ForceAt, ...] = ()  # Those with no order.

    def still_true(self, campaign: Campaign | None, reader: int) -> bool:
        owing = campaign and reader in campaign.members and campaign.owed_by(reader)
        return bool(owing) and super().still_true(campaign, reader)

    def screen_for(self, campaign: Campaign, reader: int) -> str:
        return "/map" if self.forces else ""

    def buttons(self) -> Sequence[Button]:
        move, results = "move" in self.owes, "results" in self.owes and not self.battles
        label = N_("Result of the battle in {hex}")
        return [
            *([self.action(GIVE_ORDERS, OrdersButton(week=self.week))] if self.forces else []),
            *self.hand_in_buttons(move=move, results=results, on_map=bool(self.forces)),
            *(
                ActionButton(label, self.id, ReportBattleButton(battle=b.id), facts={"hex": b.at})
                for b in self.battles[:MOST_BATTLE_BUTTONS]
            ),
        ]

    def scheduled_for(self) -> datetime | None:
        return self.due


class DeadlineMoved(CampaignNotice):
    kind = "deadline_moved"
    waits_for_play = True

    why: str
    deadline: datetime
    until: datetime | None  # The end of a pause.


class ClosedEarly(CampaignNotice):
    kind = "closed_early"


class AllReady(CampaignNotice):
    kind = "all_ready"


def draft_buttons(notice: CampaignNotice) -> list[Button]:
    """The master looks before publishing."""
    return [
        notice.action(N_("Look at the draft"), DraftButton()),
        notice.action(N_("The master's desk"), DeskButton()),
    ]


class ResolvePrompt(CampaignNotice):
    kind = "resolve_prompt"
    audience = Audience.MASTER

    draft: bool = False  # On a map the turn has resolved itself.

    def screen_for(self, campaign: Campaign, reader: int) -> str:
        return "/draft" if self.draft else ""

    def buttons(self) -> Sequence[Button]:
        words = [
            self.action(N_("Answer a player"), AnswerButton()),
            self.action(N_("News"), NewsButton()),
        ]
        if self.draft:
            return [*draft_buttons(self), *words]
        return [
            *words,
            self.action(N_("Battles"), MarkBattleButton()),
            self.action(N_("Open the next week"), NextWeekButton(week=self.week)),
        ]


class ClosedSheet(Value):
    """What one player had handed in by the deadline."""

    name: str
    faction: str | None
    move: HandIn | None
    results: HandIn | None
    owes: tuple[Paper, ...]
    on_map: bool = False
    forces: int = 0  # How many could take an order,
    unordered: int = 0  # and how many of those had none.
    unconfirmed: tuple[str, ...] = ()  # Orders that were typed in time, and never confirmed.

    @property
    def needs_a_look(self) -> bool:
        """On a map, a player whose only fault is a missing order shares a line with the others."""
        written = any(paper and paper.text.strip() for paper in (self.move, self.results))
        return bool(not self.on_map or written or self.unconfirmed or "results" in self.owes)


class WeekClosed(ResolvePrompt):
    kind = "week_closed"
    exported = False  # It holds other people's moves.

    sheets: tuple[ClosedSheet, ...]
    sealed: bool = False  # Whether some are left out, as the master plays (C37).
    unread: bool = False  # Whether Telegram may still hold moves.

    def anonymised(self, names: Set[str], mask: str) -> Self:
        return self.but(sheets=tuple(sheet for sheet in self.sheets if sheet.name not in names))


class HandedInPhotos(NoticeWithPhotos):
    """Follows `WeekClosed`, once for each player who handed any in."""

    kind = "handed_in_photos"
    audience = Audience.MASTER

    name: PersonName


class NewsPosted(NoticeWithPhotos):
    kind = "news"

    text: str


class MasterAnswered(NoticeWithPhotos):
    kind = "answer"

    text: str

    def on_reply(self) -> ActionButton:
        return self.action(N_("Ask the master"), AskButton())


class FinalRank(Value):
    rank: int
    name: str
    places: int
    points: int


class CampaignEnded(CampaignNotice):
    kind = "ended"

    text: str
    standings: tuple[FinalRank, ...]
