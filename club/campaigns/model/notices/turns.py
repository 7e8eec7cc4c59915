"""Notices of a published turn, and of what changes on the map between turns."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from club.buttons import AcceptAllianceButton, DeclineAllianceButton, OrdersButton, short_id
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.given_orders import GivenOrder
from club.campaigns.model.notices.base import Audience, CampaignNotice
from club.campaigns.model.notices.week import GIVE_ORDERS, draft_buttons
from club.campaigns.model.reports import Report
from club.campaigns.model.war import Offer
from club.notices import Button, WhyButton
from rules.campaign.events import Kind
from rules.campaign.hexes import Hex
from rules.citations import cited
from rules.value import Value
from rules.words import N_

ASK_FOR_ORDERS = Kind.SETTLED, Kind.RELEASED, Kind.UPSET


class ReportNotice(CampaignNotice):
    screen = "/map"

    report: Report

    def buttons(self) -> Sequence[Button]:
        rules = [(cited(e.why.message) if e.why else None) or e.rule for e in self.report.events]
        return [WhyButton(self.id, rules)]


class MapChanged(ReportNotice):
    kind = "map_changed"

    def buttons(self) -> Sequence[Button]:
        freed = any(event.kind in ASK_FOR_ORDERS for event in self.report.events)
        orders = [self.action(GIVE_ORDERS, OrdersButton(week=self.week))] if freed else []
        return [*orders, *super().buttons()]


class OverUpkeep(ReportNotice):
    kind = "over_upkeep"
    audience = Audience.MASTER


class TurnHeld(CampaignNotice):
    kind = "turn_held"
    audience = Audience.MASTER

    held: dict[str, int]  # How many of each thing need a ruling.

    def buttons(self) -> Sequence[Button]:
        return draft_buttons(self)


class PublishedItself(CampaignNotice):
    kind = "published_itself"
    audience = Audience.MASTER
    screen = "/map"

    # A master who plays has all this in their own turn message.
    news: str = ""
    battles: tuple[Hex, ...] = ()
    deadline: datetime | None = None


class RolledBack(CampaignNotice):
    kind = "rolled_back"

    turn: int
    battles: tuple[Hex, ...] = ()  # The reader's own, which it calls off.


class MasterStoodIn(CampaignNotice):
    """How things stand for the reader, once the master has acted."""

    kind = "stood_in"
    screen = "/map"

    orders: tuple[GivenOrder, ...] = ()
    recruits: tuple[str, ...] = ()  # C27: of a faction that has no force left.
    allies: tuple[str, ...] = ()  # Factions' names,
    offered: tuple[str, ...] = ()  # as are those that are offered an alliance.
    open: bool = False  # Whether they can still be changed.

    def buttons(self) -> Sequence[Button]:
        change = self.action(N_("Change the orders"), OrdersButton(week=self.week))
        return [change] if self.open and self.orders else []


class RuledUnit(Value):
    name: str
    extra_moves: int
    extra_actions: int
    spy: bool


class UnitRuled(CampaignNotice):
    kind = "unit_ruled"
    screen = "/map"

    force: str
    unit: RuledUnit


AllianceChange = Literal["offered", "withdrawn", "declined", "made", "ending"]


class AllianceChanged(CampaignNotice):
    kind = "alliance"

    what: AllianceChange
    by: str  # A faction's name.
    to: str = ""
    secret: bool = False
    offer: Offer | None = None  # The one that was made.

    def buttons(self) -> Sequence[Button]:
        if not self.offer:
            return ()
        own, other = short_id(self.offer.to), short_id(self.offer.by)
        answers = {
            N_("Decline"): DeclineAllianceButton,
            N_("Accept the alliance"): AcceptAllianceButton,
        }
        return [
            self.action(label, kind(week=self.week, faction=own, other=other), replaces=True)
            for label, kind in answers.items()
        ]

    def needs_answer(self) -> bool:
        return self.what == "offered"

    def screen_for(self, campaign: Campaign, reader: int) -> str:
        proclaimed = self.what in ("made", "ending") and not self.secret
        return "" if proclaimed else "/map"
