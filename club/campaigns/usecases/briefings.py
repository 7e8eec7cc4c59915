"""A faction's briefing (C1): its text and its photos."""

from club.campaigns.engine.commit import require
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.setup import BriefingChanged
from club.campaigns.usecases.photos.sending import attaching
from club.campaigns.usecases.rulebook import revised
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.secrecy import Viewer, knows, viewer_of
from club.fields import Text
from rules.photos import Photos
from rules.refusals import Missing
from rules.value import Value


class Briefing(Value):
    text: Text
    version: int
    photos: Photos = ()  # A request that leaves them out keeps those it has.


async def read(visit: Visit, faction: str) -> Briefing:
    return _briefing(*await visit.open(), faction)


async def write(visit: Visit, faction: str, written: Briefing) -> Briefing:
    """It saves itself as it is typed, so nobody is told."""
    before = (await read(visit, faction)).photos
    photos = written.photos if "photos" in written.model_fields_set else before

    def decide(campaign: Campaign) -> Campaign:
        shown(campaign)  # A master who plays cannot write over what they may not read.
        war = campaign.on_map
        return campaign.with_war(
            briefings=war.briefings | {faction: written.text},
            briefing_photos=war.briefing_photos | {faction: photos},
        )

    def shown(campaign: Campaign) -> Briefing:
        return _briefing(campaign, viewer_of(campaign, visit.actor.id, visit.eyes), faction)

    async with attaching(visit, photos, before):
        return await revised(visit, faction, written.version, decide, shown)


async def tell_faction(visit: Visit, faction: str) -> Briefing:
    """Before play there is no need: everyone gets their briefing when it begins."""

    def shown(campaign: Campaign) -> Briefing:
        return _briefing(campaign, viewer_of(campaign, visit.actor.id, visit.eyes), faction)

    def decide(step: Step) -> Step:
        require(step.campaign, visit.actor, "master")
        told = shown(step.campaign)
        others = [player for player in step.campaign.players(faction) if player != visit.actor.id]
        return step.tell_each(others, BriefingChanged(briefing=told.text, photos=told.photos))

    return await visit.commit(decide, shown)


def _briefing(campaign: Campaign, viewer: Viewer, faction: str) -> Briefing:
    war = campaign.on_map
    if not knows(viewer, faction):
        raise Missing
    return Briefing(
        text=war.briefings.get(campaign.faction(faction).id, ""),
        version=war.revisions.get(faction, 0),
        photos=war.briefing_photos.get(faction, ()),
    )
