"""What happened in a turn. An event is told to one faction, so it holds only what they may know."""

from enum import StrEnum
from typing import Any, NamedTuple

from pydantic import Field

from rules.campaign.forces import Contact, Fielded, Force, Units
from rules.campaign.hexes import Hex
from rules.campaign.position import Find, Position, Upkeep
from rules.movement import Mode
from rules.photos import Photos
from rules.value import Value, Versioned
from rules.words import Refusal


class Kind(StrEnum):
    """Beside each, the fields that it fills. Most also name a `force` and where it is `at`."""

    REFUSED = "refused"  # C12: why.
    PREPARED = "prepared"  # C11
    MOVED = "moved"  # C9: mode, and the path walked, from the starting hex on.
    HALTED = "halted"  # C14, C15: it stopped short of its last hex.
    BATTLE = "battle"  # C14, C16: others, the enemies; seen, their units; success, it defends.
    AMBUSHED = "ambushed"  # C17
    WAITING = "waiting"  # C5
    CAPTURED = "captured"  # C19: others, whose flag it was. Public at a place, and names no force.
    FLAG_LOST = "flag_lost"  # C19: of an open hex. It does not say to whom.
    SEARCHED = "searched"  # C21: dice, need, success, find.
    SPIED = "spied"  # C22: dice, need, success, seen; others, the allies who learn it too.
    COUNTERED = "countered"  # C23: dice, need, success; seen, the spies; text.
    EXPOSED = "exposed"  # C23: told to the spies' faction.
    TAILED = "tailed"  # C23: others, the enemy; at, a hex where it ended, or None if it was lost.
    DESECRATED = "desecrated"  # C24: dice, need, success, text.
    INFILTRATED = "infiltrated"  # C26: dice, need, success; count, the models that got in.
    MUSTERED = "mustered"  # C27: force, the new one; units; why its spies are not approved.
    PERFORMED = "performed"  # An action with no kind of its own: action, and what its module says.
    FAILED = "failed"  # An action that could not be tried: why, and perhaps action.
    ACTED = "acted"  # C28: text.
    RECOVERED = "recovered"  # C35: units, as they were; count, the models that came back.
    DISBANDED = "disbanded"  # C36: gone.
    REFITTED = "refitted"  # C36: gone, the unit as it was; units, as it is now.
    UNCHANGED = "unchanged"  # C36: units, which were to be disbanded or refitted; why.
    OVER_UPKEEP = "over_upkeep"  # C36: upkeep.
    ALLIANCE_ENDED = "alliance_ended"  # C6: others. Public, unless it was secret.
    ALLIANCE_REVEALED = "alliance_revealed"  # C6: others. Public.
    MISSION = "mission"  # C39: why, in words; find, its reward; units and `gone`, of its garrison.
    # Between turns.
    DEPLOYED = "deployed"  # C1: units.
    # C5: others, the enemies; success, it won, or None for a draw; text; seen, what they have left.
    SETTLED = "settled"
    CASUALTIES = "casualties"  # C35: units, as they are now; count, the models lost.
    WIPED = "wiped"  # C35: units, which have left the map.
    RETREATED = "retreated"  # C31: path.
    RELEASED = "released"  # C5: the battle that held it is over, with no result of its own.
    UPSET = "upset"  # C5: why its order no longer fits.
    CORRECTED = "corrected"  # By the master: why, in words; units that came, and `gone` that left.


class Phrase(Value):
    """A sentence of the catalogue, with its facts."""

    message: str
    facts: dict[str, int | float | str] = {}

    @classmethod
    def of(cls, refusal: Refusal) -> "Phrase":
        return cls.model_validate({"message": refusal.message, "facts": refusal.facts})


class Event(Versioned):
    format = 2

    kind: Kind
    rule: str
    faction: str
    public: bool = False
    force: str | None = None
    name: str = ""  # The force's title at the time.
    at: Hex | None = None
    action: str | None = Field(default=None, exclude_if=lambda action: action is None)
    mode: Mode | None = None
    path: tuple[Hex, ...] = ()
    roll: str | None = None  # What its dice are derived from, and so how a master names them.
    dice: tuple[int, ...] = ()
    need: int | None = None
    success: bool | None = None
    count: int = 0
    others: tuple[str, ...] = ()
    seen: tuple[Contact, ...] = ()
    units: Units = ()
    gone: Units = ()
    find: Find | None = None
    upkeep: Upkeep | None = None
    text: str = ""
    photos: Photos = Field(default=(), exclude_if=lambda photos: not photos)
    why: Phrase | None = None

    @classmethod
    def migrate(cls, fields: dict[str, Any], from_format: int) -> dict[str, Any]:
        """C38: the models that format 1 lost and made good were the squad's."""
        if fields["kind"] not in (Kind.CASUALTIES, Kind.RECOVERED):
            return fields
        squads = (Fielded.model_validate(unit).apart()[0] for unit in fields.get("units", ()))
        return fields | {"units": [squad.model_dump(mode="json") for squad in squads]}

    @classmethod
    def about(cls, force: Force, kind: Kind, rule: str, /, **facts: Any) -> "Event":
        """For this force's faction."""
        named = {"faction": force.faction, "force": force.id, "name": force.title, "at": force.at}
        return cls(kind=kind, rule=rule, **named | facts)


class Outcome(NamedTuple):
    """Of whatever changes the map: a turn, a battle's result, a correction."""

    after: Position
    events: tuple[Event, ...]
