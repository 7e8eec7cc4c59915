"""A battle as it stands on the table: its line-up, read together with its scoreboard (C30)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rules.campaign.brief import Contingent, Part
from rules.campaign.brief_clauses import Engagement
from rules.campaign.checks import IMPOSSIBLE
from rules.campaign.forces import Fielded, Force
from rules.campaign.scoreboard import Scoreboard, Topic
from rules.campaign.transports import deployment_groups
from rules.campaign.verdict import at_risk
from rules.words import N_, Refusal

FIRST_ARRIVAL = 2  # The game turn.


@dataclass(frozen=True)
class Combatant:
    """A unit that takes part."""

    unit: Fielded
    force: Force
    models: int  # That it brings.
    group: str  # It deploys and arrives with the unit that has this id.
    starts: bool  # On the table, until its player says otherwise.
    reinforcement: bool  # C29: it comes as the mission says, and is not rolled for.


class Tabletop:
    """Ticks of units that have left the line-up are kept, and count again if those return."""

    def __init__(self, fight: Engagement, board: Scoreboard) -> None:
        self.fight, self.board = fight, board
        self.sides = {self._id_of(side): side for side in fight.sides}
        self.by_side = {id: list(self._combatants(side)) for id, side in self.sides.items()}
        self.combatants = {each.unit.id: each for side in self.by_side.values() for each in side}
        clock = board.standing(Topic.TURN)
        self.turn = clock.count if clock else 0
        self.active = clock.active if clock and clock.active in self.sides else None
        self.first = clock.first if clock and clock.first in self.sides else None

    def lost(self, combatant: Combatant) -> int:
        """The master may have made the unit smaller since."""
        return max(0, min(combatant.models, self.board.count(Topic.LOST, combatant.unit.id)))

    def losses(self) -> dict[str, int]:
        """As a result lists them."""
        return {id: lost for id, each in self.combatants.items() if (lost := self.lost(each))}

    def victory_points(self) -> list[tuple[Contingent, int]]:
        """Empty if nobody has counted any."""
        points = [(side, self.board.count(Topic.POINTS, id)) for id, side in self.sides.items()]
        return points if any(count for _, count in points) else []

    def leaders(self) -> tuple[str, ...]:
        """The factions of the side that is alone ahead on victory points."""
        most = max((count for _, count in self.victory_points()), default=0)
        ahead = [side for side, count in self.victory_points() if count == most]
        return ahead[0].factions if len(ahead) == 1 else ()

    def in_reserve(self, combatant: Combatant) -> bool:
        if self.turn >= max(self.fight.rules.checks.arrivals(0)) and not combatant.reinforcement:
            return False
        return bool(self.board.count(Topic.RESERVE, combatant.group, default=not combatant.starts))

    def waiting(self, side: str) -> list[str]:
        """The groups that a reserve roll is for."""
        alive = (each for each in self.by_side[side] if self.lost(each) < each.models)
        held = (each.group for each in alive if self.in_reserve(each) and not each.reinforcement)
        return list(dict.fromkeys(held))

    def needed(self, side: str, turn: int) -> int:
        """The face for a roll that the side has yet to make. Refuses one that it cannot make."""
        if turn < FIRST_ARRIVAL:
            raise Refusal("no_reserve_roll", N_("Reserves begin to arrive in turn 2 (C30)."))
        if turn > self.turn:
            raise Refusal("no_reserve_roll", N_("Turn {turn} has not begun yet."), turn=turn)
        if any(roll.side == side and roll.turn > turn for roll in self.board.rolls):
            message = N_("Reserves have already been rolled for in a later turn.")
            raise Refusal("no_reserve_roll", message)
        if not self.waiting(side):
            raise Refusal("no_reserve_roll", N_("Nobody is left in reserve."))
        face = self.fight.rules.checks.arrivals(self.board.count(Topic.MODIFIER, side))[turn]
        if face == IMPOSSIBLE:
            raise Refusal("no_reserve_roll", N_("With this modifier nobody can arrive this turn."))
        return face

    def may_start(self, side: str) -> int | None:
        """How many groups. None is all of them."""
        quotas = list(self._quotas(self.sides[side]))
        most = sum(most for _, most in quotas)
        return most if most < sum(len(groups) for groups, _ in quotas) else None

    def too_many_start(self, side: str) -> bool:
        """It is shown and not refused: a swap of two units may arrive in either order."""
        return self.turn < FIRST_ARRIVAL and any(
            sum(not self.in_reserve(self.combatants[group[0].id]) for group in groups) > most
            for groups, most in self._quotas(self.sides[side])
        )

    def _id_of(self, side: Contingent) -> str:
        """Sides are fixed as a battle begins, so an ally's leaving it does not change this."""
        known = (each for battle in self.fight.battles for each in battle.sides)
        return min(next((each for each in known if side.factions[0] in each), side.factions))

    def _quotas(self, side: Contingent) -> Iterator[tuple[list[tuple[Fielded, ...]], int]]:
        """Each player's groups, and how many of them may start on the table."""
        rules = self.fight.rules
        for share in side.by_player():
            groups = deployment_groups(share.deploying)
            army = side.is_army(share, rules)
            yield groups, len(groups) if army else min(len(groups), rules.vanguard)

    def _combatants(self, side: Contingent) -> Iterator[Combatant]:
        arrive = self.fight.reinforcements is not False
        late = deployment_groups(side.units(Part.REINFORCES)) if arrive else []
        places: dict[str, tuple[str, bool]] = {id: (id, True) for id in side.assassins}  # C26
        for groups, most in (*self._quotas(side), (late, 0)):
            for number, group in enumerate(groups):
                places |= {unit.id: (group[0].id, number < most) for unit in group}
        for force in side.forces:
            for unit in force.units:
                reinforces = side.parts[unit.id] is Part.REINFORCES
                if unit.id in places and (arrive or not reinforces):
                    models = min(at_risk(unit, force, battle) for battle in self.fight.battles)
                    yield Combatant(unit, force, models, *places[unit.id], reinforces)


def check_faces(groups: list[str], faces: Mapping[str, int]) -> None:
    if not faces.keys() >= set(groups):
        raise Refusal("missing_faces", N_("Enter one die for each unit in reserve."))
