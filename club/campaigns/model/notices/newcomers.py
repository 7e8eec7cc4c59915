"""A player's first notices. Each says what they owe, by when, and how."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Self

from club.buttons import (
    AskButton,
    ForcesButton,
    MoveButton,
    OpenCampaignButton,
    OrdersButton,
    ReportBattleButton,
    ResultsButton,
    StartingForcesButton,
)
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.duties import Duty, duty_of, owes_forces
from club.campaigns.model.notices.base import NoticeWithPhotos
from club.campaigns.model.notices.membership import FactionChoice
from club.notices import Button, PrivateChatButton
from rules.words import N_


class FirstNotice(FactionChoice, NoticeWithPhotos):
    deadline: datetime | None = None  # The first release left it out of some kinds.
    waiting: bool = False  # The map is being set up.
    closed: bool = False  # The deadline is that of the coming week.
    faction: str = ""  # Its name.
    picks: bool = False  # They have no faction, and there are some to pick from.
    duty: Duty = "move"
    results: bool = False  # They owe these as well,
    forces: bool = False  # and starting forces, for a map that is set up beside the paper one.
    briefing: str = ""

    @classmethod
    def of(cls, campaign: Campaign, player: int, now: datetime, **more: Any) -> Self:
        faction, duty = campaign.faction_of(player), duty_of(campaign, player)
        briefings = campaign.war.briefings if campaign.war else {}
        return cls(
            deadline=campaign.coming_deadline(now),
            waiting=campaign.waiting,
            closed=campaign.week.closed,
            faction=campaign.faction(faction).name if faction else "",
            picks=not faction and bool(campaign.factions),
            duty=duty,
            results=not campaign.week.closed and "results" in campaign.owed_by(player),
            forces=duty == "move" and owes_forces(campaign, player),
            briefing=briefings.get(faction or "", "").strip(),
            photos=campaign.war.briefing_photos.get(faction or "", ()) if campaign.war else (),
            **more,
        )

    def buttons(self) -> Sequence[Button]:
        first: list[Button] = []
        if self.duty == "forces" or self.forces:
            first.append(self.action(N_("Starting forces"), StartingForcesButton()))
        if self.duty == "orders" and not self.closed:
            first.append(self.action(N_("Give orders"), OrdersButton(week=self.week)))
        if self.duty == "move" and not self.closed:
            first.append(self.action(N_("This week’s move"), MoveButton(week=self.week)))
        if self.results:
            report = ResultsButton(week=self.week) if self.duty == "move" else ReportBattleButton()
            first.append(self.action(N_("Saturday’s results"), report))
        if self.duty == "orders":
            first.append(self.action(N_("My army"), ForcesButton()))
        return [
            *first,
            self.action(N_("Open the campaign"), OpenCampaignButton()),
            self.action(N_("Ask the master"), AskButton()),
        ]


class Welcome(FirstNotice):
    kind = "welcome"


class WarStarted(FirstNotice):
    kind = "war_started"

    duty: Duty = "orders"
    unfielded: bool = False  # The reader has no forces yet.

    def screen_for(self, campaign: Campaign, reader: int) -> str:
        return "" if reader < 0 else "/setup" if self.unfielded else "/map"

    def group_buttons(self) -> Sequence[Button]:
        return [PrivateChatButton()]


class FactionAssigned(FirstNotice):
    kind = "faction_assigned"
    waits_for_play = True

    moved: bool  # From another faction.

    def screen_for(self, campaign: Campaign, reader: int) -> str:
        return "/map" if campaign.forces_of(reader) else "/setup"
