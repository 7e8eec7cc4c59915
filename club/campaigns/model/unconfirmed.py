"""Orders that a player typed and never confirmed. They move nothing, but the master sees them."""

from collections.abc import Iterable
from datetime import datetime
from hashlib import sha256

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.week import Unconfirmed

MOST_UNCONFIRMED = 5


def added(
    campaign: Campaign, player: int, text: str, forces: Iterable[str], at: datetime
) -> Campaign:
    """It takes the place of an earlier text that is about no other force."""
    new = Unconfirmed(text=text, at=at, orders={id: _mark(campaign, id) for id in forces})
    older = [each for each in waiting(campaign, player) if each.orders.keys() - new.orders.keys()]
    return campaign.with_sheet(player, unconfirmed=(*older, new)[-MOST_UNCONFIRMED:])


def dropped(campaign: Campaign, player: int, text: str) -> Campaign:
    sheet = campaign.week.sheets.get(player)
    if not (sheet and sheet.unconfirmed):
        return campaign
    kept = tuple(each for each in sheet.unconfirmed if each.text != text)
    return campaign.with_sheet(player, unconfirmed=kept)


def waiting(campaign: Campaign, player: int) -> list[Unconfirmed]:
    """A text is out of date once each of its forces has been given another order, by anyone."""
    sheet = campaign.week.sheets.get(player)
    return [
        each
        for each in (sheet.unconfirmed if sheet and campaign.playing else ())
        if any(_mark(campaign, id) == mark for id, mark in each.orders.items())
    ]


def _mark(campaign: Campaign, force: str) -> str:
    order = campaign.on_map.orders.get(force)
    return sha256(order.model_dump_json().encode()).hexdigest()[:8] if order else ""
