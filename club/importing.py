"""Reads a player's file without keeping the others waiting, and holds it while they mend it."""

import asyncio
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from club import lists
from club.builder import imported
from club.builder.imported import Recognised
from club.catalogues.movements import known_units
from club.context import Actor, Club
from club.past_units import remembered_types
from club.rosters import KeptRoster
from club.subprocesses import in_subprocess
from rules.movement import Movement
from rules.refusals import Missing
from rules.rosters import reading
from rules.rosters.known_types import KnownType, find_types
from rules.rosters.reading.result import Correction, Reading
from rules.rosters.roster import Roster
from rules.rosters.unit_lines import with_unit_lines
from rules.rosters.untyped import Untyped, untyped, untyped_names, with_types
from rules.value import Value, memoised
from rules.words import N_, Refusal
from store import previews
from store.records import V

SECONDS = 20
# Of processor time. A small file that needs more was made to waste it.
LEAST_SECONDS, BYTES_A_SECOND = 3, 50_000
IN_THE_APP = "app"  # Where the app's import is held: a player has one at a time.


class PendingImport(Value):
    """A list that has been read and is not kept yet, with what the player has said about it."""

    id: int
    reading: Reading  # With the corrections, if it has lines of its own.
    messages: int = 1  # That it was read from.
    text: str = ""  # If it was pasted.
    name: str = ""  # The file's, for a list that has none of its own.
    source: str = ""  # In base64, if it has lines: a correction has them read again.
    recognised: Recognised | None = None  # For a BattleScribe roster.
    corrections: tuple[Correction, ...] = ()
    known: dict[str, KnownType] = {}  # By the casefolded name.
    # The casefolded names that have lacked a type. Buttons hold their indexes, so it only grows.
    asked: tuple[str, ...] = ()
    answers: dict[int, Movement] = {}  # By the index in `names`.
    kept: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return self.asked or tuple(untyped_names(self.reading.roster))

    @memoised
    def corrected(self) -> Reading:
        if self.source:
            return self.reading
        return with_unit_lines(self.reading, self.corrections)

    @property
    def given(self) -> dict[str, Movement]:
        names = self.names
        return {names[index]: type for index, type in self.answers.items()}

    @property
    def roster(self) -> Roster:
        known = {name: each.type for name, each in self.known.items()}
        roster = with_types(self.corrected().roster, known | self.given)
        return roster.but(name=roster.name or self.name)

    @property
    def unanswered(self) -> dict[int, Untyped]:
        names = self.names
        return {names.index(each.name.casefold()): each for each in untyped(self.roster)}

    @property
    def builds(self) -> bool:
        """Mended units no longer match the file's selections."""
        built = self.recognised and self.recognised.build
        return bool(built) and self.corrected().roster == self.reading.roster

    def answering(self, types: Mapping[str, Movement]) -> "PendingImport":
        by_name = {name.casefold(): type for name, type in types.items()}
        given = {n: by_name[name] for n, name in enumerate(self.names) if name in by_name}
        return self.but(answers=self.answers | given)


async def begin(club: Club, actor: Actor, id: int, data: bytes) -> PendingImport:
    read = await _read(actor, data)
    pending = PendingImport(id=id, reading=read)
    if read.lines:
        pending = pending.but(source=b64encode(data).decode())
    else:
        pending = pending.but(recognised=await imported.recognise(club, actor, data))
    return await _with_known_types(club, actor, pending)


async def correct(
    club: Club, actor: Actor, pending: PendingImport, corrections: Sequence[Correction]
) -> PendingImport:
    """These corrections take the place of all earlier ones."""
    if tuple(corrections) == pending.corrections:
        return pending
    changed = pending.but(corrections=tuple(corrections), asked=pending.names)
    if pending.source:
        read = await _read(actor, b64decode(pending.source), corrections)
        changed = changed.but(reading=read)
    if not changed.corrected().roster.units:
        raise Refusal("no_units", N_("That would leave the roster with no units."))
    return await _with_known_types(club, actor, changed)


async def hold(club: Club, actor: Actor, pending: PendingImport, place: str = "") -> None:
    await previews.keep(club.store, actor.id, place or pending.id, pending)


async def held(club: Club, actor: Actor, id: int, place: str = "") -> PendingImport:
    pending = await previews.read(club.store, actor.id, place or id, PendingImport)
    if pending and pending.id == id:
        return pending
    if place == IN_THE_APP:
        raise Missing(N_("This preview is too old. Go back and read the list again."))
    raise Missing(N_("This button is too old. Send the list again."))


async def keep(
    club: Club, actor: Actor, pending: PendingImport, show: Callable[[KeptRoster], V]
) -> V:
    if pending.recognised and pending.builds:
        return await imported.create(club, actor, pending.recognised, pending.roster, show)
    return await lists.create(club, actor, KeptRoster, pending.roster, show)


async def _read(actor: Actor, data: bytes, corrections: Sequence[Correction] = ()) -> Reading:
    return await read_apart(actor, partial(reading.read, data, corrections), len(data))


async def read_apart(actor: Actor, work: Callable[[], V], size: int) -> V:
    """In a subprocess, with the time that a file of this size has earned."""
    return await in_subprocess(actor.id, work, SECONDS, LEAST_SECONDS + size / BYTES_A_SECOND)


async def _with_known_types(club: Club, actor: Actor, pending: PendingImport) -> PendingImport:
    """Looks up the names that have not been seen before."""
    names = untyped_names(pending.corrected().roster)
    new = [name for name in names if name not in pending.asked]
    if not new:
        return pending
    found = await known_types(club, actor, new)
    return pending.but(asked=(*pending.asked, *new), known=pending.known | found)


async def known_types(club: Club, actor: Actor, names: Sequence[str]) -> dict[str, KnownType]:
    """From the player's own rosters and catalogues, by the casefolded name."""
    remembered = await remembered_types(club, actor)
    own = [KnownType(name=name, type=type) for name, type in remembered.items()]
    listed = (
        KnownType(name=unit.name.capitalize(), type=unit.type, catalogue=unit.catalogue)
        for unit in await known_units(club, actor)
    )
    return await asyncio.to_thread(find_types, names, own, listed)
