"""What a picture of the map shows. It is made from a `Known`, so it can betray nothing (C37)."""

from club.campaigns import acting
from club.campaigns.campaign import Campaign, Faction
from club.campaigns.war.seeing import known_by
from club.campaigns.war.turns import resolving
from club.campaigns.war.viewers import Viewer
from club.context import Club
from rules.campaign.knowledge import Known, known_to
from rules.refusals import Missing
from rules.value import Value


class Scene(Value):
    title: str
    factions: tuple[Faction, ...]
    known: Known
    faction: str | None = None  # Whose map it is. Without one it is public, or the master's.
    all_seeing: bool = False


def present(campaign: Campaign, viewer: Viewer | None = None) -> Scene:
    """The map as it stands. With no viewer, the public one."""
    war = campaign.on_map
    state = war.position, war.events, war.rules
    if viewer is None:
        return _scene(campaign, known_to(None, *state), None)
    scene = _scene(campaign, known_by(viewer, *state), viewer.faction)
    return scene.but(faction=None, all_seeing=True) if viewer.all_seeing else scene


async def after_turn(club: Club, id: str, number: int, faction: str | None) -> Scene:
    """The map as that turn left it, however late it is asked for."""
    campaign = await acting.wake(club, id)
    if campaign is None:
        raise Missing
    turn = await resolving.played(club, campaign, number)
    return _scene(campaign, known_to(faction, turn.after, turn.events, turn.rules), faction)


def _scene(campaign: Campaign, known: Known, faction: str | None) -> Scene:
    return Scene(title=campaign.name, factions=campaign.factions, known=known, faction=faction)
