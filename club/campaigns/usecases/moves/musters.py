"""C27: a force musters where its order ends. A faction with none left musters at one place."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.usecases.armies.recruits import UnitPick, field
from club.campaigns.usecases.moves import orders
from club.campaigns.usecases.moves.orders import OrderRequest
from club.campaigns.usecases.on_behalf import for_faction
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import acting_for, check_orders_open, commanded
from club.campaigns.views.secrecy import Viewer
from rules.campaign.actions.muster import check_muster
from rules.campaign.hexes import Hex
from rules.campaign.mustering import with_muster, without_muster
from rules.campaign.orders import MOST_RECRUITS, Muster
from rules.campaign.phases.musters import HAS_FORCES
from rules.campaign.plans import NOT_OURS, Plans, plans_of, upkeep_obstacle
from rules.campaign.regrouping import check_size
from rules.campaign.transports import on_foot_from_districts
from rules.value import Value
from rules.words import Refusal


class MusterRequest(Value):
    at: Hex
    recruits: Annotated[list[UnitPick], Field(min_length=1, max_length=MOST_RECRUITS)]
    week: int | None = None


async def order(visit: Visit, asked: MusterRequest, faction: str | None) -> MapView:
    recruits = on_foot_from_districts(await field(visit, asked.recruits))

    def decide(step: Step, viewer: Viewer) -> Step:
        campaign, war = step.campaign, step.campaign.on_map
        check_orders_open(campaign, viewer, asked.week)
        own = acting_for(campaign, viewer, faction)
        player = viewer.person if own == viewer.faction else None
        muster = Muster(faction=own, player=player, at=asked.at, recruits=recruits)
        _check(campaign, muster)
        return step.to(campaign.with_war(musters=war.musters | {own: muster}))

    return await for_faction(visit, decide, faction)


async def cancel(visit: Visit, week: int | None, faction: str | None) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        campaign = step.campaign
        check_orders_open(campaign, viewer, week)
        own = acting_for(campaign, viewer, faction)
        musters = {id: muster for id, muster in campaign.on_map.musters.items() if id != own}
        return step.to(campaign.with_war(musters=musters))

    return await for_faction(visit, decide, faction)


async def add_to_order(visit: Visit, id: str, picks: Sequence[UnitPick], week: int) -> MapView:
    """These take the place of any recruits that the force had."""
    campaign, viewer = await visit.open()
    mustering = with_muster(plans_of(campaign.on_map), commanded(campaign, viewer, id))
    return await orders.give(visit, id, OrderRequest.of(mustering, week, list(picks)))


async def take_from_order(visit: Visit, id: str, week: int) -> MapView:
    """An order that was only a muster goes with it."""
    campaign, viewer = await visit.open()
    standing = plans_of(campaign.on_map).standing(commanded(campaign, viewer, id))
    if standing is None or (rest := without_muster(standing)) == standing:
        return await visit.look()
    if not (rest.path or rest.actions):
        return await orders.cancel(visit, id, week)
    return await orders.give(visit, id, OrderRequest.of(rest, week, []))


def _check(campaign: Campaign, muster: Muster) -> None:
    check_size(muster.recruits)
    plans = Plans(campaign.on_map)
    if plans.units_left(muster.faction):
        raise Refusal("has_forces", HAS_FORCES)
    check_muster(muster.recruits, muster.at, plans.state.position.board)
    if muster.at not in (places := plans.places(muster.faction)):
        raise Refusal("muster", NOT_OURS)
    if obstacle := upkeep_obstacle(muster.recruits, plans.spare(muster.faction, places)):
        raise obstacle
