"""Past news, past weeks and the journal, newest first."""

from collections.abc import AsyncIterator
from datetime import datetime

from pydantic import Field

from club.campaigns.engine.commit import require
from club.campaigns.engine.logs import each_post, each_week
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.journal import JournalEntry
from club.campaigns.model.week import Post
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import PastWeek, past_week
from rules.value import Value

JOURNAL_PAGE = 50


class JournalRequest(Value):
    before: int | None = Field(default=None, ge=0)  # An entry's number.


class JournalLine(Value):
    number: int
    at: datetime
    week: int
    by: str
    text: str


class JournalPage(Value):
    entries: list[JournalLine]
    older: int | None  # The `before` of the next page, if there is one.


async def journal(visit: Visit, paging: JournalRequest) -> JournalPage:
    campaign, say = await _open(visit), visit.club.voice(visit.actor.language)
    length = await visit.club.store.log_length(campaign, "journal")
    stop = length if paging.before is None else min(paging.before, length)
    start = max(0, stop - JOURNAL_PAGE)
    entries = await visit.club.store.log(campaign, "journal", JournalEntry, start, stop)
    lines = [
        JournalLine(number=number, text=say(entry.what.message, **entry.what.facts), **dict(entry))
        for number, entry in enumerate(entries, start)
    ]
    return JournalPage(entries=lines[::-1], older=start or None)


async def news(visit: Visit) -> AsyncIterator[Post]:
    return each_post(visit.club, await _open(visit), backwards=True)


async def weeks(visit: Visit) -> AsyncIterator[PastWeek]:
    campaign = await _open(visit)
    return (
        past_week(campaign, week, visit.actor.id) async for week in each_week(visit.club, campaign)
    )


async def _open(visit: Visit) -> Campaign:
    campaign = await visit.club.store.load(Campaign, visit.id)
    require(campaign, visit.actor, "anyone inside")
    return campaign
