"""Through whose eyes someone sees the map, and which forces obey them."""

from club.campaigns.campaign import Campaign
from rules.campaign.forces import Force
from rules.refusals import Conflict, Missing
from rules.value import Value
from rules.words import N_

ALL = "all"
NOT_COMMANDED = N_("There is no such force under your command.")


class Viewer(Value):
    person: int
    faction: str | None  # Without one, and not all-seeing, they know what is public.
    master: bool
    all_seeing: bool


def viewer_of(campaign: Campaign, person: int, eyes: str | None = None) -> Viewer:
    """A master who also plays sees as their faction does, unless they ask for `ALL` eyes."""
    master, member = person == campaign.master, campaign.members.get(person)
    if not (master or member) or eyes not in (None, *([ALL] if master else [])):
        raise Missing
    faction = member.faction if member else None
    rival = faction is not None and campaign.playing
    if eyes == ALL and rival and not campaign.week.closed:
        message = N_("You play too, so the others’ secrets open once your own orders are locked.")
        raise Conflict("own_orders_open", message)
    all_seeing = master and (eyes == ALL or not rival)
    return Viewer(person=person, faction=faction, master=master, all_seeing=all_seeing)


def obeys(campaign: Campaign, force: Force, viewer: Viewer) -> bool:
    return viewer.all_seeing or viewer.person in campaign.commanders(force)


def commanded(campaign: Campaign, viewer: Viewer, force: str) -> Force:
    """Another's force and one that does not exist are refused alike (C37)."""
    for found in campaign.on_map.position.forces:
        if found.id == force and obeys(campaign, found, viewer):
            return found
    raise Missing(NOT_COMMANDED)
