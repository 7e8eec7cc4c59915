"""Notices of a battle that is still to be fought: its brief, its terms and its date."""

from collections.abc import Sequence, Set
from datetime import datetime
from typing import Annotated, Self

from club.buttons import (
    AcceptDateButton,
    AnotherDateButton,
    BriefButton,
    BriefPdfButton,
    JointBattleButton,
    ReportBattleButton,
)
from club.campaigns.model.battles import fighters
from club.campaigns.model.briefs import Brief, BriefForce, PrintedBrief
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.dates import dated
from club.campaigns.model.notices.base import (
    Audience,
    BattleNotice,
    CampaignNotice,
    NoticeWithPhotos,
)
from club.notices import PERSONAL, Button, PersonName, WhyButton
from rules.campaign.hexes import Hex
from rules.photos import PhotoId
from rules.words import N_

MISSIONS = "C34"
BRIEF, REPORT_IT, SET_A_DATE = N_("Battle brief"), N_("The battle’s result"), N_("Set a date")


class BriefNotice(BattleNotice):
    dossier: Brief

    def anonymised(self, names: Set[str], mask: str) -> Self:
        def masked(force: BriefForce) -> BriefForce:
            return force.but(players=tuple(mask if n in names else n for n in force.players))

        sides = (side.but(forces=tuple(map(masked, side.forces))) for side in self.dossier.sides)
        return self.but(dossier=self.dossier.but(sides=tuple(sides)))


class BattleBrief(BriefNotice):
    kind = "brief"

    def photo_ids(self) -> Sequence[str]:
        return self.dossier.photos

    def buttons(self) -> Sequence[Button]:
        rules = [MISSIONS] if self.dossier.missions else []
        return [
            self.action(SET_A_DATE, AnotherDateButton(battle=self.dossier.id)),
            self.action(REPORT_IT, ReportBattleButton(battle=self.dossier.id)),
            self.action(N_("The brief as a PDF"), BriefPdfButton(battle=self.dossier.id)),
            WhyButton(self.id, rules + [clause.rule for clause in self.dossier.clauses]),
        ]


class BriefPdf(BriefNotice):
    kind = "brief_pdf"

    def attachment(self) -> PrintedBrief:
        return PrintedBrief(campaign=self.campaign, dossier=self.dossier)


class ArrangementNotice(BattleNotice):
    hexes: str = ""  # Two, for a joint battle.


class FightersPicked(ArrangementNotice):
    kind = "battle_picked"

    side: str
    points: int | float


class MissionPhotos(CampaignNotice):
    kind = "mission_photos"

    mission: str  # Its name.
    photos: tuple[PhotoId, ...]  # Of several texts, so they can be more than an album.

    def photo_ids(self) -> Sequence[str]:
        return self.photos


class MissionSet(ArrangementNotice, NoticeWithPhotos):
    kind = "battle_mission"

    text: str  # Blank when it is taken away.
    arrive: bool | None = None  # Whether reinforcements arrive as it says.

    def buttons(self) -> Sequence[Button]:
        return [WhyButton(self.id, [MISSIONS])]


class JointBattle(ArrangementNotice):
    kind = "battle_joint"

    limit: int | None  # Points a side. None when it is called off.

    def needs_answer(self) -> bool:
        return self.limit is not None

    def buttons(self) -> Sequence[Button]:
        answer = self.action(N_("Answer the proposal"), JointBattleButton(battle=self.battle))
        return [answer] if self.limit else []


class DateNotice(BattleNotice):
    hex: Hex
    date: datetime


class DateProposed(DateNotice):
    kind = "date_proposed"

    by: PersonName
    late: bool = False  # For this week's results.

    def buttons(self) -> Sequence[Button]:
        return [
            self.action(N_("That suits me"), AcceptDateButton(battle=self.battle, at=self.date)),
            self.action(N_("Another date"), AnotherDateButton(battle=self.battle)),
        ]


class DateAgreed(DateNotice):
    kind = "date_agreed"

    late: bool = False


class BattleReminder(DateNotice):
    kind = "battle_reminder"

    against: Annotated[tuple[str, ...], PERSONAL] = ()  # Players.

    def buttons(self) -> Sequence[Button]:
        return [
            self.action(BRIEF, BriefButton(battle=self.battle)),
            self.action(REPORT_IT, ReportBattleButton(battle=self.battle)),
        ]

    def still_true(self, campaign: Campaign | None, reader: int) -> bool:
        if not campaign or campaign.ended_at:
            return False
        return any(
            (battle.id, date) == (self.battle, self.date) and reader in fighters(campaign, battle)
            for battle, date in dated(campaign)
        )


class DatesClash(CampaignNotice):
    kind = "dates_clash"
    audience = Audience.MASTER

    name: PersonName
    date: datetime | None  # None for a master who plays (C37).


class SkirmishSet(BattleNotice):
    kind = "skirmish_set"

    hex: Hex
    names: Annotated[tuple[str, ...], PERSONAL]


class SkirmishOff(BattleNotice):
    kind = "skirmish_off"

    hex: Hex
