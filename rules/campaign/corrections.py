"""The master has the last word: any value on the map can be put right by hand."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from rules.campaign.amends.forces import Alter, Disband, Deploy
from rules.campaign.amends.ground import Alliance, Flag, Hide, Hold, Sides
from rules.campaign.amends.units import Enlist, Refit, Strike, Transfer
from rules.campaign.position import Position
from rules.campaign.rulebook import Rulebook
from rules.campaign.standoff import reconcile
from rules.campaign.turn import Outcome

OfForces = Alter | Disband | Deploy | Enlist | Refit | Strike | Transfer | Sides
Correction = Annotated[OfForces | Flag | Hide | Hold | Alliance, Field(discriminator="kind")]


def correct(position: Position, corrections: Iterable[Correction], rules: Rulebook) -> Outcome:
    """In order. One that makes no sense raises a `Refusal`, and one that changes nothing is mute.

    Factions and players are not known here: see `club.campaigns.war.correcting.check_names`.
    """
    outcome, changed = Outcome(position, ()), False
    for correction in corrections:
        if isinstance(correction, Sides):  # It may be of a battle that an earlier one began.
            outcome = _then(outcome, reconcile(outcome.after, rules))
        made = correction.made(outcome.after)
        if made.after != outcome.after:
            outcome, changed = _then(outcome, made), True
    return _then(outcome, reconcile(outcome.after, rules)) if changed else outcome


def _then(first: Outcome, second: Outcome) -> Outcome:
    return Outcome(second.after, first.events + second.events)
