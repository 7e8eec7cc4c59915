"""A special mission that is won without a battle has no brief to carry its photos (C39)."""

from club.campaigns.engine.step import Step
from club.campaigns.model.notices.battles import MissionPhotos
from club.campaigns.model.war import PlayedTurn
from rules.campaign.mission_outcomes import UNOPPOSED


def send_to_winners(step: Step, turn: PlayedTurn) -> Step:
    """Their report quotes its texts."""
    for event in turn.events:
        if event.why and event.why.message == UNOPPOSED and event.faction and event.at:
            mission = turn.before.missions[event.at]
            if photos := (*mission.photos, *mission.secrets.photos_of(event.faction)):
                told = MissionPhotos(mission=mission.name, photos=photos)
                step = step.tell_faction(event.faction, told)
    return step
