"""What a picture of the map shows. It is made from a `Known`, so it betrays nothing (C37)."""

from pydantic import Field

from club.campaigns.model.campaign import Campaign, Faction
from club.campaigns.model.war import Alignment
from club.campaigns.views.permissions import acts_as_master
from club.campaigns.views.secrecy import Viewer, known_by
from rules.campaign.hexes import Hex
from rules.campaign.knowledge import Known, known_to
from rules.movement import Mode
from rules.value import Value


class AlignedBackdrop(Value):
    name: str  # A digest of the image, which stands for it in a cache's key.
    alignment: Alignment
    data_url: str = Field(exclude=True, repr=False)


class MapPicture(Value):
    title: str
    factions: tuple[Faction, ...]
    known: Known
    faction: str | None = None  # Whose map it is. Without one it is public, or the master's.
    whole_map: bool = False
    backdrop: AlignedBackdrop | None = None


class OrderedPath(Value):
    faction: str
    mode: Mode
    hexes: tuple[Hex, ...]  # From the force's own.


class CloseUp(Value):
    """The part of a map that is around some hexes, with the coming turn's orders."""

    scene: MapPicture
    around: tuple[Hex, ...]
    paths: tuple[OrderedPath, ...] = ()
    selected: Hex | None = None
    reach: dict[Hex, Mode] = {}


def present(campaign: Campaign, viewer: Viewer | None = None) -> MapPicture:
    """The map as it stands. With no viewer, the public one."""
    war = campaign.on_map
    state = war.position, war.events, war.rules
    if viewer is None:
        return picture_of(campaign, known_to(None, *state), None)
    scene = picture_of(campaign, known_by(viewer, *state), viewer.faction)
    return scene.but(faction=None, whole_map=True) if acts_as_master(viewer) else scene


def picture_of(campaign: Campaign, known: Known, faction: str | None) -> MapPicture:
    return MapPicture(title=campaign.name, factions=campaign.factions, known=known, faction=faction)
