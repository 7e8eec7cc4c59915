"""Notices of starting forces."""

from collections.abc import Sequence

from club.buttons import ApproveLevyButton, OrdersButton, ReturnLevyButton, StartingForcesButton
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.base import Audience, CampaignNotice, NoticeWithPhotos
from club.notices import Button, PersonName
from rules.words import N_


class LevySubmitted(CampaignNotice):
    """It names no unit or hex, as the master may be a rival (C37)."""

    kind = "levy_submitted"
    audience = Audience.MASTER
    screen = "/setup"

    name: PersonName
    spies: tuple[int | float, ...] = ()  # The points of each.
    player: int | None = None
    stamp: str = ""

    def buttons(self) -> Sequence[Button]:
        if self.player is None:
            return ()
        player, stamp = self.player, self.stamp
        return [
            self.action(N_("Look at them"), StartingForcesButton(player=player)),
            self.action(N_("Return them"), ReturnLevyButton(player=player, stamp=stamp)),
            self.action(N_("Approve"), ApproveLevyButton(player=player, stamp=stamp)),
        ]


class LevyApproved(CampaignNotice):
    kind = "levy_approved"
    waits_for_play = True

    playing: bool

    def buttons(self) -> Sequence[Button]:
        return [self.action(N_("Give orders"), OrdersButton())] if self.playing else ()

    def screen_for(self, campaign: Campaign, reader: int) -> str:
        return "/map" if self.playing else "/setup"


class LevyReturned(CampaignNotice):
    kind = "levy_returned"
    screen = "/setup"

    remark: str

    def buttons(self) -> Sequence[Button]:
        return [self.action(N_("Starting forces"), StartingForcesButton())]


class LevyHeldBack(CampaignNotice):
    kind = "levy_held_back"
    screen = "/setup"


class BriefingChanged(NoticeWithPhotos):
    kind = "briefing"

    briefing: str
