"""What every notice of a campaign has: its heading, its audience and its screen."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from enum import Enum, auto
from typing import Annotated, ClassVar

from club.buttons import CampaignButton
from club.campaigns.model.campaign import Campaign
from club.notices import PERSONAL, ActionButton, Notice
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.photos import Photos
from rules.value import Value
from rules.words import N_
from store.notices import StoredNotice

SCREEN_LABELS = {"map": N_("Open the map"), "draft": N_("Open the draft")}


class Audience(Enum):
    """C37: whoever has left, changed sides or handed over is sent no more of the old secrets."""

    MASTER = auto()
    JUDGES = auto()  # The master and the deputy.
    SAME_SIDE = auto()  # The master, and a player who is still in the faction that they were in.
    ANYONE = auto()

    def includes(self, campaign: Campaign, chat: int, faction: str | None) -> bool:
        """`faction` was the reader's when the notice was written."""
        if chat < 0 or chat == campaign.master or self is Audience.ANYONE:
            return True
        if self is Audience.SAME_SIDE:
            same = not campaign.begun or faction in (None, campaign.faction_of(chat))
            return same and chat in campaign.members
        return self is Audience.JUDGES and chat == campaign.deputy


class CampaignNotice(Notice):
    audience: ClassVar[Audience] = Audience.SAME_SIDE
    screen: ClassVar[str] = ""  # The part of the campaign that it opens, such as "/map".
    waits_for_play: ClassVar[bool] = False  # While a club moves in, it is not sent.

    # The campaign's id, name and week. `addressed` fills them in.
    id: str = ""
    campaign: str = ""
    week: int = 0
    for_seats: Annotated[tuple[str, ...], PERSONAL] = ()  # For whom the master is to answer it.

    def needs_answer(self) -> bool:
        """Whether the master gets it in place of a seat."""
        return False

    def screen_for(self, campaign: Campaign, reader: int) -> str:
        return self.screen

    def still_true(self, campaign: Campaign | None, reader: int) -> bool:
        """One that is not stays in the inbox, and is not sent. None is a deleted campaign."""
        return True

    def app_label(self, path: str) -> str:
        return SCREEN_LABELS.get(path.rpartition("/")[2]) or super().app_label(path)

    def action(self, label: str, data: CampaignButton, *, replaces: bool = False) -> ActionButton:
        return ActionButton(label, self.id, data, replaces)

    def addressed(
        self,
        campaign: Campaign,
        chats: Iterable[int],
        now: datetime,
        expires: datetime | None = None,
    ) -> list[StoredNotice]:
        """The copies share their facts, so a faction's report is written out once."""
        headed = self.but(id=campaign.id, campaign=campaign.name, week=campaign.week.number)
        group, zone = campaign.group, campaign.schedule.time_zone
        shared = headed.stored(0, now, language=campaign.language, zone=zone, expires=expires)
        return [
            shared.but(
                chat=chat,
                topic=group.topic if group and group.chat == chat else None,
                faction=campaign.faction_of(chat),
                path=campaign.path + self.screen_for(campaign, chat),
            )
            for chat in chats
        ]


class NoticeWithPhotos(CampaignNotice):
    photos: Photos = ()

    def photo_ids(self) -> Sequence[str]:
        return self.photos


class BattleNotice(CampaignNotice):
    """Opens a battle."""

    battle: str = ""  # Its id. The first release left it out of some kinds.

    def screen_for(self, campaign: Campaign, reader: int) -> str:
        return f"/battles/{self.battle}"

    def app_label(self, path: str) -> str:
        return N_("Open the battle")


class ForceAt(Value):
    name: str
    at: Hex

    @classmethod
    def each_of(cls, forces: Iterable[Force]) -> tuple["ForceAt", ...]:
        return tuple(cls(name=force.title, at=force.at) for force in forces)
