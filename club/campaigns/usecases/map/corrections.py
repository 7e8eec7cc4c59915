"""The master corrects the map between turns. Later orders are kept."""

from collections.abc import Iterator, Sequence

from pydantic import Field

from club.campaigns.engine import journal, map_edits
from club.campaigns.engine.outcomes import apply_outcome
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.week_checks import check_current
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import require_whole_map
from club.campaigns.views.secrecy import Viewer
from rules.campaign.corrections.apply import Correction, correct
from rules.campaign.corrections.common import BY_HAND
from rules.campaign.corrections.forces import Alter, Deploy
from rules.campaign.corrections.map import Alliance, Flag, Hold
from rules.campaign.events import Event
from rules.refusals import Conflict
from rules.value import Value
from rules.words import N_, Refusal

MOST_CORRECTIONS = 50
LONGEST_REASON = 500

ENTRIES = {
    "flag": N_("Corrected a flag."),
    "hide": N_("Corrected the finds."),
    "hold": N_("Corrected the finds."),
    "alliance": N_("Corrected the alliances."),
}


class CorrectionsRequest(Value):
    week: int  # The one that the master was looking at.
    corrections: list[Correction] = Field(min_length=1, max_length=MOST_CORRECTIONS)
    reason: str = Field(default="", max_length=LONGEST_REASON)  # For those affected only.


async def make(visit: Visit, request: CorrectionsRequest) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        require_whole_map(viewer)
        campaign, war = step.campaign, step.campaign.on_map
        if not campaign.playing:
            raise Conflict("not_playing", N_("The map is corrected while the campaign is in play."))
        check_current(campaign, request.week)
        outcome = correct(war.position, request.corrections)
        check_names(campaign, request.corrections)
        if outcome.after == war.position:
            return step
        events = tuple(_explained(outcome.events, request.reason.strip()))
        step = apply_outcome(step, outcome._replace(events=events))
        entries = (ENTRIES.get(each.kind, map_edits.FORCES) for each in request.corrections)
        for entry in dict.fromkeys(entries):
            step = journal.note(step, visit.actor.name, entry)
        return step

    return await visit.change_map(decide)


def check_names(campaign: Campaign, corrections: Sequence[Correction]) -> None:
    """Every faction that they name exists, and a force goes only to a player of its faction."""
    factions = {force.id: force.faction for force in campaign.on_map.position.forces}
    for correction in corrections:
        match correction:
            case Flag(faction=str(faction)) | Hold(faction=faction):
                campaign.faction(faction)
            case Alliance():
                for faction in correction.factions:
                    campaign.faction(faction)
            case Deploy(new=new):
                factions[new.id] = campaign.faction(new.faction).id
                _check_player(campaign, new.player, new.faction)
            case Alter(player=int(player)) if correction.force in factions:
                _check_player(campaign, player, factions[correction.force])


def _check_player(campaign: Campaign, player: int | None, faction: str) -> None:
    if player is not None and player not in campaign.players(faction):
        raise Refusal("other_faction", N_("A force is commanded by a player of its own faction."))


def _explained(events: Sequence[Event], reason: str) -> Iterator[Event]:
    """Each faction reads the reason once. One touched only by what follows by rule does not."""
    last = {event.faction: event for event in events if event.rule == BY_HAND}
    for event in events:
        yield event.but(text=reason) if last.get(event.faction) is event else event
