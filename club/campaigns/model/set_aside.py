"""A player who leaves a faction loses nothing: what they had under way waits for their return."""

from club.campaigns.model import levies
from club.campaigns.model.campaign import Campaign, SetAside
from club.campaigns.model.war import Levy
from rules.campaign.unit_orders import ordered_units


def put(campaign: Campaign, player: int, *, with_move: bool) -> Campaign:
    """Their starting forces and their orders, but for orders that are locked (C37)."""
    kept = _find(campaign, player, _faction(campaign, player))
    if with_move and (move := campaign.sheet(player).move):
        kept, campaign = kept.but(move=move), campaign.with_sheet(player, move=None)
    if with_move and campaign.sheet(player).unconfirmed:
        campaign = campaign.with_sheet(player, unconfirmed=())
    if (war := campaign.war) and kept.faction:
        own = {f.id for f in campaign.forces_of(player) if campaign.commanders(f) == [player]}
        ended = set() if campaign.is_locked(player) else own
        orders = tuple(order for force, order in war.orders.items() if force in ended)
        given = ordered_units(war.position.forces, war.unit_orders.values())
        for_units = tuple(order for force, _, order in given if force.id in ended)
        kept = kept.but(levy=war.levies.get(player), orders=orders, unit_orders=for_units)
        campaign = campaign.with_war(
            orders={force: order for force, order in war.orders.items() if force not in ended},
            unit_orders={id: o for id, o in war.unit_orders.items() if o not in for_units},
            levies={id: levy for id, levy in war.levies.items() if id != player},
        )
    return _keep(campaign, kept)


def restore(campaign: Campaign, player: int) -> Campaign:
    """For a player who has just come in. An order that was given meanwhile stands."""
    kept = _find(campaign, player, _faction(campaign, player))
    campaign = _keep(campaign, kept.but(levy=None, move=None, orders=(), unit_orders=()))
    if kept.move and not (campaign.week.late or campaign.sheet(player).move):
        campaign = campaign.with_sheet(player, move=kept.move)
    if not (campaign.war and kept.faction):
        return campaign
    if not campaign.week.late:
        own = {force.id for force in campaign.forces_of(player)}
        orders = {order.force: order for order in kept.orders if order.force in own}
        given = ordered_units(campaign.forces_of(player), kept.unit_orders)
        for_units = {unit.id: order for _, unit, order in given} | campaign.war.unit_orders
        campaign = campaign.with_war(orders=orders | campaign.war.orders, unit_orders=for_units)
    if kept.levy:
        campaign = levies.added(campaign, player, kept.levy)
    return levies.rechecked(campaign, player)


def pass_on(campaign: Campaign, player: int, faction: str, heir: int) -> Campaign:
    """The heir gets the starting forces that are not on the map yet."""
    kept = _find(campaign, player, faction)
    if not (kept.levy and kept.levy.forces):
        return campaign
    campaign = levies.added(_keep(campaign, kept.but(levy=None)), heir, kept.levy)
    return levies.rechecked(campaign, heir)


def hold_levy(campaign: Campaign, player: int, faction: str, levy: Levy) -> Campaign:
    """For a player who is not in that faction now."""
    return _keep(campaign, _find(campaign, player, faction).but(levy=levy))


def without_orders(campaign: Campaign) -> Campaign:
    """After a rollback, what was written for the undone week must not come back."""
    kept = tuple(
        each.but(move=None, orders=(), unit_orders=()) for each in campaign.set_aside if each.levy
    )
    return campaign.but(set_aside=kept)


def _faction(campaign: Campaign, player: int) -> str | None:
    return campaign.faction_of(player) if campaign.war else None


def _find(campaign: Campaign, player: int, faction: str | None) -> SetAside:
    for each in _current(campaign):
        if (each.player, each.faction) == (player, faction):
            return each
    return SetAside(player=player, faction=faction, week=campaign.week.number)


def _keep(campaign: Campaign, kept: SetAside) -> Campaign:
    others = [e for e in _current(campaign) if (e.player, e.faction) != (kept.player, kept.faction)]
    held = tuple(
        each
        for each in (*others, kept)
        if each.levy or each.move or each.orders or each.unit_orders
    )
    return campaign.but(set_aside=held)


def _current(campaign: Campaign) -> list[SetAside]:
    week = campaign.week.number
    return [
        each if each.week == week else each.but(week=week, move=None, orders=(), unit_orders=())
        for each in campaign.set_aside
    ]
