"""A campaign's file becomes a new campaign. Its players come back through a new invite."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from functools import partial, reduce
from pathlib import Path

from club import limits
from club.campaigns.engine import journal, seats
from club.campaigns.engine.clock import in_time, with_next_alarm
from club.campaigns.engine.step import Step
from club.campaigns.engine.unsealing import lock_reader
from club.campaigns.model.campaign import Autopilot, Campaign
from club.campaigns.model.fielded_profiles import FieldedProfiles
from club.campaigns.model.scoreboards import Scoreboards
from club.campaigns.usecases.map.backdrops import Backdrop
from club.campaigns.usecases.terms import check_room, mastered_by
from club.campaigns.usecases.transfer import photos
from club.campaigns.usecases.transfer.reader import CampaignFile, read_file
from club.campaigns.usecases.transfer.spool import line_batches, temporary_folder
from club.campaigns.views.campaign import CampaignView, view
from club.context import Actor, Club
from club.links import new_token
from club.subprocesses import in_subprocess
from rules.words import N_
from store.records import Change, R
from store.staging import prepare_logs

READING_SECONDS = 900  # A year of the largest campaign takes about two minutes.


async def import_campaign(club: Club, actor: Actor, upload: Path) -> CampaignView:
    check_room(await mastered_by(club, actor))
    async with temporary_folder() as folder:
        read = await in_subprocess(actor.id, partial(read_file, upload, folder), READING_SECONDS)
        # Turns that hold only their changes can take far more room than the file did.
        grown = sum(read.log_bytes.values()) - (await asyncio.to_thread(upload.stat)).st_size
        if grown >= 1024:
            await limits.spend(club, limits.KILOBYTES_SENT, actor.id, grown // 1024)
        return await _create(club, actor, read, folder)


async def _create(club: Club, actor: Actor, read: CampaignFile, logs: Path) -> CampaignView:
    now, id = club.now(), actor.new_id()
    campaign = read.campaign.but(
        id=id, invite=new_token(id), master=actor.id, master_name=actor.name, handled_until=now
    )
    campaign = campaign.but(autopilot=Autopilot())  # No turn plays itself while players return.
    campaign = reduce(seats.with_new_link, campaign.members, campaign)  # All of them are seats.
    step = Step(with_next_alarm(in_time(lock_reader(campaign), now), now), now)
    step = journal.note(step, actor.name, N_("Imported the campaign from a file."))
    await limits.add_to_index(club, Campaign, actor.id, id)
    if read.backdrop:
        picture = Change(read.backdrop.but(id=id), lambda kept: kept)
        await club.store.upsert(Backdrop, id, lambda kept: _unless(kept, picture))
    if read.profiles:
        profiles = Change(read.profiles.but(id=id), lambda kept: kept)
        await club.store.upsert(FieldedProfiles, id, lambda kept: _unless(kept, profiles))
    if read.scoreboards:
        boards = Change(read.scoreboards.but(id=id), lambda kept: kept)
        await club.store.upsert(Scoreboards, id, lambda kept: _unless(kept, boards))
    if photos.PHOTOS in read.log_bytes and not await club.store.find(Campaign, id):
        await photos.keep_all(club, campaign, logs / photos.PHOTOS)
    names = (name for name in read.log_bytes if name != photos.PHOTOS)
    await prepare_logs(club.store, campaign, _batches(logs, names))
    made = Change(step.campaign, lambda saved: view(saved, actor.id, now, set()), logs=step.logs)
    return await club.store.create(made, actor.once)


async def _batches(folder: Path, names: Iterable[str]) -> AsyncIterator[tuple[str, list[bytes]]]:
    for name in names:
        async for entries in line_batches(folder / name):
            yield name, entries


def _unless(kept: R | None, new: Change[R, R]) -> Change[R, R]:
    """A repeated request leaves alone what its campaign has by now."""
    return Change(kept, new.reply) if kept else new
