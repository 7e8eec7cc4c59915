"""Everything on the map between two turns, secrets included."""

from collections import Counter

from rules.campaign.board import Board
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.names import Named
from rules.refusals import Missing
from rules.rosters.unit import total
from rules.value import Value
from rules.words import N_


class Find(Named):
    """An artefact, data, a character or a quest item, hidden by the master (C21)."""


class Battle(Value):
    """It stays on the map, locked, until it is settled (C5). All lists are of forces' ids."""

    id: str  # "7-0304": the turn in which it began, and its hex.
    turn: int
    at: Hex
    forces: tuple[str, ...]
    defenders: tuple[str, ...] = ()  # C16
    ambushed: tuple[str, ...] = ()  # C17
    marching: tuple[str, ...] = ()  # C10: ambushed or not, and latecomers too.
    spies: tuple[str, ...] = ()  # C23: exposed by counter-espionage.
    assassins: dict[str, dict[str, int]] = {}  # C26: by force, each unit's models that got in.
    waiting: tuple[str, ...] = ()  # C5: latecomers, who fight after it. They are not in `forces`.


class Upkeep(Value):
    """C36."""

    limit: int = 0
    fielded: int | float = 0

    @property
    def over(self) -> bool:
        return self.fielded > self.limit


class Position(Value):
    turn: int = 1  # The coming one.
    board: Board
    flags: dict[Hex, str] = {}
    finds: dict[Hex, Find] = {}
    found: dict[str, tuple[Find, ...]] = {}  # By faction.
    alliances: tuple[tuple[str, ...], ...] = ()
    leaving: tuple[str, ...] = ()  # C6: these factions stay allied for the coming turn only.
    forces: tuple[Force, ...] = ()
    battles: tuple[Battle, ...] = ()

    def side(self, faction: str) -> tuple[str, ...]:
        """The faction with its allies, in a fixed order (C6)."""
        return tuple(sorted(next((side for side in self.alliances if faction in side), [faction])))

    def force(self, id: str) -> Force:
        for force in self.forces:
            if force.id == id:
                return force
        raise Missing(N_("There is no such force."))

    def locked(self) -> set[str]:
        """C5: the forces that a battle holds in their hex."""
        return {id for battle in self.battles for id in (*battle.forces, *battle.waiting)}

    def upkeep(self) -> dict[str, Upkeep]:
        """By faction. One with neither flagged places nor forces is left out."""
        limits: Counter[str] = Counter()
        for hex, place in self.board.places.items():
            if hex in self.flags:
                limits[self.flags[hex]] += place.points
        fielded: dict[str, list[float]] = {faction: [] for faction in limits}
        for force in self.forces:
            fielded.setdefault(force.faction, []).extend(unit.points for unit in force.units)
        return {
            faction: Upkeep(limit=limits[faction], fielded=total(points))
            for faction, points in sorted(fielded.items())
        }
