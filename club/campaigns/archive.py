"""Past news, past weeks and the journal, newest first."""

from datetime import datetime

from pydantic import Field

from club.campaigns.acting import require
from club.campaigns.campaign import Campaign, Post, Week
from club.campaigns.journal import Entry
from club.campaigns.step import Step
from club.campaigns.views import PastWeek, past_week
from club.context import Actor, Club
from rules.value import Value

JOURNAL_PAGE = 50


class News(Value):
    news: list[Post]


class PastWeeks(Value):
    weeks: list[PastWeek]


class Paging(Value):
    before: int | None = Field(default=None, ge=0)  # An entry's number.


class JournalLine(Value):
    number: int
    at: datetime
    week: int
    by: str
    text: str


class Journal(Value):
    entries: list[JournalLine]
    older: int | None  # The `before` of the next page, if there is one.


async def journal(club: Club, actor: Actor, id: str, paging: Paging) -> Journal:
    campaign, say = await _open(club, actor, id), club.voice(actor.language)
    length = await club.store.log_length(campaign, "journal")
    stop = length if paging.before is None else min(paging.before, length)
    start = max(0, stop - JOURNAL_PAGE)
    entries = await club.store.log(campaign, "journal", Entry, start, stop)
    lines = [
        JournalLine(number=number, text=say(entry.what.message, **entry.what.facts), **dict(entry))
        for number, entry in enumerate(entries, start)
    ]
    return Journal(entries=lines[::-1], older=start or None)


async def news(club: Club, actor: Actor, id: str) -> News:
    posts = await standing_news(club, await _open(club, actor, id))
    return News(news=posts[::-1])


async def weeks(club: Club, actor: Actor, id: str) -> PastWeeks:
    campaign = await _open(club, actor, id)
    past = await standing_weeks(club, campaign)
    return PastWeeks(weeks=[past_week(campaign, week, actor.id) for week in reversed(past)])


def recall_news(step: Step) -> Step:
    """A log only grows, so a rollback leaves a mark in it: a post without text."""
    return step.log("news", Post(text="", at=step.now, week=step.campaign.week.number))


async def standing_news(club: Club, campaign: Campaign) -> list[Post]:
    """Oldest first. A mark takes back what was posted before it in later weeks."""
    posts: list[Post] = []
    for post in await club.store.log(campaign, "news", Post):
        posts = [*posts, post] if post.text else [kept for kept in posts if kept.week <= post.week]
    return posts


async def standing_weeks(club: Club, campaign: Campaign) -> list[Week]:
    """Oldest first. Of a week that was rolled back and played again, only the last try."""
    tries = {week.number: week for week in await club.store.log(campaign, "weeks", Week)}
    return [week for number, week in tries.items() if number < campaign.week.number]


async def _open(club: Club, actor: Actor, id: str) -> Campaign:
    campaign = await club.store.load(Campaign, id)
    require(campaign, actor, "anyone inside")
    return campaign
