"""How the sides of a battle line up: who fights, who waits, and who is an army (C29, C30)."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import reduce
from math import ceil

from rules.campaign.forces import Fielded, Force
from rules.campaign.missions import GARRISON, MissionLimits
from rules.campaign.position import Battle, Position
from rules.campaign.rulebook import Rulebook
from rules.campaign.transports import deployment_groups
from rules.grouping import grouped
from rules.photos import Photos
from rules.rosters.chart import is_army
from rules.rosters.unit import total
from rules.value import Value
from rules.words import N_, Refusal


class Arrangement(Value):
    """What has been decided about a battle before it is fought."""

    picked: tuple[str, ...] = ()  # C29: the units that fight, of the sides over the limit.
    mission: str = ""  # C34
    mission_photos: Photos = ()
    reinforcements: bool | None = None  # C29: whether they arrive. None leaves it to that text.
    partner: str | None = None  # C29: the battle that it is joined to, or is proposed to be.
    agreed: tuple[str, ...] = ()  # The factions that said yes, each for its side.
    joined: bool = False


def still_needed(
    arrangements: Mapping[str, Arrangement], position: Position
) -> dict[str, Arrangement]:
    """Without those of settled battles, and without proposals to join one."""
    live = {battle.id for battle in position.battles}
    return {
        id: kept if kept.joined or kept.partner in live else kept.but(partner=None, agreed=())
        for id, kept in arrangements.items()
        if id in live
    }


class Part(StrEnum):
    FIGHTS = "fights"
    REINFORCES = "reinforces"  # C29
    SPIES = "spies"  # C29: it fights outside the limit.
    STAYS_OUT = "stays_out"  # C26: none of its models got in.
    BARRED = "barred"  # C39: the mission does not let its type in.


class Contingent(Value):
    """One side's share of a battle."""

    forces: tuple[Force, ...]
    parts: dict[str, Part]  # By unit.
    assassins: dict[str, int]  # C26: by unit, the models that got in.
    limit: int
    most_units: int | None = None  # C39

    @property
    def factions(self) -> tuple[str, ...]:
        return tuple(sorted({force.faction for force in self.forces}))

    @property
    def points(self) -> int | float:
        """Those that count against the limit."""
        return _points(self.units(Part.FIGHTS))

    @property
    def eligible(self) -> list[Fielded]:
        return self.units(Part.FIGHTS, Part.REINFORCES)

    @property
    def over(self) -> bool:
        return _points(self.eligible) > self.limit or self._too_many(self.eligible)

    @property
    def undecided(self) -> bool:
        return not self.fits(self.units(Part.FIGHTS))

    @property
    def deploying(self) -> list[Fielded]:
        """Assassins come by their mission's rules instead (C26)."""
        return [u for u in self.units(Part.FIGHTS, Part.SPIES) if u.id not in self.assassins]

    def units(self, *parts: Part) -> list[Fielded]:
        return [u for force in self.forces for u in force.units if self.parts[u.id] in parts]

    def fits(self, units: Sequence[Fielded]) -> bool:
        """A side whose every unit is over the limit still fields one of them."""
        all_too_big = all(unit.points > self.limit for unit in self.eligible)
        within = _points(units) <= self.limit and not self._too_many(units)
        return within or (len(units) == 1 and all_too_big)

    def _too_many(self, units: Sequence[Fielded]) -> bool:
        return self.most_units is not None and len(units) > self.most_units

    def _check_count(self, units: Sequence[Fielded]) -> None:
        if self._too_many(units):
            message = N_("Units a side in this mission: {limit} at most, not {count} (C39).")
            raise Refusal("over_limit", message, count=len(units), limit=self.most_units)

    def check_barred(self, lost: Mapping[str, int]) -> None:
        for unit in self.units(Part.BARRED):
            if lost.get(unit.id):
                message = N_("The mission kept “{unit}” out, so it lost nothing (C39).")
                raise Refusal("barred", message, unit=unit.name)

    def by_player(self) -> list["Contingent"]:
        """C30: each player's share that deploys."""
        shares = grouped(self.forces, lambda force: (force.faction, force.player)).values()
        return [share for forces in shares if (share := self.but(forces=tuple(forces))).deploying]

    def army(self, rules: Rulebook) -> bool:
        """Whether every player's units fill the force chart."""
        shares = self.by_player()
        return bool(shares) and all(self.is_army(share, rules) for share in shares)

    def is_army(self, share: "Contingent", rules: Rulebook) -> bool:
        roles = (unit.role for unit in share.deploying if not unit.is_dedicated)  # C38
        return not self.undecided and is_army(roles, rules.chart)

    def held_back(self, rules: Rulebook) -> int:
        """C30: how many of its units start in reserve."""
        return sum(self.held_back_of(share, rules) for share in self.by_player())

    def held_back_of(self, share: "Contingent", rules: Rulebook) -> int:
        groups = deployment_groups(share.deploying)
        return 0 if self.is_army(share, rules) else max(0, len(groups) - rules.vanguard)

    def check_losses(self, lost: Mapping[str, int]) -> None:
        """C29: reinforcements that do not arrive lose nothing."""
        for unit in self.units(Part.REINFORCES):
            if lost.get(unit.id):
                message = N_("“{unit}” was a reinforcement and did not arrive, so it lost nothing.")
                raise Refusal("reinforcement", message, unit=unit.name)
        self._check_count(hit := [unit for unit in self.eligible if lost.get(unit.id)])
        if not self.fits(hit):
            message = N_("Units worth {points} points have losses, but only {limit} could fight.")
            raise Refusal("reinforcement", message, points=_points(hit), limit=self.limit)

    def picking(self, ids: Collection[str]) -> "Contingent":
        """With these units fighting, and the rest as reinforcements."""
        picked = [unit for unit in self.eligible if unit.id in ids]
        if not self.over:
            raise Refusal("within_limit", N_("This side is within the limit: everyone fights."))
        if not picked or len(picked) != len(set(ids)):
            raise Refusal("bad_pick", N_("Pick among this side’s own units, spies aside (C29)."))
        self._check_count(picked)
        if not self.fits(picked):
            message = N_("That is {points} points, and the battle holds {limit} a side (C29).")
            raise Refusal("over_limit", message, points=_points(picked), limit=self.limit)
        rest = {unit.id: Part.REINFORCES for unit in self.eligible if unit.id not in ids}
        return self.but(parts=self.parts | rest)


