"""What the pictures of a map show: now, or after a past turn. Each lies on the backdrop."""

from collections.abc import Hashable
from dataclasses import dataclass

from club.campaigns.engine import commit, logs
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.published import MapAfterTurn
from club.campaigns.usecases import groups
from club.campaigns.usecases.map import backdrops
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.picture import MapPicture, picture_of, present
from club.context import Club
from rules.campaign.knowledge import known_to
from rules.refusals import Missing
from rules.words import N_


@dataclass(frozen=True)
class PublishedMap:
    """One faction's map as a turn left it, or the public one."""

    campaign: Campaign
    number: int
    faction: str | None

    @property
    def key(self) -> Hashable:
        """Equal keys give equal scenes.

        A turn that is played again after a rollback has another place in the log. After a restore
        from a backup it has the same place, but its week opens at another time.
        """
        campaign = self.campaign
        turn = campaign.id, campaign.on_map.played.get(self.number), campaign.week.opened_at
        backdrop = campaign.on_map.backdrop, campaign.on_map.alignment
        return turn, campaign.name, campaign.factions, backdrop, self.faction

    async def scene(self, club: Club) -> MapPicture:
        turn = await logs.played_turn(club, self.campaign, self.number)
        known = known_to(self.faction, turn.after, turn.events, turn.rules)
        scene = picture_of(self.campaign, known, self.faction)
        return await on_backdrop(club, self.campaign, scene)


async def on_backdrop(club: Club, campaign: Campaign, scene: MapPicture) -> MapPicture:
    return scene.but(backdrop=await backdrops.aligned(club, campaign))


async def own_map(visit: Visit) -> MapPicture:
    campaign, viewer = await visit.open()
    return await on_backdrop(visit.club, campaign, present(campaign, viewer))


async def public_maps(club: Club, chat: int) -> list[MapPicture]:
    """Of the campaigns that are linked to a group: those in play or, without any, the ended."""
    mapped = [each for each in await groups.linked_to(club, chat) if each.war]
    if not mapped:
        raise Missing(N_("No campaign with a map is linked here. Its master can send /link."))
    shown = [each for each in mapped if not each.ended_at] or mapped
    return [await on_backdrop(club, campaign, present(campaign)) for campaign in shown]


async def own_after_turn(visit: Visit, turn: int, entry: int | None) -> PublishedMap:
    _, viewer = await visit.open()
    asked = MapAfterTurn(campaign=visit.id, turn=turn, faction=viewer.faction, entry=entry)
    return await after_turn(visit.club, asked)


async def after_turn(club: Club, asked: MapAfterTurn) -> PublishedMap:
    """`Missing` once that turn has been rolled back, even if it was published again."""
    campaign = await commit.wake(club, asked.campaign)
    entry = campaign.on_map.played.get(asked.turn) if campaign else None
    if campaign is None or entry is None or asked.entry not in (None, entry):
        raise Missing
    return PublishedMap(campaign, asked.turn, asked.faction)
