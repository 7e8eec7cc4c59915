"""Notices of a published turn, and of what changes on the map between turns."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from club.buttons import AcceptAllianceButton, DeclineAllianceButton, short_id
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.base import Audience, CampaignNotice
from club.campaigns.model.reports import Report
from club.campaigns.model.war import Offer
from club.notices import Button, WhyButton
from rules.citations import cited
from rules.value import Value
from rules.words import N_


class ReportNotice(CampaignNotice):
    screen = "/map"

    report: Report

    def buttons(self) -> Sequence[Button]:
        rules = [(cited(e.why.message) if e.why else None) or e.rule for e in self.report.events]
        return [WhyButton(self.id, rules)]


class TurnReport(ReportNotice):
    kind = "turn_report"

    turn: int
    text: str | None  # The master's own words, in place of the events.
    deadline: datetime


class MapChanged(ReportNotice):
    kind = "map_changed"


class OverUpkeep(ReportNotice):
    kind = "over_upkeep"
    audience = Audience.MASTER


class MapAfterTurn(Value):
    campaign: str
    turn: int
    faction: str | None


class TurnMapPhoto(CampaignNotice):
    """The picture has a notice of its own, so a report never waits on it or is lost with it."""

    kind = "turn_map"
    screen = "/map"

    turn: int
    faction: str | None  # Whose secrets it shows.

    def attachment(self) -> MapAfterTurn:
        return MapAfterTurn(campaign=self.id, turn=self.turn, faction=self.faction)


class TurnHeld(CampaignNotice):
    kind = "turn_held"
    audience = Audience.MASTER

    held: dict[str, int]  # How many of each thing need a ruling.


class PublishedItself(CampaignNotice):
    kind = "published_itself"
    audience = Audience.MASTER
    screen = "/map"


class RolledBack(CampaignNotice):
    kind = "rolled_back"

    turn: int


class MasterStoodIn(CampaignNotice):
    kind = "stood_in"
    screen = "/map"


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
