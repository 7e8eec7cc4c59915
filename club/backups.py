"""Backing the whole club up, and bringing it back."""

from collections.abc import AsyncIterator, Iterable
from typing import NamedTuple

from club import dice_log, jobs
from club.armlists import KeptArmlist
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.checkpoints import Checkpoint
from club.campaigns.model.fielded_profiles import FieldedProfiles
from club.campaigns.model.photos import Photo, PhotoList
from club.campaigns.model.scoreboards import Scoreboards
from club.campaigns.usecases.map.backdrops import Backdrop
from club.campaigns.usecases.transfer.file import LOCAL_LOGS, LOGS
from club.catalogues.contents import FileContent
from club.catalogues.movements import SetMovements
from club.catalogues.records import KeptSet
from club.context import Club
from club.favourites import Favourites
from club.inline_rolls import InlineRoll
from club.matches.match import Match
from club.matches.playing import MOVES, LoggedMove
from club.notice_kinds import NOTICES
from club.players import Player
from club.rosters import KeptRoster
from club.table_log import TableEntry
from club.tables import Table
from rules.value import Value
from store import formats
from store.backups.bundles import Bundle, kind_in
from store.backups.copy_in import copy_in
from store.backups.copy_out import copy_out
from store.backups.file import NEWER, Unusable
from store.backups.scanning import scan
from store.notices import StoredNotice
from store.outbox import Alarm, Letter
from store.records import Damaged, Record

RECORDS: tuple[type[Record], ...] = (
    Backdrop,
    Campaign,
    Favourites,
    FieldedProfiles,
    FileContent,
    InlineRoll,
    KeptArmlist,
    KeptRoster,
    KeptSet,
    Match,
    Photo,
    PhotoList,
    Player,
    Scoreboards,
    SetMovements,
    Table,
)
KINDS = {record.kind: record for record in RECORDS}
# A log may begin while a backup is being made, so its name must be known beforehand.
LOGS_OF = {Campaign.kind: (*LOGS, *LOCAL_LOGS), Match.kind: (MOVES,), Table.kind: (dice_log.LOG,)}
# All that is stored with a format: records, log entries, outboxes, notices and their facts.
STORED: tuple[type[Value], ...] = (
    *RECORDS,
    *LOGS.values(),
    *(Checkpoint, dice_log.Entry, TableEntry, LoggedMove),
    *(Alarm, Letter, StoredNotice),
    *NOTICES.values(),
)


async def holds_anything(club: Club) -> bool:
    """More than a server writes for itself merely by running."""
    async for tag, _ in scan(club.store):
        if kind_in(tag) != "server":
            return True
    return False


async def holds_records(club: Club) -> bool:
    async for tag, name in scan(club.store):
        if kind_in(tag) in KINDS and not name:
            return True
    return False


def take(club: Club) -> AsyncIterator[Bundle]:
    return copy_out(club.store, {kind: LOGS_OF.get(kind, ()) for kind in KINDS})


class Checked(NamedTuple):
    records: int
    broken: list[str]  # The tags of those that were saved broken.


def check(bundles: Iterable[Bundle]) -> Checked:
    """Refuses what a newer version wrote.

    Broken records are restored as they were: one campaign must not cost the club its backup.
    """
    records, broken, newest = 0, [], max(map(formats.format_of, STORED))
    for bundle in bundles:
        if any(formats.format_in(entry) > newest for entry in bundle.entries()):
            raise Unusable(f"holds an entry, in {bundle.tag}, that {NEWER}")
        if bundle.record_format is not None:
            records += 1
            kind = KINDS.get(bundle.kind)
            if kind is None or bundle.record_format > formats.format_of(kind):
                raise Unusable(f"holds a record, {bundle.tag}, that {NEWER}")
            try:
                kind.decode(bundle.record_format, bundle.record_json())
            except Damaged:
                broken.append(bundle.tag)
        elif bundle.kind in KINDS and "" in bundle.keys:
            broken.append(bundle.tag)
    return Checked(records, broken)


async def restore(club: Club, bundles: Iterable[Bundle]) -> None:
    """Replaces all that is stored with a backup that has been checked."""
    await copy_in(club.store, bundles)
    await club.store.outbox.sweep()
    await jobs.rebuild_jobs(club)
