"""A force with its orders, as a notice keeps them."""

from club.context import Say
from rules.campaign.actions import ACTIONS
from rules.campaign.events import Phrase
from rules.campaign.forces import Force
from rules.campaign.game_state import GameState
from rules.campaign.hexes import Hex
from rules.movement import Mode
from rules.value import Value
from rules.words import N_

MODES = {
    Mode.MARCH: N_("on the march"),
    Mode.LEAP: N_("in a leap"),
    Mode.PREPARE: N_("prepares to leap"),
}


class GivenOrder(Value):
    force: str  # Its title.
    path: tuple[Hex, ...]  # From where it stands.
    mode: Mode | None  # None without an order.
    actions: tuple[Phrase, ...] = ()  # Their names.
    text: str = ""
    recruits: tuple[str, ...] = ()  # These three are units' names.
    disbanded: tuple[str, ...] = ()
    refitted: tuple[str, ...] = ()

    @classmethod
    def of(cls, force: Force, war: GameState) -> "GivenOrder":
        own = [(u.name, war.unit_orders[u.id]) for u in force.units if u.id in war.unit_orders]
        given = cls(
            force=force.title,
            path=(force.at,),
            mode=None,
            disbanded=tuple(name for name, order in own if not order.refit),
            refitted=tuple(name for name, order in own if order.refit),
        )
        if not (order := war.orders.get(force.id)):
            return given
        return given.but(
            path=(order.start or force.at, *order.path),
            mode=order.mode,
            actions=tuple(Phrase(message=ACTIONS[id].name) for id in order.actions),
            text=order.text.strip(),
            recruits=tuple(unit.name for unit in order.recruits),
        )

    def words(self, say: Say) -> str:
        path = " → ".join(self.path)
        staying = N_("holds at {hex}") if self.mode else N_("at {hex}, with no order")
        said = [path if len(self.path) > 1 else say(staying, hex=path)]
        said += [say(MODES[self.mode])] if self.mode in MODES else []
        said += [say(action.message).lower() for action in self.actions]
        said += [say(N_("“{name}”"), name=self.text)] if self.text else []
        for message, units in (
            (N_("recruits: {units}"), self.recruits),
            (N_("disbands: {units}"), self.disbanded),
            (N_("refits: {units}"), self.refitted),
        ):
            if listed := ", ".join(units):
                said.append(say(message, units=listed))
        return "; ".join(said)
