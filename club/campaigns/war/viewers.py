"""Through whose eyes someone sees the map, and which forces obey them."""

from club.campaigns.campaign import Campaign
from rules.campaign.forces import Force
from rules.refusals import Conflict, Missing
from rules.value import Value
from rules.words import N_

ALL = "all"
NOT_COMMANDED = N_("There is no such force under your command.")
SEALED = N_("You play too, so the others’ secrets open once your own orders are locked.")
LOCKED = N_("You have seen the others’ secrets, so your own orders are locked until next week.")


class Viewer(Value):
    person: int
    faction: str | None  # Without one, and not all-seeing, they know what is public.
    master: bool
    all_seeing: bool
    locked: tuple[str, ...] = ()  # The factions that they may not act for again this week.

    def privy_to(self, faction: str) -> bool:
        """Whether they may know this faction's secrets (C37)."""
        return self.all_seeing or faction == self.faction


def viewer_of(campaign: Campaign, person: int, eyes: str | None = None) -> Viewer:
    """A master who also plays sees as their faction does, unless they ask for `ALL` eyes."""
    master, member = person == campaign.master, campaign.members.get(person)
    if not (master or member) or eyes not in (None, *([ALL] if master else [])):
        raise Missing
    if eyes == ALL and campaign.sealed:
        raise Conflict("own_orders_open", SEALED)
    return Viewer(
        person=person,
        faction=campaign.faction_of(person),
        master=master,
        all_seeing=master and (eyes == ALL or not campaign.is_rival(person)),
        locked=campaign.locked_for(person),
    )


def obeys(campaign: Campaign, force: Force, viewer: Viewer) -> bool:
    return force.faction not in viewer.locked and _answers_to(campaign, force, viewer)


def commanded(campaign: Campaign, viewer: Viewer, force: str) -> Force:
    """Another's force and one that does not exist are refused alike (C37)."""
    for found in campaign.on_map.position.forces:
        if found.id == force and _answers_to(campaign, found, viewer):
            check_unlocked(viewer, found.faction)
            return found
    raise Missing(NOT_COMMANDED)


def require_all_seeing(viewer: Viewer) -> None:
    if not viewer.all_seeing:
        raise Missing


def check_unlocked(viewer: Viewer, *factions: str | None) -> None:
    if any(faction in viewer.locked for faction in factions):
        raise Conflict("orders_locked", LOCKED)


def _answers_to(campaign: Campaign, force: Force, viewer: Viewer) -> bool:
    return viewer.all_seeing or viewer.person in campaign.commanders(force)
