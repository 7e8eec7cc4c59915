"""What a published turn sends: the turn message to a player, and the digest to the group (C4)."""

from collections.abc import Iterator, Sequence, Set
from datetime import datetime
from typing import Self

from club.buttons import (
    AnotherDateButton,
    BriefButton,
    ForcesButton,
    OrdersButton,
    PickFightersButton,
    ReportBattleButton,
)
from club.campaigns.model.announced import AnnouncedBattle, AnnouncedResult
from club.campaigns.model.notices.base import CampaignNotice, NoticeWithPhotos
from club.campaigns.model.notices.battles import BRIEF, REPORT_IT, SET_A_DATE
from club.campaigns.model.notices.membership import FactionChoice
from club.campaigns.model.notices.own_week import OwnBattle, OwnWeek
from club.campaigns.model.notices.turns import ReportNotice
from club.campaigns.model.notices.week import GIVE_ORDERS
from club.campaigns.model.reports import Report
from club.notices import Button, PrivateChatButton
from rules.campaign.events import Event, Kind
from rules.campaign.hexes import Hex
from rules.value import Value
from rules.words import N_


class MapAfterTurn(Value):
    campaign: str
    turn: int
    faction: str | None
    entry: int | None = None  # In the log of turns: one that is published again has another.


class TurnReport(ReportNotice, NoticeWithPhotos):
    """The turn message. One without `own` was sent apart from its map and the news."""

    kind = "turn_report"
    one_message = True

    turn: int
    text: str | None  # The master's own words, in place of the events.
    deadline: datetime
    news: str = ""  # The master's own,
    public: Report | None = None  # or else what everyone hears and `report` does not tell.
    map: MapAfterTurn | None = None
    own: OwnWeek | None = None

    def attachment(self) -> MapAfterTurn | None:
        return self.map

    def happened(self) -> tuple[Report, Report]:
        """To the reader's own forces, and to the faction's others, which may have the same names.

        The reader's battles, results and flags are told elsewhere.
        """
        if self.own is None:
            return self.report, self.report.but(events=())
        forces = set(self.own.forces)

        def told(event: Event) -> bool:
            fought = event.kind in (Kind.BATTLE, Kind.SETTLED) and event.rule != "C26"
            return (fought and event.force in forces) or self._is_open_flag(event)

        events = [event for event in self.report.events if not told(event)]
        own = tuple(event for event in events if not event.force or event.force in forces)
        others = tuple(event for event in events if event.force and event.force not in forces)
        return self.report.but(events=own), self.report.but(events=others)

    def open_flags(self) -> list[Hex | None]:
        """Nearly every move raises one, so they share a line."""
        return [event.at for event in self.report.events if self._is_open_flag(event)]

    def _is_open_flag(self, event: Event) -> bool:
        at_a_place = event.at in self.report.names.places
        return self.own is not None and event.kind is Kind.CAPTURED and not at_a_place

    def buttons(self) -> Sequence[Button]:
        return [*(self._own_buttons(self.own) if self.own else ()), *super().buttons()]

    def _own_buttons(self, own: OwnWeek) -> Iterator[Button]:
        if own.unordered:
            yield self.action(GIVE_ORDERS, OrdersButton(week=self.week))
        elif not own.forces:
            yield self.action(N_("My forces"), ForcesButton())
        if len(own.battles) == 1:
            yield from self._battle_buttons(own.battles[0])
        elif own.battles:  # Each of these asks which.
            yield self.action(BRIEF, BriefButton())
            yield self.action(REPORT_IT, ReportBattleButton())

    def _battle_buttons(self, battle: OwnBattle) -> Iterator[Button]:
        yield self.action(BRIEF, BriefButton(battle=battle.id))
        if battle.over_limit:
            yield self.action(N_("Pick who fights"), PickFightersButton(battle=battle.id))
        yield self.action(SET_A_DATE, AnotherDateButton(battle=battle.id))
        yield self.action(REPORT_IT, ReportBattleButton(battle=battle.id))

    def anonymised(self, names: Set[str], mask: str) -> Self:
        return self.but(own=self.own and self.own.anonymised(names, mask))


class FactionTally(Value):
    name: str
    places: int
    points: int


class TurnDigest(FactionChoice, NoticeWithPhotos):
    """Only what is public. A player with no faction gets it in place of a turn message."""

    kind = "digest"
    screen = "/map"
    one_message = True

    turn: int
    deadline: datetime
    map: MapAfterTurn
    news: str | None  # The master's own, in place of the events.
    public: Report
    standings: tuple[FactionTally, ...]
    battles: tuple[AnnouncedBattle, ...] = ()
    results: tuple[AnnouncedResult, ...] = ()

    def attachment(self) -> MapAfterTurn:
        return self.map

    def group_buttons(self) -> Sequence[Button]:
        return [PrivateChatButton()]

    def anonymised(self, names: Set[str], mask: str) -> Self:
        return self.but(
            battles=tuple(
                each.but(sides=tuple(side.anonymised(names, mask) for side in each.sides))
                for each in self.battles
            )
        )


class TurnMapPhoto(CampaignNotice):
    """No longer sent, but mailboxes hold it."""

    kind = "turn_map"
    screen = "/map"

    turn: int
    faction: str | None  # Whose secrets it shows.

    def attachment(self) -> MapAfterTurn:
        return MapAfterTurn(campaign=self.id, turn=self.turn, faction=self.faction)
