"""What a reported result means for each force in the battle (C18, C31, C32, C35)."""

from rules.campaign.board import PlaceKind
from rules.campaign.forces import Force
from rules.campaign.position import Battle, Position
from rules.campaign.results import Result
from rules.campaign.standoff import are_at_war
from rules.words import N_, Refusal

FORTIFIED = frozenset({PlaceKind.BASTION, PlaceKind.FORT, PlaceKind.CITADEL})


class Verdict:
    """Making one refuses a result that makes no sense."""

    def __init__(self, position: Position, battle: Battle, result: Result) -> None:
        self.position, self.battle, self.result = position, battle, result
        self.fighters = [position.force(id) for id in battle.forces]
        self.factions = sorted({force.faction for force in self.fighters})
        self._check_names()
        self.survivors = [left for force in self.fighters if (left := self._bled(force))]
        standing = [force for force in self.survivors if force.id not in result.withdrawn]
        self.winners = self._winners(standing)
        holding = [force for force in standing if self._holds(force)]
        # C18: enemies cannot both stay. Until they say who does, neither is sent away.
        rivals = are_at_war(position, holding) and result.stays is None
        self.rivals = tuple(sorted({force.faction for force in holding})) if rivals else ()
        self.staying = self._staying(holding)
        self.leaving = [force for force in self.survivors if force not in self.staying]

    def _check_names(self) -> None:
        result, place = self.result, self.position.board.places.get(self.battle.at)
        if {*result.winners, result.holder, result.stays} - {*self.factions, None}:
            raise _bad(N_("The result names a faction that is not in this battle."))
        if {*result.withdrawn, *result.retreats} - set(self.battle.forces):
            raise _bad(N_("The result names a force that is not in this battle."))
        if set(result.lost) - {unit.id for force in self.fighters for unit in force.units}:
            raise _bad(N_("The result names a unit that is not in this battle."))
        if (result.holder or result.razed) and not (place and place.kind in FORTIFIED):
            raise _bad(N_("There is no bastion, fort or citadel in this hex (C32)."))
        if not all(map(self.position.board.has, result.retreats.values())):
            raise _bad(N_("A force cannot fall back off the map (C31)."))

    def _bled(self, force: Force) -> Force | None:
        """C26: of assassins only those who got in fight, unless they were caught as well."""
        got_in = None if force.id in self.battle.spies else self.battle.assassins.get(force.id)
        units = []
        for unit in force.units:
            lost = self.result.lost.get(unit.id, 0)
            most = unit.alive if got_in is None else min(unit.alive, got_in.get(unit.id, 0))
            if lost > most:
                message = N_("{unit} cannot lose more models than it had in the battle: {most}.")
                raise _bad(message, unit=unit.name or force.title, most=most)
            if lost < unit.alive:
                units.append(unit.but(lost=unit.lost + lost))
        return force.but(units=tuple(units), prepared=False) if units else None  # C11

    def _winners(self, standing: list[Force]) -> tuple[str, ...]:
        """C32: the building's holder wins, whoever else is named. Allies win together (C6)."""
        holder = None if self.result.razed else self.result.holder
        named = [holder] if holder else self.result.winners
        sides = {ally for faction in named for ally in self.position.side(faction)}
        if sides and not any(force.faction in sides for force in standing):
            # An assassin's mission can be won at the cost of all who went on it (C26).
            assassins = {f.faction for f in self.fighters if f.id in self.battle.assassins}
            if holder or (standing and not sides & assassins):
                raise _bad(N_("A side with nobody left on the table cannot win."))
        return tuple(faction for faction in self.factions if faction in sides)

    def _holds(self, force: Force) -> bool:
        """C31: losers fall back, and so do attackers on a draw."""
        return force.faction in self.winners if self.winners else force.id in self.battle.defenders

    def _staying(self, holding: list[Force]) -> list[Force]:
        """C18: allies share the hex, unless they are the only winners and name one of them."""
        stays = self.result.stays
        if stays is None:
            return holding
        if all(force.faction != stays for force in holding):
            raise _bad(N_("Only a winner who is still on the table can keep the hex (C18)."))
        kept = self.position.side(stays) if are_at_war(self.position, holding) else (stays,)
        return [force for force in holding if force.faction in kept]


def _bad(message: str, **facts: object) -> Refusal:
    return Refusal("bad_result", message, **facts)
