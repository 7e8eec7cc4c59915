"""A club that moves in goes on with its own count of weeks."""

from typing import Annotated

from pydantic import Field

from club.campaigns.model.campaign import Campaign
from rules.refusals import Conflict
from rules.words import N_

LATEST_FIRST_WEEK = 999

FirstWeek = Annotated[int, Field(ge=1, le=LATEST_FIRST_WEEK)]


def can_change(campaign: Campaign) -> bool:
    return not campaign.begun and campaign.week.number == campaign.first_week


def starting_at(campaign: Campaign, week: int) -> Campaign:
    """Whatever has been handed in so far stays with the week, under its new number."""
    if week == campaign.first_week:
        return campaign
    if not can_change(campaign):
        raise Conflict("already_started", N_("Play has begun, so the first week cannot change."))
    news = campaign.latest_news
    return campaign.with_week(number=week).but(
        first_week=week,
        latest_news=news and news.but(week=week),
        set_aside=tuple(each.but(week=week) for each in campaign.set_aside),
        before_pause=campaign.before_pause and campaign.before_pause.but(week=week),
        before_outage=None,
    )
