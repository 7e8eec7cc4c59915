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
    if owes_forces(campaign, player):
        return "forces"
    fielded = campaign.playing and player not in open_levies(campaign, faction)
    return "orders" if fielded else "wait"


def owes_forces(campaign: Campaign, player: int) -> bool:
    faction = campaign.faction_of(player)
    levy = open_levies(campaign, faction).get(player) if campaign.war and faction else None
    return levy is not None and levy.status in ("drafting", "returned")