def line_up(
    position: Position, battles: Sequence[Battle], limit: int, picked: Collection[str] = ()
) -> list[Contingent]:
    """The sides of a battle, or of two that are joined. Defenders come first."""
    battle = reduce(Battle.joined_to, battles)
    fighters = position.fighters(battle)
    fighters.sort(key=lambda force: (not battle.defended_by(force), force.faction, force.id))
    sides = grouped(fighters, lambda force: battle.side(force.faction))
    lined = [_contingent(forces, battle, limit) for forces in sides.values()]
    if mission := position.mission_of(battle):
        lined = [_limited(side, mission.limits) for side in lined]
    return [_as_picked(side, picked) for side in lined]


def _limited(side: Contingent, limits: MissionLimits) -> Contingent:
    """C39: a garrison fights whole."""
    limit = limits.points or side.limit
    if side.factions == (GARRISON,):
        return side.but(limit=max(limit, ceil(side.points)))
    barred = {unit.id: Part.BARRED for unit in side.units(*Part) if unit.type in limits.barred}
    return side.but(limit=limit, most_units=limits.units, parts=side.parts | barred)


def _contingent(forces: Sequence[Force], battle: Battle, limit: int) -> Contingent:
    spies, got_in = battle.spies, battle.assassins

    def parts(force: Force) -> Iterator[tuple[str, Part]]:
        for unit in force.units:
            if force.id in got_in and force.id not in spies and unit.id not in got_in[force.id]:
                yield unit.id, Part.STAYS_OUT
            else:
                yield unit.id, Part.SPIES if unit.spy else Part.FIGHTS

    return Contingent(
        forces=tuple(forces),
        parts=dict(part for force in forces for part in parts(force)),
        assassins={id: n for force in forces for id, n in got_in.get(force.id, {}).items()},
        limit=limit,
    )


def _as_picked(side: Contingent, picked: Collection[str]) -> Contingent:
    """A pick that no longer fits, after a correction or under a new limit, counts as none."""
    try:
        return side.picking([unit.id for unit in side.eligible if unit.id in picked])
    except Refusal:
        return side


def _points(units: Sequence[Fielded]) -> int | float:
    return total(unit.points for unit in units)
