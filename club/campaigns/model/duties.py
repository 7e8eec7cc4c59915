"""What a player is to do first. A newcomer is told it in three lines."""

from typing import Literal

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.levies import open_levies

Duty = Literal["faction", "forces", "orders", "move", "wait"]


def duty_of(campaign: Campaign, player: int) -> Duty:
    if not (campaign.playing or campaign.waiting):
        return "move"
    faction = campaign.faction_of(player)
    if faction is None:
        return "faction" if campaign.factions else "wait"
    levy = open_levies(campaign, faction).get(player)
    if levy and levy.status in ("drafting", "returned"):
        return "forces"
    return "orders" if campaign.playing and not levy else "wait"
