"""Looking over a whole log of rolls: its file, its recheck, and each player's luck."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from typing import TypeVar

from club import links
from club.context import Actor, Club
from club.dice_log import LOG, Chained, Entry
from rules.dice.audit import Fault, first_fault
from rules.dice.log import Export
from rules.dice.luck import Luck, luck_of_players
from rules.refusals import Conflict
from rules.words import N_

BATCH = 200
FILE_LINK_LIFETIME = timedelta(hours=1)

# One thread, so that many long logs at once wait for each other and do not crowd out the loop.
_READER = ThreadPoolExecutor(1, "dice-logs")

Log = TypeVar("Log")
Found = TypeVar("Found")


async def load(club: Club, actor: Actor, id: str, kind: type[Chained]) -> Chained:
    record = await club.store.load(kind, id)
    record.check_seated(actor.id)
    return record


async def luck(club: Club, record: Chained) -> list[Luck]:
    return await _off_the_loop(luck_of_players, await entries(club, record))


async def recheck(club: Club, record: Chained) -> Fault | None:
    return await _off_the_loop(first_fault, await _export(club, record))


async def file(club: Club, record: Chained) -> bytes:
    return await _off_the_loop(Export.as_file, await _export(club, record))


async def file_token(club: Club, record: Chained) -> str:
    """For an outside browser, since Telegram's own cannot save a file."""
    return await links.sign(club, f"log {record.kind}", record.id, FILE_LINK_LIFETIME)


async def by_file_token(club: Club, kind: type[Chained], token: str) -> Chained:
    return await club.store.load(kind, await links.signed_id(club, f"log {kind.kind}", token))


async def _export(club: Club, record: Chained) -> Export:
    if not (seal := record.seal()):
        raise Conflict("dice_open", N_("The seed is secret until the log is closed."))
    return Export(**dict(seal), rolls=tuple(await entries(club, record)))


async def entries(club: Club, record: Chained) -> list[Entry]:
    """All that is stored, whatever the record's count says: the recheck compares the two."""
    read: list[Entry] = []
    while batch := await club.store.log(record, LOG, Entry, len(read), len(read) + BATCH):
        read += batch
    return read


async def _off_the_loop(read: Callable[[Log], Found], log: Log) -> Found:
    return await asyncio.get_running_loop().run_in_executor(_READER, read, log)
