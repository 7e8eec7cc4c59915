"""A campaign's logs: played turns, checkpoints, news and weeks."""

from collections.abc import AsyncIterator
from itertools import count
from math import inf

from club.campaigns.engine.step import Step
from club.campaigns.model import claimed_seats
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.checkpoints import Checkpoint
from club.campaigns.model.war import PlayedTurn
from club.campaigns.model.week import Post, Week
from club.context import Club
from club.long_logs import batches, each_of
from rules.refusals import Missing
from rules.words import N_

POSTS, WEEKS = 25, 2  # Read at a time.


def recall_news(step: Step) -> Step:
    """A log only grows, so a rollback leaves a mark in it: a post with nothing in it."""
    return step.log("news", Post(text="", at=step.now, week=step.campaign.week.number))


async def standing_news(club: Club, campaign: Campaign, week: int | None = None) -> list[Post]:
    """Oldest first. All of them can take 200 MB, so ask for one week's."""
    return [post async for post in each_post(club, campaign) if week in (None, post.week)]


async def each_post(
    club: Club, campaign: Campaign, *, backwards: bool = False
) -> AsyncIterator[Post]:
    """A mark takes back what was posted before it in later weeks."""
    standing: list[bool] = []  # Newest first.
    latest = inf
    async for post in each_of(batches(club, campaign, "news", Post, POSTS, backwards=True)):
        is_mark = not (post.text or post.photos)
        standing.append(not is_mark and post.week <= latest)
        latest = min(latest, post.week) if is_mark else latest
        if backwards and standing[-1]:
            yield post
    if not backwards:
        async for post in each_of(batches(club, campaign, "news", Post, POSTS)):
            if standing and standing.pop():
                yield post


async def each_week(club: Club, campaign: Campaign) -> AsyncIterator[Week]:
    """Newest first. Of a week that was rolled back and played again, only the last try."""
    seen = set()
    async for week in each_of(batches(club, campaign, "weeks", Week, WEEKS, backwards=True)):
        if week.number < campaign.week.number and week.number not in seen:
            seen.add(week.number)
            yield claimed_seats.in_week(week, claimed_seats.claimants(campaign))


def keep_checkpoint(step: Step) -> Step:
    kept = {field: getattr(step.campaign, field) for field in Checkpoint.model_fields}
    return step.log("checkpoints", Checkpoint(**kept))


async def last_checkpoint(club: Club, campaign: Campaign) -> Checkpoint | None:
    """Of the last turn that stands. Those of undone turns lie after it in the log."""
    for back in count():
        found = await club.store.log(campaign, "checkpoints", Checkpoint, -back - 1, -back or None)
        if not found or found[0].precedes(campaign.on_map):
            break
    return found[0] if found else None


async def played_turn(club: Club, campaign: Campaign, number: int) -> PlayedTurn:
    index = campaign.on_map.played.get(number)
    if index is None:
        raise Missing(N_("That turn has not been played."))
    return (await club.store.log(campaign, "turns", PlayedTurn, index, index + 1))[0]
