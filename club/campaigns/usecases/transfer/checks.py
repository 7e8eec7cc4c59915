"""What types cannot say of a campaign's file: that its parts agree, and that it can be played."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from string import Formatter

from pydantic import TypeAdapter, ValidationError

from club.campaigns.model import draft
from club.campaigns.model.campaign import Campaign, Faction
from club.campaigns.model.schedule import Instant
from club.campaigns.model.war import PlayedTurn
from club.campaigns.model.week import Week
from club.campaigns.text import events
from club.campaigns.usecases import rulebook
from club.campaigns.usecases.people.factions import FactionRequest
from club.campaigns.usecases.transfer.consistency import check_position, check_war, known_factions
from club.campaigns.usecases.transfer.file import BAD_FILE, bad_file
from club.campaigns.usecases.transfer.limits import check_limits, check_week_limits
from club.campaigns.views.map import map_view
from club.campaigns.views.secrecy import every_viewer
from club.context import in_english
from club.fields import TEXT_LENGTH, Language, Name
from rules.campaign.events import Event, Kind, Phrase
from rules.campaign.position import Position
from rules.campaign.rulebook import Rulebook
from rules.invalid import bad_field
from rules.value import Value
from rules.words import N_

LARGEST_NUMBER = 2**53  # A browser holds no larger one exactly.
LONGEST_TEXT = 10 * TEXT_LENGTH  # Drafted news can be longer than typed news.
LONGEST_PHRASE = 1_000
MOST_BLANKS = 20
# A correction's or a mission's message may name these without holding them: its event does.
OF_A_CORRECTION = dict.fromkeys(
    ("force", "faction", "others", "at", "place", "start", "count", "find", "units", "gone"), ""
)
INSTANT: TypeAdapter[datetime] = TypeAdapter(Instant)


class NameAndLanguage(Value):
    name: Name
    language: Language


def check_campaign(campaign: Campaign) -> None:
    check_limits(campaign)
    _check_roll(campaign)
    _check_all(campaign, "campaign")
    players = (campaign.awaited | campaign.members).values()
    known_factions(campaign, (player.faction for player in players))
    known_factions(campaign, (seat.asks_for for seat in campaign.seats))
    for held in campaign.set_aside:
        forces = held.levy.forces if held.levy else ()
        known_factions(campaign, (held.faction, *(force.faction for force in forces)))
    if campaign.war:
        check_war(campaign)


def check_entry(campaign: Campaign, log: str, place: int, entry: Value) -> None:
    if isinstance(entry, Week):
        check_week_limits(entry)
    _check_all(entry, f"logs.{log}.{place}")
    if isinstance(entry, PlayedTurn) and campaign.war:
        with _or_unplayable():
            _word_events(campaign, entry)


def rehearse(campaign: Campaign) -> None:
    """Whatever else would break the map or the next turn breaks here, before it is kept."""
    if not campaign.war:
        return
    with _or_unplayable():
        for viewer in every_viewer(campaign):
            map_view(campaign, viewer, in_english)
        if campaign.playing:
            _word_events(campaign, draft.draft_turn(campaign))


def _check_roll(campaign: Campaign) -> None:
    if len({faction.id for faction in campaign.factions}) < len(campaign.factions):
        raise _unfit("campaign.factions")
    if campaign.week.number < 1:
        raise _unfit("campaign.week.number")
    if not 1 <= campaign.first_week <= campaign.week.number:
        raise _unfit("campaign.first_week")
    _fit(NameAndLanguage, campaign, "campaign")


def _fit(shape: type[Value], value: Value, field: str) -> None:
    try:
        shape.model_validate(dict(value))
    except ValidationError as error:
        raise _unfit(f"{field}.{error.errors()[0]['loc'][0]}") from None


def _check_all(value: object, field: str) -> None:
    """Everything inside, at any depth, so that a field added later is checked too."""
    if isinstance(value, tuple | list):
        parts: Iterable[tuple[object, object]] = enumerate(value)
    elif isinstance(value, dict):
        parts = value.items()
        for name in value:
            if isinstance(name, int):
                _check_plain(field, name)
    elif isinstance(value, Value):
        if isinstance(value, Event) and value.kind in (Kind.CORRECTED, Kind.MISSION) and value.why:
            value = value.but(why=value.why.but(facts=OF_A_CORRECTION | value.why.facts))
        parts = vars(value).items()
    else:
        parts = ()
    for name, part in parts:
        if isinstance(part, str | int | float):
            _check_plain(f"{field}.{name}", part)
        elif part:
            _check_all(part, f"{field}.{name}")
    _check_part(field, value)


def _check_plain(field: str, part: str | float) -> None:
    if not isinstance(part, str):
        fits = abs(part) < LARGEST_NUMBER
    elif field.endswith(".id") and re.search(r"[/\\?#%\s]|^\.+$", part):
        fits = False  # Ids go into routes.
    else:
        fits = len(part) <= LONGEST_TEXT
    if not fits:
        raise _unfit(field)


def _check_part(field: str, part: object) -> None:
    match part:
        case datetime():
            try:
                INSTANT.validate_python(part)
            except ValidationError:
                raise _unfit(field) from None
        case Phrase() if not _can_be_worded(part):
            raise bad_file(N_("The message in “{field}” cannot be put into words."), field=field)
        case Faction():
            _fit(FactionRequest, part, field)
        case Rulebook():
            rulebook.check_rules(part)
        case Position():
            check_position(part)


def _can_be_worded(phrase: Phrase) -> bool:
    """Each blank must be a fact's bare name: `str.format` can also read attributes, and pad."""
    try:
        blanks = [blank for _, *blank in Formatter().parse(phrase.message) if blank[0] is not None]
    except ValueError:
        return False
    names = {name for name in phrase.facts if name.isidentifier()}
    return (
        0 < len(phrase.message) <= LONGEST_PHRASE
        and len(blanks) <= MOST_BLANKS
        and all(name in names and not (spec or conversion) for name, spec, conversion in blanks)
    )


def _word_events(campaign: Campaign, turn: PlayedTurn) -> None:
    events.lines((*turn.prelude, *turn.events), campaign, in_english)


@contextmanager
def _or_unplayable() -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise
    except Exception as error:
        raise bad_file(
            N_("The file contradicts itself: its next turn cannot be played.")
        ) from error


def _unfit(field: str) -> Exception:
    """A number of four digits is a hex, and a shorter one a place in a list."""
    steps = (
        int(step) if re.fullmatch("0|[1-9][0-9]{0,2}", step) else step for step in field.split(".")
    )
    return bad_field(BAD_FILE, steps)
