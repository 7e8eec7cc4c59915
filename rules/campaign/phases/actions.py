"""Forces act once they have moved (C21-C28). Each action's own rules are in `actions`."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rules.campaign.action_phase import ActionPhase, Attempt
from rules.campaign.actions import ACTIONS, alike
from rules.campaign.dice import Dice
from rules.campaign.events import Kind, Phrase
from rules.campaign.hexes import neighbours
from rules.campaign.orders import Action, Muster
from rules.campaign.phases.captures import withhold_flags
from rules.campaign.phases.musters import muster
from rules.campaign.turn_state import Piece, TurnState
from rules.campaign.unit_orders import UnitOrder
from rules.words import Refusal


def act(
    state: TurnState, dice: Dice, musters: Iterable[Muster], unit_orders: Iterable[UnitOrder]
) -> None:
    phase, tried = ActionPhase(state, dice), list(attempts(state))
    for attempt in tried:
        action = ACTIONS[attempt.action]
        try:
            action.perform(phase, attempt)
        except Refusal as refusal:
            why = Phrase.of(refusal)
            state.tell(attempt.piece, Kind.FAILED, action.rule, action=action.id, why=why)
    withhold_flags(state)
    mustering = [each.piece for each in tried if each.action == Action.MUSTER]
    muster(phase, mustering, musters, unit_orders)


def attempts(state: TurnState) -> Iterator[Attempt]:
    """C16: a battle takes the place of an action. Whoever came first is first to find or muster."""
    free = [piece for piece in state.pieces if piece.order.actions and not piece.engaged]
    doing = {
        (piece.side, piece.at, alike(action)) for piece in free for action in piece.order.actions
    }
    for piece in sorted(free, key=Piece.precedence):
        tries: Counter[str] = Counter()
        for action in piece.order.actions:
            tries[action] += 1
            roll = f"{piece.id}/{action}" + (f"/{tries[action]}" if tries[action] > 1 else "")
            near = neighbours(piece.at)
            partner = any((piece.side, hex, alike(action)) in doing for hex in near)  # C25
            yield Attempt(piece, action, roll, ACTIONS[action].need(state.rules, partner=partner))
