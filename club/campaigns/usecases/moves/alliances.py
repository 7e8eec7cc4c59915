"""Alliances (C6). An offer stays between two factions, and so may the alliance itself.

The master names the `faction` that they act for. A player acts for their own.
"""

from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.turns import AllianceChange, AllianceChanged
from club.campaigns.model.war import Offer
from club.campaigns.usecases.on_behalf import for_faction
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import acting_for, check_unlocked
from club.campaigns.views.secrecy import Viewer
from rules.campaign.alliances import is_public, made_public
from rules.refusals import Conflict, Missing
from rules.words import N_, Refusal

NO_OFFER = N_("There is no such offer of an alliance.")


async def propose(visit: Visit, to: str, faction: str | None) -> MapView:
    """To propose to a faction that has already proposed is to accept."""

    def decide(step: Step, viewer: Viewer) -> Step:
        campaign = step.campaign
        offer = Offer(by=acting_for(campaign, viewer, faction, to), to=campaign.faction(to).id)
        if offer.by == offer.to:
            raise Refusal("own_faction", N_("A faction cannot ally with itself."))
        _check_unallied(campaign, offer.by)
        if _is_public(campaign, to):
            _check_unallied(campaign, to)  # A refusal would betray a secret alliance.
        offers = campaign.on_map.offers
        if offer in offers:
            return step
        if (theirs := Offer(by=offer.to, to=offer.by)) in offers:
            return _ally(step, theirs)
        step = step.to(campaign.with_war(offers=(*offers, offer)))
        name = campaign.faction(offer.by).name
        return step.tell_faction(to, AllianceChanged(what="offered", by=name, offer=offer))

    return await for_faction(visit, decide, faction)


async def accept(visit: Visit, by: str, faction: str | None) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        offer = Offer(by=by, to=acting_for(step.campaign, viewer, faction, by))
        if offer not in step.campaign.on_map.offers:
            raise Missing(NO_OFFER)
        return _ally(step, offer)

    return await for_faction(visit, decide, faction)


async def drop_offer(visit: Visit, other: str, faction: str | None) -> MapView:
    """Decline theirs, or withdraw ours."""

    def decide(step: Step, viewer: Viewer) -> Step:
        campaign, offers = step.campaign, step.campaign.on_map.offers
        own = acting_for(campaign, viewer, faction, other)
        kept = tuple(offer for offer in offers if {offer.by, offer.to} != {own, other})
        if kept == offers:
            raise Missing(NO_OFFER)
        what: AllianceChange = "withdrawn" if Offer(by=own, to=other) in offers else "declined"
        step = step.to(campaign.with_war(offers=kept))
        return step.tell_faction(other, AllianceChanged(what=what, by=campaign.faction(own).name))

    return await for_faction(visit, decide, faction)


async def end_alliance(visit: Visit, faction: str | None) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        campaign, position = step.campaign, step.campaign.on_map.position
        own = acting_for(campaign, viewer, faction)
        check_unlocked(viewer, *position.side(own))
        allies = [campaign.faction(ally).name for ally in position.side(own) if ally != own]
        if not allies:
            raise Missing(N_("Your faction is in no alliance."))
        if own in position.leaving:
            return step
        step = step.to(campaign.with_position(leaving=tuple(sorted([*position.leaving, own]))))
        return _proclaim(step, "ending", own, to=", ".join(allies))

    return await for_faction(visit, decide, faction)


def _is_public(campaign: Campaign, faction: str) -> bool:
    war = campaign.on_map
    return is_public(war.position.side(faction), war.position, war.rules)


def _check_unallied(campaign: Campaign, faction: str) -> None:
    if len(campaign.on_map.position.side(faction)) > 1:
        message = N_("“{name}” is already in an alliance, and a faction has one at most.")
        raise Conflict("already_allied", message, name=campaign.faction(faction).name)


def _ally(step: Step, offer: Offer) -> Step:
    campaign, war, pair = step.campaign, step.campaign.on_map, tuple(sorted((offer.by, offer.to)))
    for faction in (offer.to, offer.by):
        _check_unallied(campaign, faction)
    secret = war.rules.unannounced_alliances
    # An outsider whose offer vanished would guess at a secret alliance, so theirs stay.
    offers = tuple(o for o in war.offers if o.by not in pair and (secret or o.to not in pair))
    for other in war.offers if secret else ():
        if other.by in pair and other.to not in pair:
            name = campaign.faction(other.by).name
            step = step.tell_faction(other.to, AllianceChanged(what="withdrawn", by=name))
    position = war.position.but(alliances=(*war.position.alliances, pair))
    position = made_public(position, [] if secret else [pair])
    step = step.to(campaign.with_war(offers=offers, position=position))
    return _proclaim(step, "made", offer.by, to=campaign.faction(offer.to).name)


def _proclaim(step: Step, what: AllianceChange, by: str, *, to: str) -> Step:
    campaign = step.campaign
    change = AllianceChanged(what=what, by=campaign.faction(by).name, to=to)
    if _is_public(campaign, by):
        step = step.announce(change)
    else:
        for ally in campaign.on_map.position.side(by):
            step = step.tell_faction(ally, change.but(secret=True))
    if campaign.master in campaign.members:
        return step
    return step.tell(campaign.master, change)
