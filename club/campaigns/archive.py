"""Past news and past weeks, newest first."""

from club.campaigns.acting import require
from club.campaigns.campaign import Campaign, Post, Week
from club.campaigns.views import PastWeek, past_week
from club.context import Actor, Club
from rules.value import Value


class News(Value):
    news: list[Post]


class PastWeeks(Value):
    weeks: list[PastWeek]


async def news(club: Club, actor: Actor, id: str) -> News:
    posts = await club.store.log(await _open(club, actor, id), "news", Post)
    return News(news=posts[::-1])


async def weeks(club: Club, actor: Actor, id: str) -> PastWeeks:
    campaign = await _open(club, actor, id)
    past = await club.store.log(campaign, "weeks", Week)
    return PastWeeks(weeks=[past_week(campaign, week, actor.id) for week in reversed(past)])


async def _open(club: Club, actor: Actor, id: str) -> Campaign:
    campaign = await club.store.load(Campaign, id)
    require(campaign, actor, "anyone inside")
    return campaign
