"""A campaign on its way to a commit, with what it has to tell people."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.base import CampaignNotice
from club.campaigns.model.week import Post
from rules.value import Value
from store.notices import StoredNotice


@dataclass(frozen=True)
class Step:
    campaign: Campaign
    now: datetime
    notices: tuple[StoredNotice, ...] = ()
    logs: tuple[tuple[str, Value], ...] = ()
    sent_at: datetime | None = None  # Of the chat message that is being acted on.

    def to(self, campaign: Campaign) -> "Step":
        return replace(self, campaign=campaign)

    def log(self, name: str, entry: Value) -> "Step":
        return replace(self, logs=(*self.logs, (name, entry)))

    def with_news(self, text: str) -> "Step":
        """It is kept, but not announced."""
        news = Post(text=text, at=self.now, week=self.campaign.week.number)
        return self.to(self.campaign.but(latest_news=news)).log("news", news)

    def tell(self, chat: int, notice: CampaignNotice, expires: datetime | None = None) -> "Step":
        return self.tell_each([chat], notice, expires)

    def tell_each(
        self, chats: Iterable[int], notice: CampaignNotice, expires: datetime | None = None
    ) -> "Step":
        """After `expires` it is no longer worth sending."""
        told = notice.addressed(self.campaign, chats, self.now, expires)
        return replace(self, notices=(*self.notices, *told))

    def tell_faction(self, faction: str, notice: CampaignNotice) -> "Step":
        return self.tell_each(self.campaign.players(faction), notice)

    def announce(self, notice: CampaignNotice) -> "Step":
        """Tell every player and the group."""
        group = self.campaign.group
        return self.tell_each([*self.campaign.members, *([group.chat] if group else [])], notice)
