"""A campaign on its way to a commit, with what it has to tell people."""

from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.base import CampaignNotice
from club.campaigns.model.seats import is_seat
from club.campaigns.model.week import Post
from club.campaigns.views.permissions import seats_to_answer_for
from rules.photos import Photos
from rules.value import Value
from store.notices import StoredNotice


@dataclass(frozen=True)
class Step:
    campaign: Campaign
    now: datetime
    notices: tuple[StoredNotice, ...] = ()
    logs: tuple[tuple[str, Value], ...] = ()
    sent_at: datetime | None = None  # Of the chat message that is being acted on.
    by: int | None = None  # Whose act it is, unless it is the clock's.

    def to(self, campaign: Campaign) -> "Step":
        return replace(self, campaign=campaign)

    def log(self, name: str, entry: Value) -> "Step":
        return replace(self, logs=(*self.logs, (name, entry)))

    def with_news(self, text: str, photos: Photos = ()) -> "Step":
        """It is kept, but not announced."""
        news = Post(text=text, at=self.now, week=self.campaign.week.number, photos=photos)
        return self.to(self.campaign.but(latest_news=news)).log("news", news)

    def tell(self, chat: int, notice: CampaignNotice, expires: datetime | None = None) -> "Step":
        return self.tell_each([chat], notice, expires)

    def tell_each(
        self,
        chats: Iterable[int],
        notice: CampaignNotice,
        expires: datetime | None = None,
        *,
        inbox_only: Container[int | None] = (),
    ) -> "Step":
        """After `expires` it is no longer worth sending.

        `inbox_only` are those to whom a message in chat would add nothing.
        """
        campaign, chats = self.campaign, list(chats)
        if notice.waits_for_play and campaign.moving_in:
            return self
        people = [chat for chat in chats if not is_seat(chat)]
        told = [
            each.but(inbox_only=True) if each.chat in inbox_only else each
            for each in (notice.addressed(campaign, people, self.now, expires) if people else ())
        ]
        for_master = notice.needs_answer() and campaign.master not in (self.by, *people)
        if for_master and (seats := seats_to_answer_for(campaign, chats)):
            passed_on = notice.but(for_seats=tuple(seat.name for seat in seats))
            told += passed_on.addressed(campaign, [campaign.master], self.now, expires)
        return replace(self, notices=(*self.notices, *told))

    def to_inbox(self, chats: Collection[int], notice: CampaignNotice) -> "Step":
        return self.tell_each(chats, notice, inbox_only=chats)

    def tell_faction(self, faction: str, notice: CampaignNotice) -> "Step":
        return self.tell_each(self.campaign.players(faction), notice)

    def announce(self, notice: CampaignNotice, *, inbox_only: Container[int | None] = ()) -> "Step":
        """Tell every player and the group."""
        chats = [*self.campaign.members, *self.campaign.group_chats]
        return self.tell_each(chats, notice, inbox_only=inbox_only)
