"""The file: gzipped JSON lines, a heading and then one bundle a line.

Gzip's checksum and the heading's count tell a whole file from one that is damaged or cut short.
"""

import gzip
import os
import tempfile
import zlib
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import AwareDatetime, Field, ValidationError

from rules.value import Value
from store.backups.bundles import Bundle

FORMAT = 1
LONGEST_HEADING = 4096  # bytes
NEWER = "was made by a newer Adjutant. Update this one first"
DAMAGED = "is damaged or cut short. Use another copy"


class Unusable(Exception):
    """Says what is wrong with a backup, in words that follow its name."""


class Mark(Value):
    """How the heading of every format begins."""

    adjutant: Literal["backup"]
    format: int = Field(ge=1)


class Heading(Mark):
    made: AwareDatetime
    trial: bool
    bundles: int


class Backup(NamedTuple):
    made: datetime
    trial: bool
    bundles: Sequence[Bundle]

    def __str__(self) -> str:
        whose = "the trial" if self.trial else "the club"
        return f"{whose} as of {self.made:%Y-%m-%d %H:%M %Z} (records: {self.records})"

    @property
    def records(self) -> int:
        return sum(bundle.record is not None for bundle in self.bundles)


def write(path: Path, backup: Backup) -> None:
    """Whole or not at all, and readable by its owner only, as a temporary file is."""
    made, trial, bundles = backup
    heading = Heading(
        adjutant="backup", format=FORMAT, made=made, trial=trial, bundles=len(bundles)
    )
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".adjutant-", suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as file:
            with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file) as lines:
                for line in (heading, *bundles):
                    lines.write(line.model_dump_json(exclude_none=True).encode() + b"\n")
            file.flush()
            os.fsync(file)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def read(path: Path) -> Backup:
    with gzip.open(path) as lines:
        try:
            heading = _heading(lines)
            bundles = [Bundle.model_validate_json(line) for line in lines]
        except (EOFError, gzip.BadGzipFile, zlib.error, ValidationError):
            raise Unusable(DAMAGED) from None
    if not heading.bundles == len(bundles) == len({bundle.tag for bundle in bundles}):
        raise Unusable(DAMAGED)
    return Backup(heading.made, heading.trial, bundles)


def _heading(lines: gzip.GzipFile) -> Heading:
    try:
        line = lines.readline(LONGEST_HEADING)
        mark = Mark.model_validate_json(line)
    except (gzip.BadGzipFile, ValidationError):
        raise Unusable("is not a backup as `adjutant backup` writes it, gzipped") from None
    if mark.format > FORMAT:
        raise Unusable(NEWER)
    return Heading.model_validate_json(line)
