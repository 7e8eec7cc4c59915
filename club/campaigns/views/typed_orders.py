"""How a text reads as orders for the forces that a viewer commands."""

from hashlib import sha256

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.names import Names
from club.campaigns.text.receipts import receipt
from club.campaigns.views.permissions import obeys
from club.campaigns.views.secrecy import Viewer
from club.context import Say
from rules.campaign.forces import Force
from rules.campaign.missions import GARRISON
from rules.campaign.orders import Action
from rules.campaign.plans import Plans
from rules.campaign.typed_orders.checking import ReadOrder, ReadOrders, read_orders
from rules.campaign.typed_orders.sentences import Writer
from rules.campaign.typed_orders.terms import Owner
from rules.value import Value
from rules.words import Refusal


class ShownOrder(Value):
    line: str  # As it was typed.
    force: str
    owner: str | None  # Unless the force is the viewer's own.
    text: str  # What it will do, or why it cannot.
    legal: bool
    rule: str | None
    musters: str | None  # The force's id, if its recruits can now be picked.


class OrdersPreview(Value):
    week: int
    orders: list[ShownOrder]
    unread: list[str]
    stamp: str  # Changes with anything that the preview rests on.

    @property
    def for_others(self) -> bool:
        return any(order.owner for order in self.orders)


def read(campaign: Campaign, viewer: Viewer, text: str) -> ReadOrders:
    fielded = (force for force in campaign.on_map.position.forces if force.faction != GARRISON)
    forces = [force for force in fielded if obeys(campaign, force, viewer)]
    obeying = frozenset(force.id for force in forces)
    own = obeying & {force.id for force in campaign.forces_of(viewer.person)}
    owners = [
        Owner(faction.name, frozenset(f.id for f in forces if f.faction == faction.id), faction.id)
        for faction in campaign.factions
    ]
    owners += [
        Owner(name, frozenset(force.id for force in campaign.forces_of(member.id)))
        for member in campaign.members.values()
        for name in {member.name, *(word for word in member.name.split() if len(word) > 2)}
    ]
    return read_orders(text, campaign.on_map, Writer(own, obeying - own), owners)


def preview(campaign: Campaign, viewer: Viewer, text: str, say: Say) -> OrdersPreview:
    war, names, found = campaign.on_map, Names.of(campaign), read(campaign, viewer, text)
    plans = Plans(war.but(orders=war.orders | found.legal))

    def shown(each: ReadOrder) -> ShownOrder:
        if isinstance(refusal := each.outcome, Refusal):
            text, rule = say(refusal.message, **refusal.facts), refusal.rule
        else:
            text, rule = (told := receipt(each.force, plans, names, say)).text, told.rule
        order = found.legal.get(each.force.id)
        return ShownOrder(
            line=each.line,
            force=each.force.title,
            owner=_owner(campaign, viewer, each.force),
            text=text,
            legal=order is not None,
            rule=rule,
            musters=each.force.id if order and Action.MUSTER in order.actions else None,
        )

    return OrdersPreview(
        week=campaign.week.number,
        orders=[shown(each) for each in found.read],
        unread=found.unread,
        stamp=stamp(campaign, found),
    )


def stamp(campaign: Campaign, found: ReadOrders) -> str:
    """Of the new orders, their forces as they stand, and the orders that they would replace."""
    war, legal = campaign.on_map, found.legal
    forces = [force for force in war.position.forces if force.id in legal]
    values = [v for f in forces for v in (f, legal[f.id], war.orders.get(f.id)) if v]
    facts = [*(value.model_dump_json() for value in values), *found.left_over]
    return sha256("\n".join(facts).encode(errors="replace")).hexdigest()[:10]


def _owner(campaign: Campaign, viewer: Viewer, force: Force) -> str | None:
    commanders = campaign.commanders(force)
    if viewer.person in commanders:
        return None
    if len(commanders) == 1:
        return campaign.member(commanders[0]).name
    return campaign.faction(force.faction).name
