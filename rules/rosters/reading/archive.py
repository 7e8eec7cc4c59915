"""Opens a zip in memory: a .rosz or an .xlsx."""

import io
import re
import zlib
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from rules.refusals import TooBig
from rules.rosters.reading.limits import LARGEST_UNPACKED, MEGABYTE, MOST_PACKED_FILES
from rules.words import N_, Refusal

ENCRYPTED = 0x1
ROSTER_SUFFIXES = {".ros", ".json"}
XML_OR_JSON = re.compile(rb"(\xef\xbb\xbf)?\s*[<{]")


def open_archive(data: bytes) -> dict[str, bytes]:
    """The files by name. What comes out is counted, as a zip's own sizes may be false."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            return _unpack(archive)
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError):
        raise Refusal(
            "broken_archive", N_("The archive is damaged. Save the file again and resend it.")
        ) from None


def is_workbook(files: dict[str, bytes]) -> bool:
    return "[Content_Types].xml" in files and any(name.startswith("xl/") for name in files)


def roster_in(files: dict[str, bytes]) -> bytes:
    if "mimetype" in files or "[Content_Types].xml" in files:
        raise Refusal(
            "not_a_roster",
            N_("This kind of document cannot be read. Save it as .xlsx or CSV, or paste the list."),
        )
    names = [name for name in files if not name.startswith("__MACOSX/")]
    if len(names) > 1:
        names = [name for name in names if PurePosixPath(name).suffix.lower() in ROSTER_SUFFIXES]
    if len(names) > 1:
        raise Refusal(
            "many_rosters", N_("The archive holds several rosters. Send them one at a time.")
        )
    if not names or not XML_OR_JSON.match(files[names[0]]):
        raise Refusal(
            "not_a_roster",
            N_("The archive holds no .ros file. Unpack it and send the list itself."),
        )
    return files[names[0]]


def _unpack(archive: ZipFile) -> dict[str, bytes]:
    members = archive.infolist()
    if len(members) > MOST_PACKED_FILES:
        raise TooBig(
            "too_many_files",
            N_("The archive holds too many files: the limit is {limit}."),
            limit=MOST_PACKED_FILES,
        )
    files, room = {}, LARGEST_UNPACKED
    for member in members:
        if member.filename.endswith("/"):
            continue
        _check_packing(member)
        with archive.open(member) as file:
            files[member.filename] = file.read(room + 1)
        room -= len(files[member.filename])
        if room < 0:
            raise TooBig(
                "unpacked_too_big",
                N_("The file is too big when unpacked: the limit is {limit} MB."),
                limit=LARGEST_UNPACKED // MEGABYTE,
            )
    return files


def _check_packing(member: ZipInfo) -> None:
    if member.flag_bits & ENCRYPTED:
        raise Refusal("locked_archive", N_("The archive has a password. Send it without one."))
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Others unpack without a bound.
        raise Refusal(
            "not_a_roster",
            N_("This kind of archive cannot be opened. Unpack it and send the roster itself."),
        )
