"""The master takes the whole campaign away as one file. It holds every secret (C37)."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from functools import partial
from pathlib import Path

from club import links
from club.campaigns.engine import journal
from club.campaigns.engine.commit import commit, require
from club.campaigns.engine.step import Step
from club.campaigns.engine.unsealing import lock_reader
from club.campaigns.model.campaign import Campaign
from club.campaigns.usecases.armies import fielded_profiles
from club.campaigns.usecases.battles import scoreboard
from club.campaigns.usecases.map.backdrops import Backdrop
from club.campaigns.usecases.map.maps import EXPORT_LIFETIME
from club.campaigns.usecases.transfer import photos
from club.campaigns.usecases.transfer.file import LOGS, write_campaign
from club.campaigns.usecases.transfer.spool import append_lines, line_batches, temporary_folder
from club.campaigns.usecases.transfer.turn_changes import is_long, write_turns
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.secrecy import LOCK_FIRST, master_knows_all
from club.context import Club
from club.long_logs import RawJson, batches, each_of
from club.subprocesses import in_subprocess
from rules.refusals import Conflict, Missing
from rules.words import N_
from store.batched_logs import raw_batches
from store.records import V

EXPORT = "export campaign"
BATCH = 5  # One entry can hold all the moves of a week.
WRITING_SECONDS = 600


async def permit(visit: Visit, reply: Callable[[str], V]) -> V:
    """Replies with a token for the download link, as a link cannot carry the sign-in."""
    club, actor = visit.club, visit.actor
    token = await links.sign(club, EXPORT, f"{visit.id}.{actor.id}", EXPORT_LIFETIME)

    def decide(step: Step) -> Step:
        require(step.campaign, actor, "master")
        _check_fair(step.campaign)
        return journal.note(_locked(step), actor.name, N_("Exported the campaign to a file."))

    return await visit.commit(decide, lambda _: reply(token), even_ended=True)


async def exported(club: Club, token: str) -> tuple[str, AsyncIterator[bytes]]:
    """The campaign's name, and its file."""
    id, _, person = (await links.signed_id(club, EXPORT, token)).partition(".")
    campaign, lengths = await club.store.with_log_lengths(Campaign, id, LOGS)
    if str(campaign.master) != person:
        raise Missing(links.DEAD_LINK)
    _check_fair(campaign)  # A new week may have begun since the link was made.
    if lock_reader(campaign) != campaign:  # Or someone may have handed in.
        await commit(club, id, _locked, lambda saved: saved, even_ended=True)
    if campaign.war:  # The rosters stay behind, so older units get their profiles now.
        await fielded_profiles.load(club, campaign, campaign.war.position.forces)
    pictured = campaign.war and campaign.war.backdrop
    backdrop = (await club.store.load(Backdrop, id)).base64 if pictured else None
    return campaign.name, _file(club, campaign, lengths, backdrop)


async def _file(
    club: Club, campaign: Campaign, lengths: Mapping[str, int], backdrop: str | None
) -> AsyncIterator[bytes]:
    logs: dict[str, AsyncIterator[object]] = {
        name: each_of(batches(club, campaign, name, LOGS[name], BATCH, stop=length))
        for name, length in lengths.items()
        if length and name != "turns"
    }
    if attached := await photos.attached(club, campaign):
        logs[photos.PHOTOS] = photos.filed(club, campaign, attached)
    profiles = await fielded_profiles.stored(club, campaign.id)
    scoreboards = await scoreboard.stored(club, campaign.id)
    async with temporary_folder() as folder:
        if lengths["turns"]:  # Before the first byte, while a failure can still have its status.
            logs["turns"] = _lines(await _written_turns(club, campaign, lengths["turns"], folder))
        async for part in write_campaign(campaign, logs, backdrop, profiles, scoreboards):
            yield part


async def _written_turns(club: Club, campaign: Campaign, length: int, folder: Path) -> Path:
    """Long turns take too much time and memory for the server's own process."""
    stored, written, any_long = folder / "stored", folder / "written", False
    key = club.store.keys(campaign.kind, campaign.id, "log", "turns")
    async for entries in raw_batches(club.store, key, length):
        await asyncio.to_thread(append_lines, stored, map(str.encode, entries))
        any_long = any_long or await asyncio.to_thread(any, map(is_long, entries))
    work = partial(write_turns, stored, written)
    if any_long:
        await in_subprocess(campaign.master, work, WRITING_SECONDS)
    else:
        await asyncio.to_thread(work)
    return written


async def _lines(path: Path) -> AsyncIterator[RawJson]:
    async for lines in line_batches(path):
        for line in lines:
            yield RawJson(line)


def _locked(step: Step) -> Step:
    return step.to(lock_reader(step.campaign))


def _check_fair(campaign: Campaign) -> None:
    """A master who plays must not read the others' moves while their own can still change."""
    master, week = campaign.master, campaign.week
    unread = lock_reader(campaign) != campaign
    open_on_paper = not (campaign.begun or week.closed or campaign.ended_at)
    if not master_knows_all(campaign) or (unread and open_on_paper and master in campaign.members):
        raise Conflict("own_orders_open", LOCK_FIRST)
