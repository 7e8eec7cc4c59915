"""The one owner of who may see a photo: whoever may now read a text that has it (C37).

Each text is taken as `secrecy.py` gives it to that reader, so the two cannot disagree.
News is for everyone inside the campaign.
"""

from collections.abc import Iterable, Iterator

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.base import CampaignNotice
from club.campaigns.model.photos import PhotoList
from club.campaigns.model.week import Sheet, Week
from club.campaigns.text.briefs import brief_of
from club.campaigns.views.secrecy import (
    Viewer,
    known_by,
    known_part,
    known_questions,
    master_viewer,
    past_sheets,
    sees,
    sheet_for_master,
    viewer_of,
)
from club.notices import Notice
from store.notices import StoredNotice


def is_inside(campaign: Campaign, person: int) -> bool:
    """Nobody else sees any, not even in their inbox."""
    return person == campaign.master or person in campaign.members


def as_sender(listed: PhotoList, person: int) -> set[str]:
    """Until it is attached, a photo is its sender's. From then on it goes with its text."""
    return {id for id in listed.sent_by(person) if listed.by_id[id].expires}


def in_campaign(campaign: Campaign, person: int) -> Iterator[str]:
    """Those of the texts that the campaign's record holds."""
    is_master = person == campaign.master
    if person in campaign.members:
        yield from _in_sheets([campaign.sheet(person)])
    if is_master:
        yield from _in_sheets(sheet_for_master(campaign, player) for player in campaign.members)
    for question in known_questions(campaign, person):
        for post in question.posts:
            yield from post.photos
    if campaign.war:
        viewer = master_viewer(campaign) if is_master else viewer_of(campaign, person)
        yield from _on_map(campaign, viewer)


def in_past_week(campaign: Campaign, week: Week, person: int) -> Iterator[str]:
    return _in_sheets(past_sheets(campaign, week, person))


def in_notice(campaign: Campaign, stored: StoredNotice, notice: Notice) -> Iterable[str]:
    """While the notice would still be sent to its reader, and they are on the same side."""
    if not isinstance(notice, CampaignNotice):
        return ()
    due = notice.audience.includes(campaign, stored.chat, stored.faction)
    same_side = stored.faction in (None, campaign.faction_of(stored.chat))
    return notice.photo_ids() if due and same_side else ()


def _in_sheets(sheets: Iterable[Sheet]) -> Iterator[str]:
    for sheet in sheets:
        for text in filter(None, (sheet.results, *sheet.answers)):
            yield from text.photos


def _on_map(campaign: Campaign, viewer: Viewer) -> Iterator[str]:
    war = campaign.on_map
    for ids in known_part(viewer, war.briefing_photos).values():
        yield from ids
    if viewer.all_seeing:
        yield from war.revision.news_photos
        yield from (id for each in war.position.missions.values() for id in each.every_photo)
    elif any(each.photos for each in war.position.missions.values()):
        known = known_by(viewer, war.position, (), war.rules)
        yield from (id for each in known.missions.values() for id in each.photos)
    for battle in war.position.battles:
        if sees(campaign, battle, viewer):
            yield from brief_of(campaign, battle, viewer.person).photos
            yield from claim.result.photos if (claim := war.claims.get(battle.id)) else ()
    for settled in known_part(viewer, war.battle_photos).values():
        yield from settled
