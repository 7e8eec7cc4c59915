"""Alliances (C6). An offer stays between two factions; making or ending one is told to all.

The master names the `faction` that they act for. A player acts for their own.
"""

from club.campaigns.campaign import Campaign
from club.campaigns.step import Step
from club.campaigns.war.orders.standing_in import negotiate
from club.campaigns.war.seeing import MapView
from club.campaigns.war.state import Offer
from club.campaigns.war.viewers import Viewer, check_unlocked
from club.campaigns.war.visits import Visit, check_orders_open
from rules.refusals import Conflict, Missing
from rules.words import N_, Refusal

NO_OFFER = N_("There is no such offer of an alliance.")


async def propose(visit: Visit, to: str, faction: str | None) -> MapView:
    """To propose to a faction that has already proposed is to accept."""

    def decide(step: Step, viewer: Viewer) -> Step:
        campaign = step.campaign
        offer = Offer(by=_acting_for(campaign, viewer, faction, to), to=campaign.faction(to).id)
        if offer.by == offer.to:
            raise Refusal("own_faction", N_("A faction cannot ally with itself."))
        _check_unallied(campaign, offer)
        offers = campaign.on_map.offers
        if offer in offers:
            return step
        if (theirs := Offer(by=offer.to, to=offer.by)) in offers:
            return _ally(step, theirs)
        step = step.to(campaign.with_war(offers=(*offers, offer)))
        return step.tell_faction(to, "alliance", what="offered", by=campaign.faction(offer.by).name)

    return await negotiate(visit, decide, faction)


async def accept(visit: Visit, by: str, faction: str | None) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        offer = Offer(by=by, to=_acting_for(step.campaign, viewer, faction, by))
        if offer not in step.campaign.on_map.offers:
            raise Missing(NO_OFFER)
        _check_unallied(step.campaign, offer)
        return _ally(step, offer)

    return await negotiate(visit, decide, faction)


async def drop_offer(visit: Visit, other: str, faction: str | None) -> MapView:
    """Decline theirs, or withdraw ours."""

    def decide(step: Step, viewer: Viewer) -> Step:
        campaign, offers = step.campaign, step.campaign.on_map.offers
        own = _acting_for(campaign, viewer, faction, other)
        kept = tuple(offer for offer in offers if {offer.by, offer.to} != {own, other})
        if kept == offers:
            raise Missing(NO_OFFER)
        what = "withdrawn" if Offer(by=own, to=other) in offers else "declined"
        step = step.to(campaign.with_war(offers=kept))
        return step.tell_faction(other, "alliance", what=what, by=campaign.faction(own).name)

    return await negotiate(visit, decide, faction)


async def end_alliance(visit: Visit, faction: str | None) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        campaign, position = step.campaign, step.campaign.on_map.position
        own = _acting_for(campaign, viewer, faction)
        check_unlocked(viewer, *position.side(own))
        allies = [campaign.faction(ally).name for ally in position.side(own) if ally != own]
        if not allies:
            raise Missing(N_("Your faction is in no alliance."))
        if own in position.leaving:
            return step
        step = step.to(campaign.with_position(leaving=tuple(sorted([*position.leaving, own]))))
        return _proclaim(step, "ending", by=campaign.faction(own).name, to=", ".join(allies))

    return await negotiate(visit, decide, faction)


def _acting_for(campaign: Campaign, viewer: Viewer, faction: str | None, *others: str) -> str:
    check_orders_open(campaign, viewer)
    if faction not in (None, viewer.faction) and not viewer.all_seeing:
        raise Missing
    if not (chosen := faction or viewer.faction):
        raise Refusal("no_faction", N_("Alliances are made by factions. Choose one first."))
    check_unlocked(viewer, chosen, *others)
    return campaign.faction(chosen).id


def _check_unallied(campaign: Campaign, offer: Offer) -> None:
    for faction in (offer.by, offer.to):
        if len(campaign.on_map.position.side(faction)) > 1:
            message = N_("“{name}” is already in an alliance, and a faction has one at most.")
            raise Conflict("already_allied", message, name=campaign.faction(faction).name)


def _ally(step: Step, offer: Offer) -> Step:
    campaign, war, pair = step.campaign, step.campaign.on_map, {offer.by, offer.to}
    offers = tuple(other for other in war.offers if pair.isdisjoint((other.by, other.to)))
    alliances = (*war.position.alliances, tuple(sorted(pair)))
    step = step.to(campaign.with_war(offers=offers).with_position(alliances=alliances))
    by, to = campaign.faction(offer.by), campaign.faction(offer.to)
    return _proclaim(step, "made", by=by.name, to=to.name)


def _proclaim(step: Step, what: str, *, by: str, to: str) -> Step:
    campaign = step.campaign
    step = step.announce("alliance", what=what, by=by, to=to)
    if campaign.master in campaign.members:
        return step
    return step.tell(campaign.master, "alliance", what=what, by=by, to=to)
