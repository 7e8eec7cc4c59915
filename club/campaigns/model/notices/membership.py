"""Notices of who plays, for which faction, and who runs the campaign."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from club.buttons import (
    AdmitButton,
    AllowFactionButton,
    DenyFactionButton,
    OpenCampaignButton,
    OrdersButton,
    PickFactionButton,
    PlayersButton,
    RefuseButton,
)
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.base import Audience, CampaignNotice, ForceAt, NoticeWithPhotos
from club.notices import PERSONAL, ActionButton, Button, PersonName
from rules.words import N_

LET_IN, TURN_DOWN = N_("Let in"), N_("Turn down")


class FactionChoice(CampaignNotice):
    """Offers the factions to a reader who has none by the time that it is sent."""

    def faction_buttons(self, campaign: Campaign | None, reader: int) -> list[Button]:
        if not campaign or reader not in campaign.members or campaign.faction_of(reader):
            return []
        return [
            ActionButton("{name}", self.id, PickFactionButton(faction=f.id), True, {"name": f.name})
            for f in campaign.factions
        ]

    def buttons(self) -> Sequence[Button]:
        return [self.action(N_("Open the campaign"), OpenCampaignButton())]


class SeatClaimed(CampaignNotice):
    kind = "seat_claimed"
    audience = Audience.MASTER

    name: PersonName
    seat: PersonName

    def buttons(self) -> Sequence[Button]:
        return [self.action(N_("Players"), PlayersButton())]


class SeatsOwe(CampaignNotice):
    kind = "seats_owe"
    audience = Audience.MASTER

    names: Annotated[tuple[str, ...], PERSONAL]
    deadline: datetime

    def buttons(self) -> Sequence[Button]:
        return [self.action(N_("Give orders"), OrdersButton(week=self.week))]


class PlayerApplied(CampaignNotice):
    kind = "applicant"
    audience = Audience.MASTER

    player: int
    name: PersonName
    faction: str = ""  # The name of the one that they would be back in.

    def buttons(self) -> Sequence[Button]:
        return [
            self.action(LET_IN, AdmitButton(player=self.player), replaces=True),
            self.action(TURN_DOWN, RefuseButton(player=self.player), replaces=True),
        ]


class PlayerRemoved(CampaignNotice):
    kind = "removed"
    audience = Audience.ANYONE


class PlayerLeft(CampaignNotice):
    kind = "left"
    audience = Audience.MASTER

    name: PersonName


class FactionRequested(CampaignNotice):
    kind = "faction_request"
    audience = Audience.MASTER

    player: int
    name: PersonName
    faction: str
    faction_id: str

    def buttons(self) -> Sequence[Button]:
        allow = AllowFactionButton(player=self.player, faction=self.faction_id)
        deny = DenyFactionButton(player=self.player, faction=self.faction_id)
        return [
            self.action(LET_IN, allow, replaces=True),
            self.action(TURN_DOWN, deny, replaces=True),
        ]


class FactionRefused(FactionChoice):
    kind = "faction_refused"

    faction: str


class FactionJoined(CampaignNotice):
    kind = "faction_joined"

    name: PersonName
    faction: str


class ForcesVacant(CampaignNotice):
    kind = "seat_vacant"
    audience = Audience.MASTER

    name: PersonName  # Of a newcomer who could take them.
    seats: bool = False  # Some are those of a seat.

    def buttons(self) -> Sequence[Button]:
        return [self.action(N_("Players"), PlayersButton())] if self.seats else []


class ForcesInherited(NoticeWithPhotos):
    kind = "inherited"
    waits_for_play = True

    name: PersonName  # Of the player who had them.
    faction: str
    deadline: datetime
    forces: tuple[ForceAt, ...]
    briefing: str

    def screen_for(self, campaign: Campaign, reader: int) -> str:
        return "/map" if campaign.playing else "/setup" if campaign.war else ""


class HandedOver(CampaignNotice):
    kind = "handed_over"

    name: PersonName  # Of the new master.


class DeputyChanged(CampaignNotice):
    kind = "deputy"

    named: bool


class Undelivered(CampaignNotice):
    """It does not say what the lost notice was about, as a master who plays must not learn that."""

    kind = "undelivered"
    audience = Audience.MASTER

    name: Annotated[str | None, PERSONAL]  # Of the player who missed it.
    group: bool
    only_its_file: bool
