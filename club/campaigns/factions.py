"""Factions, and who plays for which (C1)."""

from typing import Annotated

from pydantic import Field

from club.campaigns.acting import act, require
from club.campaigns.campaign import Campaign, Faction
from club.campaigns.step import Step
from club.campaigns.views import CampaignView
from club.context import Actor, Club
from club.fields import Name
from rules.refusals import Conflict
from rules.value import Value
from rules.words import N_, Refusal

MOST_FACTIONS = 16
COLOURS = ("#c0392b", "#2467b5", "#2e8b47", "#d99a0b", "#7d3fa6", "#0f9aa0", "#d2589b", "#5d5348")


class Banner(Value):
    name: Name
    colour: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")] | None = None


async def add(club: Club, actor: Actor, id: str, banner: Banner) -> CampaignView:
    faction_id = actor.new_id()[:8]

    def decide(step: Step) -> Step:
        factions = step.campaign.factions
        if len(factions) >= MOST_FACTIONS:
            message = N_("A campaign holds at most {limit} factions.")
            raise Refusal("too_many", message, limit=MOST_FACTIONS)
        used = [faction.colour for faction in factions]
        colour = banner.colour or min(COLOURS, key=used.count)
        faction = Faction(id=faction_id, name=banner.name, colour=colour)
        return step.to(_with_factions(step.campaign, [*factions, faction]))

    return await act(club, actor, id, "master", decide)


async def change(club: Club, actor: Actor, id: str, faction: str, banner: Banner) -> CampaignView:
    def decide(step: Step) -> Step:
        campaign = step.campaign
        changed = campaign.faction(faction).but(**banner.model_dump(exclude_none=True))
        factions = [changed if each.id == faction else each for each in campaign.factions]
        return step.to(_with_factions(campaign, factions))

    return await act(club, actor, id, "master", decide)


async def disband(club: Club, actor: Actor, id: str, faction: str) -> CampaignView:
    def decide(step: Step) -> Step:
        campaign = step.campaign
        gone = campaign.faction(faction)
        if any(member.faction == faction for member in campaign.members.values()):
            raise Conflict("faction_in_use", N_("Move its players to another faction first."))
        return step.to(_with_factions(campaign, [f for f in campaign.factions if f != gone]))

    return await act(club, actor, id, "master", decide)


async def enlist(club: Club, actor: Actor, id: str, player: int, faction: str) -> CampaignView:
    """A player picks once. After that only the master moves them, as a side has secrets (C37)."""

    def decide(step: Step) -> Step:
        campaign = step.campaign
        if player != actor.id:
            require(campaign, actor, "master")
        member = campaign.member(player)
        if actor.id != campaign.master and member.faction not in (None, faction):
            raise Conflict("faction_picked", N_("Only the master can move you to another faction."))
        return step.to(campaign.with_member(member.but(faction=campaign.faction(faction).id)))

    return await act(club, actor, id, "anyone inside", decide)


def _with_factions(campaign: Campaign, factions: list[Faction]) -> Campaign:
    if len({faction.name.casefold() for faction in factions}) < len(factions):
        raise Refusal("name_taken", N_("There is already a faction with this name."))
    return campaign.but(factions=tuple(factions))
