"""Notices of starting forces."""

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.base import Audience, CampaignNotice
from club.notices import PersonName


class LevySubmitted(CampaignNotice):
    """It names no unit or hex, as the master may be a rival (C37)."""

    kind = "levy_submitted"
    audience = Audience.MASTER
    screen = "/setup"

    name: PersonName
    spies: tuple[int | float, ...] = ()  # The points of each.


class LevyApproved(CampaignNotice):
    kind = "levy_approved"
    waits_for_play = True

    playing: bool

    def screen_for(self, campaign: Campaign, reader: int) -> str:
        return "/map" if self.playing else "/setup"


class LevyReturned(CampaignNotice):
    kind = "levy_returned"
    screen = "/setup"

    remark: str


class LevyHeldBack(CampaignNotice):
    kind = "levy_held_back"
    screen = "/setup"
