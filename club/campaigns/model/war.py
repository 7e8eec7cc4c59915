"""The map's part of a stored campaign."""

from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from club.campaigns.model import migrations
from club.campaigns.model.announced import AnnouncedResult
from club.campaigns.model.fixture import Fixture
from club.campaigns.model.last_spreadsheet import LastSpreadsheet
from rules.campaign.battle_records import BattleRecord, of_fielded
from rules.campaign.brief import still_needed
from rules.campaign.draft_edits import DraftEdits
from rules.campaign.events import Event
from rules.campaign.forces import Force
from rules.campaign.game_state import GameState
from rules.campaign.hexes import Hex
from rules.campaign.orders import Muster, Order
from rules.campaign.position import Position
from rules.campaign.rulebook import Rulebook
from rules.campaign.unit_orders import UnitOrder, still_given
from rules.photos import PhotoId, Photos
from rules.value import Value, Versioned

Stage = Literal["setup", "playing", "ended"]


class Offer(Value):
    """Of an alliance (C6). Only the two factions know of it."""

    by: str
    to: str


class Levy(Value):
    """A player's starting forces, until they are on the map (C1)."""

    forces: tuple[Force, ...] = ()
    status: Literal["drafting", "submitted", "approved", "returned"] = "drafting"
    remark: str = ""  # Why the master returned them.
    placed: tuple[str, ...] = ()  # The forces that the master put in a hex, which may be any.

    @property
    def unplaced(self) -> list[Force]:
        """The forces that must start in their faction's hexes, and within its upkeep."""
        return [force for force in self.forces if force.id not in self.placed]


class Alignment(Value):
    """How the club's picture lies on the board, in per cent of the board's width and height."""

    opacity: int = Field(default=70, ge=0, le=100)
    left: float = Field(default=0, ge=-100, le=100)
    top: float = Field(default=0, ge=-100, le=100)
    width: float = Field(default=100, ge=10, le=300)
    height: float = Field(default=100, ge=10, le=300)


class War(GameState):
    format = 3

    stage: Stage = "setup"
    seed: str
    backdrop: str | None = None  # Names the club's own picture under the map.
    alignment: Alignment = Alignment()
    edits: int = 0  # How many times the master has changed the map.
    homes: dict[str, Hex] = {}  # By faction.
    briefings: dict[str, str] = {}  # By faction (C1).
    briefing_photos: dict[str, Photos] = {}
    # By faction: those of its settled battles, so that showing one reads no past turn.
    battle_photos: dict[str, tuple[PhotoId, ...]] = {}
    retouched: dict[str, datetime] = {}  # When each kind of edit last went into the journal.
    revisions: dict[str, int] = {}  # Edits to the "rules", and to each faction's briefing.
    levies: dict[int, Levy] = {}  # By player.
    last_spreadsheet: LastSpreadsheet | None = None
    heirs: dict[str, dict[int, int]] = {}  # By faction: who now has a replaced player's forces.
    fixtures: dict[str, Fixture] = {}  # By battle.
    battle_records: dict[str, BattleRecord] = {}  # By unit.
    announced_results: tuple[AnnouncedResult, ...] = ()  # For the coming turn's digest.
    revision: DraftEdits = DraftEdits()  # The master's edits to the coming turn.
    offers: tuple[Offer, ...] = ()
    events: tuple[Event, ...] = ()  # Of the last turn, then what has happened since.
    resolved: int = 0  # How many of them are the last turn's.
    played: dict[int, int] = {}  # Each published turn's index in the log "turns".
    logged: int = 0  # That log's length.

    @classmethod
    def migrate(cls, fields: dict[str, Any], from_format: int) -> dict[str, Any]:
        if from_format > 1:
            return fields
        position = migrations.with_own_assassinations(fields["position"])
        return migrations.war_with_own_transports(fields | {"position": position})

    def tidied(self) -> "War":
        """Without what was kept for battles that are over, and for units that are gone."""
        live = {battle.id for battle in self.position.battles}
        return self.but(
            unit_orders=still_given(self.unit_orders, self.position),
            battle_records=of_fielded(self.battle_records, self.position),
            claims={id: claim for id, claim in self.claims.items() if id in live},
            arrangements=still_needed(self.arrangements, self.position),
            fixtures={id: each for id, each in self.fixtures.items() if id in live},
        )


class PlayedTurn(Versioned):
    """An entry of the log "turns". With the campaign's seed, it replays to the same result."""

    format = 3

    prelude: tuple[Event, ...] = ()  # What led from the last turn's end to `before`.
    before: Position
    orders: tuple[Order, ...]
    musters: tuple[Muster, ...] = ()
    unit_orders: tuple[UnitOrder, ...] = ()
    rules: Rulebook
    revision: DraftEdits = DraftEdits()
    after: Position
    events: tuple[Event, ...]

    @classmethod
    def migrate(cls, fields: dict[str, Any], from_format: int) -> dict[str, Any]:
        return fields if from_format > 1 else migrations.turn_with_own_transports(fields)
