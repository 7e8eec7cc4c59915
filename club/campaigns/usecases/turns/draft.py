"""The master looks the resolved turn over, and publishes it (C4)."""

import asyncio

from club.campaigns.engine import clock, publishing
from club.campaigns.engine.step import Step
from club.campaigns.model import draft
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.week_checks import VERSIONS_A_WEEK, check_closed, check_week
from club.campaigns.usecases.map.pictures import on_backdrop
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.draft import DraftView, draft_view, fingerprint_of
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import require_whole_map
from club.campaigns.views.picture import MapPicture, picture_of
from club.campaigns.views.secrecy import Viewer
from rules.campaign.knowledge import everything
from rules.refusals import Conflict
from rules.value import Value
from rules.words import N_


class WeekRequest(Value):
    """The week that the master was looking at, so that a second tap cannot act on the next."""

    week: int


class PublishRequest(WeekRequest):
    """With these, nothing is published that the master has not seen."""

    fingerprint: str | None = None  # The draft's.
    version: int | None = None  # Of the master's own texts.


async def preview(visit: Visit) -> DraftView:
    campaign, viewer = await visit.open()
    check_draft_open(campaign, viewer)
    voice = visit.club.voice(campaign.language)
    return await asyncio.to_thread(draft_view, campaign, visit.say, voice)


async def picture(visit: Visit) -> MapPicture:
    """The whole map, as the turn would leave it."""
    campaign, viewer = await visit.open()
    check_draft_open(campaign, viewer)
    turn = await asyncio.to_thread(draft.draft_turn, campaign)
    scene = picture_of(campaign, everything(turn.after, turn.events), None).but(whole_map=True)
    return await on_backdrop(visit.club, campaign, scene)


async def close_early(visit: Visit, meant: WeekRequest) -> MapView:
    """The deadline stays where it was, so the next week still ends after its Saturday."""

    def decide(step: Step) -> Step:
        check_week(step.campaign, meant.week)
        return step if step.campaign.week.closed else clock.close_early(step)

    return await visit.with_thread().change_map_as_master(decide)


async def publish(visit: Visit, seen: PublishRequest) -> MapView:
    def decide(step: Step) -> Step:
        campaign = step.campaign
        check_week(campaign, seen.week)
        # In an open week a refusal must not tell a master who plays that an order has changed.
        check_closed(campaign)
        rewritten = seen.version not in (None, texts_version(campaign))
        if rewritten or seen.fingerprint not in (None, fingerprint_of(draft.draft_turn(campaign))):
            message = N_("The draft has changed since you looked. Look it over again.")
            raise Conflict("stale_draft", message)
        return publishing.publish(step, visit.club.voice(campaign.language))

    return await visit.with_thread().change_map_as_master(decide)


def check_draft_open(campaign: Campaign, viewer: Viewer, week: int | None = None) -> None:
    require_whole_map(viewer)
    check_week(campaign, week)


def texts_version(campaign: Campaign) -> int:
    """No two drafts share one, so that an unsent text cannot land in a later turn."""
    return campaign.on_map.logged * VERSIONS_A_WEEK + campaign.on_map.revision.version
