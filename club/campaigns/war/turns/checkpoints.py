"""The campaign as it stood just before each turn was published, kept for a rollback."""

from itertools import count

from club.campaigns.campaign import Campaign, Faction, Post, Week
from club.campaigns.step import Step
from club.campaigns.war.state import War
from club.context import Club
from rules.value import Value


class Checkpoint(Value):
    war: War
    week: Week
    factions: tuple[Faction, ...]
    latest_news: Post | None

    def precedes(self, war: War) -> bool:
        """Whether this map's last turn was published from it, and not from an undone attempt."""
        return war.played.get(war.position.turn - 1) == self.war.logged


def keep(step: Step) -> Step:
    kept = {field: getattr(step.campaign, field) for field in Checkpoint.model_fields}
    return step.log("checkpoints", Checkpoint(**kept))


async def last(club: Club, campaign: Campaign) -> Checkpoint | None:
    """Of the last turn that stands. Those of undone turns lie after it in the log."""
    for back in count():
        found = await club.store.log(campaign, "checkpoints", Checkpoint, -back - 1, -back or None)
        if not found or found[0].precedes(campaign.on_map):
            break
    return found[0] if found else None
