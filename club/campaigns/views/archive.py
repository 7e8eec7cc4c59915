"""The shapes of a campaign's past news and weeks. Both are sent an entry at a time."""

from club.campaigns.model.week import Post
from club.campaigns.views.campaign import PastWeek
from rules.value import Value


class PastNews(Value):
    news: list[Post]


class PastWeeks(Value):
    weeks: list[PastWeek]
