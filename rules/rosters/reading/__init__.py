"""Reads a roster from whatever a player has it in. A file's kind is told by its content."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from rules.rosters.reading.archive import ZIP, is_workbook, open_archive, roster_in
from rules.rosters.reading.battlescribe import read_json, read_ros
from rules.rosters.reading.battlescribe.tree import tree_of_json, tree_of_xml
from rules.rosters.reading.limits import LARGEST_FILE, check_size
from rules.rosters.reading.result import Correction, Reading
from rules.rosters.reading.sheet import check_tags, read_table, read_xlsx
from rules.rosters.reading.text import read_text
from rules.words import N_, Refusal

__all__ = ["LARGEST_FILE", "Reading", "check_size", "read"]

XML = re.compile(r"\s*<(\?xml|!|[\w:]+\s+[\w:]+\s*=|(roster|html|catalogue)\b)", re.IGNORECASE)
JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{"\]])')
CONTROL_CHARACTER = re.compile(r"[\x00-\x08]")

NOT_UTF8 = N_(
    "This file is not UTF-8 text. Save it again: in Excel as “CSV UTF-8”, "
    "in Notepad with the encoding “UTF-8”. Or paste the list itself."
)
NO_ROSTERS = {
    rb"%PDF-": N_(
        "This is a PDF, not a roster. Send the file it was made from, or paste the list."
    ),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|avif)": N_(
        "This is a picture, not a roster. Send the list as a file or as text."
    ),
    rb"\xd0\xcf\x11\xe0": N_(
        "This is an old Office file, or one with a password. Save it as .xlsx or CSV without one."
    ),
    rb"\{\\rtf": N_("This is a document, not a roster. Copy the list from it and paste it."),
    rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b": N_(
        "This kind of archive cannot be opened. Unpack it and send the roster itself."
    ),
}


def read(data: bytes, corrections: Sequence[Correction] = ()) -> Reading:
    """Raises a `Refusal` that names the cause. It may take seconds: keep it off the event loop."""
    check_size(len(data))
    reading = (
        _read_archive(data, corrections)
        if ZIP.match(data)
        else _read_plain(text_of(data), corrections)
    )
    if not reading.roster.units:
        raise Refusal(
            "no_units",
            N_("No units with points were found: this does not look like a roster."),
        )
    return reading


def tree_of(data: bytes) -> Element:
    """A file that must be from BattleScribe or New Recruit."""
    check_size(len(data))
    text = text_of(roster_in(open_archive(data)) if ZIP.match(data) else data)
    return tree_of_json(text) if JSON.match(text) else tree_of_xml(text)


def _read_archive(data: bytes, corrections: Sequence[Correction]) -> Reading:
    files = open_archive(data)
    if is_workbook(files):
        check_tags(files.values())
        return read_xlsx(data, corrections)
    text = text_of(roster_in(files))
    return read_json(text) if JSON.match(text) else read_ros(text)


def _read_plain(text: str, corrections: Sequence[Correction]) -> Reading:
    if XML.match(text):
        return read_ros(text)
    if JSON.match(text):
        return read_json(text)
    return read_table(text, corrections) or read_text(text, corrections)


def text_of(data: bytes) -> str:
    for signature, message in NO_ROSTERS.items():
        if re.match(signature, data, re.DOTALL):
            raise Refusal("not_a_roster", message)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("not_utf8", NOT_UTF8) from None
    if CONTROL_CHARACTER.search(text):
        raise Refusal(
            "not_text",
            N_("This file has control characters in it. Save it as UTF-8 text, or paste the list."),
        )
    if not text.strip():
        raise Refusal("empty_file", N_("The file is empty."))
    return text
