"""The campaign as it stood just before each turn was published, kept for a rollback."""

from club.campaigns.model.campaign import Faction
from club.campaigns.model.war import War
from club.campaigns.model.week import Post, Week
from rules.value import Value


class Checkpoint(Value):
    war: War
    week: Week
    factions: tuple[Faction, ...]
    latest_news: Post | None

    def precedes(self, war: War) -> bool:
        """Whether this map's last turn was published from it, and not from an undone attempt."""
        return war.played.get(war.position.turn - 1) == self.war.logged
