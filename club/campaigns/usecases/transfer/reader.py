"""Reads a campaign's file. Anyone can send one, so nothing in it is taken on trust."""

import base64
import mmap
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.fielded_profiles import FieldedProfiles
from club.campaigns.model.scoreboards import Scoreboards
from club.campaigns.usecases.map.backdrops import Backdrop, framed
from club.campaigns.usecases.transfer import checks, photos
from club.campaigns.usecases.transfer.consistency import check_history
from club.campaigns.usecases.transfer.file import (
    FORMAT,
    LOGS,
    MOST_MEGABYTES,
    NOT_A_CAMPAIGN,
    bad_file,
    portable,
    version,
)
from club.campaigns.usecases.transfer.limits import check_log_lengths
from club.campaigns.usecases.transfer.outline import MB, Content, Outline, check_entry_count
from club.campaigns.usecases.transfer.spool import append_lines
from club.campaigns.usecases.transfer.turn_reader import TurnReader
from club.campaigns.usecases.transfer.validation import migrated, typed, unknown_field
from rules.value import Value
from rules.words import N_
from store import formats

LONGEST_BACKDROP = 1_400_000  # A picture of 1 MB, in Base64.


class Envelope(Value):
    format: str
    version: int
    campaign: dict[str, Any]
    logs: dict[str, list[dict[str, Any]]]
    backdrop: str | None
    profiles: dict[str, Any] | None = None
    scoreboards: dict[str, Any] | None = None


@dataclass(frozen=True)
class CampaignFile:
    campaign: Campaign
    backdrop: Backdrop | None
    log_bytes: dict[str, int]  # What each log that has entries takes, encoded.
    profiles: FieldedProfiles | None = None
    scoreboards: Scoreboards | None = None


def read_file(path: Path, folder: Path) -> CampaignFile:
    """Leaves the encoded entries of each log in `folder`, in a file of the log's name."""

    def keep(name: str, entry: bytes) -> None:
        append_lines(folder / name, [entry])

    if not path.stat().st_size:  # An empty file cannot be mapped.
        return read_campaign(b"", keep)
    with path.open("rb") as file:
        return read_campaign(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), keep)


def read_campaign(
    content: Content, keep: Callable[[str, bytes], None] = lambda name, entry: None
) -> CampaignFile:
    """`keep` is given each log entry once it is checked. The file may still be refused later."""
    outline = Outline(content)
    envelope = _opened(outline.fields())
    campaign = portable(migrated(envelope.version, Campaign, envelope.campaign, "campaign"))
    envelope.campaign.clear()  # It takes several times the memory of the campaign itself.
    if unknown := envelope.logs.keys() - {*LOGS, photos.PHOTOS}:
        raise unknown_field(f"logs.{min(unknown)}")
    check_entry_count(sum(map(len, envelope.logs.values())))
    check_log_lengths({name: len(entries) for name, entries in envelope.logs.items()})
    checks.check_campaign(campaign)
    sizes: dict[str, int] = {}
    for name, entry in _entries(outline, envelope, campaign):
        encoded = formats.encode(entry).encode()
        sizes[name] = sizes.get(name, 0) + len(encoded)
        if sum(sizes.values()) > MOST_MEGABYTES * MB:
            raise bad_file(N_("The campaign's history is over {limit} MB."), limit=MOST_MEGABYTES)
        keep(name, encoded)
    checks.rehearse(campaign)
    return CampaignFile(
        *_pictured(campaign, envelope.backdrop),
        sizes,
        _profiles(envelope),
        _scoreboards(envelope, campaign),
    )


def _entries(
    outline: Outline, envelope: Envelope, campaign: Campaign
) -> Iterator[tuple[str, Value]]:
    turns = TurnReader(campaign, envelope.version)
    for name, blanks in envelope.logs.items():
        for place, fields in enumerate(map(outline.fill, blanks)):
            if name == "turns":
                yield name, turns.read(fields)
            elif name == photos.PHOTOS:
                yield name, photos.checked(typed(photos.FiledPhoto, fields, "logs", name, place))
            else:
                entry = migrated(envelope.version, LOGS[name], fields, "logs", name, place)
                checks.check_entry(campaign, name, place, entry)
                yield name, entry
    if campaign.war:
        check_history(campaign.war, turns.numbers)


def _opened(fields: object) -> Envelope:
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise bad_file(NOT_A_CAMPAIGN)
    written = fields.get("version")
    if type(written) is not int or written < formats.FIRST:
        raise bad_file(NOT_A_CAMPAIGN)
    if written > version():
        raise bad_file(formats.NEWER)
    return typed(Envelope, fields)


def _profiles(envelope: Envelope) -> FieldedProfiles | None:
    if envelope.profiles is None:
        return None
    read = migrated(envelope.version, FieldedProfiles, envelope.profiles, "profiles")
    kept = FieldedProfiles(id="", matched=read.matched).adding(read.by_key.values())
    if kept.by_key != read.by_key:
        raise bad_file(N_("The units’ profiles in the file are damaged, or too long."))
    return kept


def _scoreboards(envelope: Envelope, campaign: Campaign) -> Scoreboards | None:
    if envelope.scoreboards is None:
        return None
    return migrated(envelope.version, Scoreboards, envelope.scoreboards, "scoreboards").live(
        campaign
    )


def _pictured(campaign: Campaign, encoded: str | None) -> tuple[Campaign, Backdrop | None]:
    if not (encoded or (campaign.war and campaign.war.backdrop)):
        return campaign, None
    damaged = bad_file(N_("The picture under the map is damaged, or over 1 MB."))
    if not (encoded and campaign.war) or len(encoded) > LONGEST_BACKDROP:
        raise damaged
    try:
        backdrop, name = framed("", base64.b64decode(encoded, validate=True))
    except ValueError:
        raise damaged from None
    return campaign.with_war(backdrop=name), backdrop
