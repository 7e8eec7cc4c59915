"""The preview of a file that was read, in the reader's language, for the app and the bot alike."""

from collections import defaultdict
from textwrap import shorten

from club.importing import PendingImport
from rules.movement import MOVEMENT_NAMES, Movement
from rules.rosters.reading.result import LineKind, LineReading, Reading, Unread
from rules.rosters.roster import Remark, Roster
from rules.rosters.unit import FULL_ROLE_NAMES, ROLE_NAMES, Role, total
from rules.rosters.untyped import Untyped, untyped
from rules.value import Value
from rules.words import N_
from templates.languages import say, voice

SHOWN_UNREAD = 200
SHOWN_LINES = 1_000

# What a player can make of a line.
KIND_NAMES = {
    LineKind.UNIT: N_("A unit"),
    LineKind.WARGEAR: N_("Wargear of the unit above"),
    LineKind.TOTAL: N_("The list’s total"),
    LineKind.IGNORED: N_("Skip the line"),
}


class PreviewLine(LineReading):
    reads_as: str  # In words, but for a unit's name and any points.
    more_units: list[str]  # The names of those after the first, if it holds several.
    warnings: list[str]
    unread: bool
    corrected: bool


class FoundType(Value):
    """A movement type that the list did not tell."""

    name: str
    type: Movement
    source: str  # In words.


class ImportPreview(Value):
    id: int
    roster: Roster
    points: int | float
    stated_points: int | float | None
    totals_agree: bool | None  # None if the file has no total.
    totals: str
    lines: list[PreviewLine]  # The doubtful come first.
    more_lines: int
    unread: tuple[Unread, ...]
    more_unread: int
    left_out: list[Unread]  # Those of `unread` that are not among `lines`.
    warnings: list[str]
    general_warnings: list[str]  # Those of `warnings` that stand beside no line.
    untyped: list[Untyped]
    found_types: list[FoundType]
    builder_note: str | None  # Whether a BattleScribe roster will open in the builder.
    role_names: dict[Role, str]
    type_names: dict[Movement, str]
    kind_names: dict[LineKind, str]


def preview(pending: PendingImport, language: str) -> ImportPreview:
    reading, roster = pending.corrected(), pending.roster
    stated = reading.stated_points
    remarks = (*reading.remarks, *roster.warnings())
    warnings = [say(language, each.message, **each.facts) for each in remarks]
    beside: dict[int | None, list[str]] = defaultdict(list)
    for remark, warning in zip(remarks, warnings, strict=True):
        beside[_line_of(remark, reading)].append(warning)
    # The lines of `unread` are the source's, and without it the lines shown are the units.
    unread = {each.line for each in reading.unread} if pending.source else set()
    corrected = {each.line for each in pending.corrections}
    more_units = _more_units(reading)
    lines = [
        PreviewLine(
            **dict(line.but(doubtful=line.doubtful or line.line in beside or line.line in unread)),
            reads_as=_reads_as(line, roster, language),
            more_units=more_units.get(line.line, []),
            warnings=beside.get(line.line, []),
            unread=line.line in unread,
            corrected=line.line in corrected,
        )
        for line in reading.lines
    ]
    lines = sorted(lines, key=lambda line: not line.doubtful)[:SHOWN_LINES]
    shown = {line.line for line in lines}
    listed = shown & unread
    return ImportPreview(
        id=pending.id,
        roster=roster,
        points=roster.points,
        stated_points=stated,
        totals_agree=None if stated is None else stated == roster.points,
        totals=_compare(roster.points, stated, language),
        lines=lines,
        more_lines=len(reading.lines) - len(lines),
        unread=reading.unread[:SHOWN_UNREAD],
        more_unread=len(reading.unread[SHOWN_UNREAD:]),
        left_out=[each for each in reading.unread if each.line not in listed][:SHOWN_UNREAD],
        warnings=warnings,
        general_warnings=[text for line in beside if line not in shown for text in beside[line]],
        untyped=untyped(roster),
        found_types=_found_types(pending, language),
        builder_note=_builder_note(pending, language),
        role_names={role: say(language, name) for role, name in ROLE_NAMES.items()},
        type_names={type: say(language, name) for type, name in MOVEMENT_NAMES.items()},
        kind_names={kind: say(language, name) for kind, name in KIND_NAMES.items()},
    )


def _line_of(remark: Remark, reading: Reading) -> int | None:
    if isinstance(line := remark.facts.get("line"), int):
        return line
    if remark.unit is None:
        return None
    return next((line.line for line in reading.lines if line.unit == remark.unit), None)


def _more_units(reading: Reading) -> dict[int, list[str]]:
    """By line: a unit with no line of its own is on that of the unit before it."""
    first_of = {line.unit: line.line for line in reading.lines if line.kind == LineKind.UNIT}
    more: dict[int, list[str]] = defaultdict(list)
    line = 0
    for index, unit in enumerate(reading.roster.units):
        if index in first_of:
            line = first_of[index]
        else:
            more[line].append(unit.name)
    return more


def _reads_as(line: LineReading, roster: Roster, language: str) -> str:
    match line.kind:
        case LineKind.UNIT if line.unit is not None:
            return say(language, FULL_ROLE_NAMES[roster.units[line.unit].full_role])
        case LineKind.WARGEAR if line.unit is not None:
            return say(language, N_("Wargear of “{name}”"), name=roster.units[line.unit].name)
        case LineKind.HEADING:
            return say(language, N_("A heading"))
        case LineKind.TITLE:
            return say(language, N_("The list’s name"))
        case LineKind.TOTAL:
            return say(language, KIND_NAMES[line.kind])
    return say(language, N_("Not counted"))


def _found_types(pending: PendingImport, language: str) -> list[FoundType]:
    given = pending.given
    names = {each.name.casefold(): each.name for each in untyped(pending.corrected().roster)}
    return [
        FoundType(name=name, type=known.type, source=known.source(voice(language)))
        for key, name in names.items()
        if (known := pending.known.get(key)) and key not in given
    ]


def _builder_note(pending: PendingImport, language: str) -> str | None:
    if pending.recognised is None:
        return None
    if pending.builds:
        return say(language, N_("Its catalogue is here, so it will open in the builder."))
    if pending.recognised.build:
        plain = N_(
            "With mended lines it is kept as a plain roster, which does not open in the builder."
        )
        return say(language, plain)
    if not pending.recognised.missing:
        return None
    lacks = N_(
        "The club lacks the catalogue “{name}”, so this roster will not open in the builder."
    )
    return say(language, lacks, name=shorten(pending.recognised.missing, 200, placeholder="…"))


def _compare(points: float, stated: float | None, language: str) -> str:
    if stated is None:
        return say(language, N_("The list has no total of its own to check against."))
    if stated == points:
        return say(language, N_("The sum matches the list’s own total."))
    message = N_("The list’s own total is {stated}, but its units add up to {points}: {gap} apart.")
    return say(language, message, stated=stated, points=points, gap=abs(total([stated, -points])))
