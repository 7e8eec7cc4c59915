"""Where a reported result would leave the forces, so that orders need not wait for it (C5)."""

from rules.campaign.aftermath import fallbacks, placed
from rules.campaign.forces import Force
from rules.campaign.position import Battle, Position
from rules.campaign.results import Result
from rules.campaign.rulebook import Rulebook
from rules.campaign.standoff import are_at_war
from rules.campaign.verdict import Verdict
from rules.words import Refusal


def foreseen(position: Position, battle: Battle, result: Result, rules: Rulebook) -> list[Force]:
    """The forces that it would set free, as they would be. An open choice delays only its own.

    A faction that only waits is not in the battle, and learns nothing of its report (C37).
    """
    try:
        verdict = Verdict(position, battle, result)
    except Refusal:  # The map has changed since the report.
        return []
    planned = fallbacks(position, battle, result, rules)
    free = [placed(force, to) for force in verdict.leaving if (to := planned[force.id].to)]
    waiting = [position.force(id) for id in battle.waiting]
    if not are_at_war(position, [*verdict.staying, *waiting]):
        free += [placed(force, None) for force in verdict.staying]
        free += [force for force in waiting if force.faction in verdict.factions]
    return free
