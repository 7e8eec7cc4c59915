"""Offering, answering and ending an alliance (C6)."""

from aiogram import Router

from bot.campaigns.callbacks import find
from bot.campaigns.context import CampaignContext
from bot.campaigns.forces.buttons import (
    AlliancesButton,
    EndAllianceButton,
    OfferAllianceButton,
    WithdrawOfferButton,
)
from bot.campaigns.forces.common import player_in
from bot.campaigns.labels import clipped
from bot.campaigns.routing import CampaignRouter
from bot.links import Row
from club.buttons import (
    AcceptAllianceButton,
    AllianceButton,
    DeclineAllianceButton,
    ForcesButton,
    short_id,
)
from club.campaigns.usecases.armies import army
from club.campaigns.usecases.moves import alliances
from club.campaigns.views.map import MapView
from club.campaigns.views.secrecy import knows
from rules.refusals import Missing
from rules.words import N_

LABELS: dict[type[AllianceButton], str] = {
    OfferAllianceButton: N_("Offer to “{name}”"),
    WithdrawOfferButton: N_("Withdraw from “{name}”"),
    AcceptAllianceButton: N_("Ally with “{name}”"),
    DeclineAllianceButton: N_("Decline"),
    EndAllianceButton: N_("End the alliance"),
}


async def show(context: CampaignContext, data: AlliancesButton) -> None:
    seen = await context.visit.look()
    own, names = _known_faction(seen, data.faction), {f.id: f.name for f in seen.factions}
    side = _side(seen, own)
    html = context.page(
        "forces/alliances",
        own=names[own],
        allies=[names[id] for id in side if id != own],
        ending=not set(side).isdisjoint(seen.known.leaving),
        received=[names[offer.by] for offer in seen.offers if offer.to == own],
        made=[names[offer.to] for offer in seen.offers if offer.by == own],
        others=[[names[id] for id in each] for each in seen.known.alliances if own not in each],
    )
    rows = _rows(context, seen, own) if await army.takes_orders(context.visit) else []
    back = context.back_to(ForcesButton(player=player_in(seen, own)))
    await context.dialog.show(html, *rows, back)


async def offer(context: CampaignContext, data: OfferAllianceButton) -> None:
    _, own, other = await _parties(context, data)
    await alliances.propose(context.visit, other, own)
    await show(context, AlliancesButton(faction=data.faction))


async def accept(context: CampaignContext, data: AcceptAllianceButton) -> None:
    _, own, other = await _parties(context, data)
    await alliances.accept(context.visit, other, own)
    await show(context, AlliancesButton(faction=data.faction))


async def drop(context: CampaignContext, data: AllianceButton) -> None:
    """An old Decline must not withdraw an offer of our own, nor the other way round."""
    seen, own, other = await _parties(context, data)
    by, to = (own, other) if isinstance(data, WithdrawOfferButton) else (other, own)
    if not _offered(seen, by, to):
        raise Missing(alliances.NO_OFFER)
    await alliances.drop_offer(context.visit, other, own)
    await show(context, AlliancesButton(faction=data.faction))


async def end(context: CampaignContext, data: EndAllianceButton) -> None:
    _, own, _ = await _parties(context, data)
    opens = AlliancesButton(faction=data.faction)
    if data.confirmed:
        await alliances.end_alliance(context.visit, own)
        await show(context, opens)
        return
    line = N_("End the alliance? They are told at once, and you are enemies after this turn.")
    sure = context.button(N_("Yes, end it"), data.but(confirmed=True))
    await context.dialog.show(context.titled(line), context.back_to(opens), [sure])


def _rows(context: CampaignContext, seen: MapView, own: str) -> list[Row]:
    """Offers to answer come first."""
    rows = [
        [
            context.choice(
                context.dialog.words(LABELS[kind], name=clipped(other.name)),
                kind(week=seen.week, faction=short_id(own), other=short_id(other.id)),
            )
            for kind in _choices(seen, own, other.id)
        ]
        for other in seen.factions
        if other.id != own
    ]
    return sorted(rows, key=len, reverse=True)


def _choices(seen: MapView, own: str, other: str) -> list[type[AllianceButton]]:
    side = _side(seen, own)
    if other in side:
        return [EndAllianceButton] if set(side).isdisjoint(seen.known.leaving) else []
    free = not (side or _side(seen, other))
    if _offered(seen, other, own):
        return [DeclineAllianceButton, AcceptAllianceButton] if free else [DeclineAllianceButton]
    if _offered(seen, own, other):
        return [WithdrawOfferButton]
    return [OfferAllianceButton] if free else []


async def _parties(context: CampaignContext, data: AllianceButton) -> tuple[MapView, str, str]:
    seen = await context.visit.look()
    own = _known_faction(seen, data.faction)
    context.check_week(data.week)
    return seen, own, find(seen.factions, data.other).id


def _known_faction(seen: MapView, short: str) -> str:
    if not knows(seen.viewer, id := find(seen.factions, short).id):
        raise Missing
    return id


def _side(seen: MapView, faction: str) -> tuple[str, ...]:
    """Empty if it is in no alliance that the viewer knows of."""
    return next((each for each in seen.known.alliances if faction in each), ())


def _offered(seen: MapView, by: str, to: str) -> bool:
    return any((offer.by, offer.to) == (by, to) for offer in seen.offers)


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.button(AlliancesButton, show)
    router.button(OfferAllianceButton, offer)
    router.button(AcceptAllianceButton, accept)
    router.button(DeclineAllianceButton, drop)
    router.button(WithdrawOfferButton, drop)
    router.button(EndAllianceButton, end)
    return router
