"""The master acts in a player's stead. The player is told, and the journal says for whom."""

from collections.abc import Iterable

from club.campaigns.engine import journal, stand_ins
from club.campaigns.engine.step import Step
from club.campaigns.model.seats import is_seat
from club.campaigns.usecases.visit import Decide, Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import acts_as_master
from club.campaigns.views.secrecy import Viewer
from rules.words import N_


async def command(visit: Visit, decide: Decide) -> MapView:
    """For what changes orders or forces. With all in view, even one's own count."""

    def noted(step: Step, viewer: Viewer) -> Step:
        campaign, step = step.campaign, decide(step, viewer)
        if not acts_as_master(viewer):
            return step
        was, now = campaign.on_map, step.campaign.on_map
        forces = {force.id: force for force in now.position.forces}
        for force in was.position.forces:
            reordered = was.orders.get(force.id) != now.orders.get(force.id)
            reordered |= any(
                was.unit_orders.get(u.id) != now.unit_orders.get(u.id) for u in force.units
            )
            if reordered or force != forces.get(force.id):
                step = _own_up(step, visit, force.faction, campaign.commanders(force))
        return step

    return await visit.change_map(noted)


async def for_faction(visit: Visit, decide: Decide, faction: str | None) -> MapView:
    """For what `faction` does as a whole, or else one's own."""

    def noted(step: Step, viewer: Viewer) -> Step:
        campaign, step = step.campaign, decide(step, viewer)
        acted_for = faction or viewer.faction
        if not (acts_as_master(viewer) and acted_for) or step.campaign == campaign:
            return step
        return _own_up(step, visit, acted_for, campaign.players(acted_for))

    return await visit.change_map(noted)


def for_seats(step: Step, visit: Visit, players: Iterable[int]) -> Step:
    """For the master's word on a battle, given for those of `players` that are seats."""
    for seat in filter(is_seat, players):
        if faction := step.campaign.faction_of(seat):
            step = _own_up(step, visit, faction, ())
    return step


def _own_up(step: Step, visit: Visit, faction: str, players: Iterable[int]) -> Step:
    """The entry does not say what was done, as even an offer of alliance is a secret (C37)."""
    week, name = step.campaign.week, step.campaign.faction(faction).name
    if faction not in week.acted_for:
        step = journal.note(step, visit.actor.name, N_("Acted for “{faction}”."), faction=name)
        week = week.but(acted_for=(*week.acted_for, faction))
    others = (player for player in players if player != visit.actor.id and not is_seat(player))
    return stand_ins.acted_for(step.to(step.campaign.but(week=week)), others)
