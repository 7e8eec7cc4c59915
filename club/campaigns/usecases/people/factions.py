"""Factions, and who plays for which (C1)."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from club.campaigns.engine import faction_requests, members
from club.campaigns.engine.commit import require
from club.campaigns.engine.faction_requests import outdated_request, turn_down
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign, Faction
from club.campaigns.model.war import War
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView
from club.fields import Name
from rules.refusals import Conflict
from rules.value import Value
from rules.words import N_, Refusal

MOST_FACTIONS = 16
COLOURS = ("#c0392b", "#2467b5", "#2e8b47", "#d99a0b", "#7d3fa6", "#0f9aa0", "#d2589b", "#5d5348")

# Drawn in templates/map/glyphs.json.
Emblem = Literal[
    "star", "skull", "crown", "bolt", "cog", "moon", "eagle",
    "flame", "wolf", "cross", "eye", "trident", "claws", "sun",
]  # fmt: skip
EMBLEMS: tuple[Emblem, ...] = get_args(Emblem)


class FactionRequest(Value):
    name: Name
    colour: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")] | None = None
    emblem: Emblem | Literal[""] | None = None


async def add(visit: Visit, banner: FactionRequest) -> CampaignView:
    faction_id = visit.actor.new_id()[:8]

    def decide(step: Step) -> Step:
        return step.to(founded(step.campaign, faction_id, banner))

    return await visit.change_campaign("master", decide)


def founded(campaign: Campaign, id: str, banner: FactionRequest) -> Campaign:
    factions = campaign.factions
    if len(factions) >= MOST_FACTIONS:
        message = N_("A campaign holds at most {limit} factions.")
        raise Refusal("too_many", message, limit=MOST_FACTIONS)
    used = [faction.colour for faction in factions]
    colour = banner.colour or min(COLOURS, key=used.count)
    borne = [each.emblem or EMBLEMS[n % len(EMBLEMS)] for n, each in enumerate(factions)]
    rarest = min(EMBLEMS, key=borne.count)
    emblem = banner.emblem or rarest
    faction = Faction(id=id, name=banner.name, colour=colour, emblem=emblem)
    return _with_factions(campaign, [*factions, faction])


async def change(visit: Visit, faction: str, banner: FactionRequest) -> CampaignView:
    def decide(step: Step) -> Step:
        campaign = step.campaign
        changed = campaign.faction(faction).but(**banner.model_dump(exclude_none=True))
        factions = [changed if each.id == faction else each for each in campaign.factions]
        return step.to(_with_factions(campaign, factions))

    return await visit.change_campaign("master", decide)


async def disband(visit: Visit, faction: str) -> CampaignView:
    def decide(step: Step) -> Step:
        campaign = step.campaign
        gone = campaign.faction(faction)
        if any(member.faction == faction for member in campaign.members.values()):
            raise Conflict("faction_in_use", N_("Move its players to another faction first."))
        for member in campaign.members.values():
            if member.asks_for == faction:
                step = faction_requests.turn_down(step, member)
        campaign = step.campaign.but(
            awaited={
                id: member.but(faction=None) if member.faction == faction else member
                for id, member in campaign.awaited.items()
            },
            set_aside=tuple(each for each in campaign.set_aside if each.faction != faction),
        )
        if campaign.war:
            campaign = campaign.but(war=_without(campaign.war, faction))
        return step.to(_with_factions(campaign, [f for f in campaign.factions if f != gone]))

    return await visit.change_campaign("master", decide)


async def enlist(visit: Visit, player: int, faction: str) -> CampaignView:
    """A side has secrets (C37), so a player picks only once, and in play can only ask."""

    def decide(step: Step) -> Step:
        campaign = step.campaign
        if player != visit.actor.id:
            require(campaign, visit.actor, "master")
        member = campaign.member(player)
        if visit.actor.id == campaign.master:
            return faction_requests.assign(step, player, faction)
        if member.faction not in (None, faction):
            raise Conflict("faction_picked", N_("Only the master can move you to another faction."))
        if campaign.begun and not member.faction:
            return faction_requests.ask(step, player, faction)
        return members.moved(step, player, faction)

    return await visit.change_campaign("anyone inside", decide)


def _without(war: War, faction: str) -> War:
    position = war.position
    flags = {hex: owner for hex, owner in position.flags.items() if owner != faction}
    forces = tuple(force for force in position.forces if force.faction != faction)
    if war.stage != "setup" and (flags, forces) != (position.flags, position.forces):
        message = N_("A faction with forces or flags on the map cannot be disbanded.")
        raise Conflict("faction_on_map", message)
    sides = (tuple(ally for ally in side if ally != faction) for side in position.alliances)
    return war.but(
        position=position.but(
            flags=flags,
            forces=forces,
            found={owner: finds for owner, finds in position.found.items() if owner != faction},
            alliances=tuple(side for side in sides if len(side) > 1),
            leaving=tuple(ally for ally in position.leaving if ally != faction),
        ),
        homes={owner: home for owner, home in war.homes.items() if owner != faction},
        briefings={owner: text for owner, text in war.briefings.items() if owner != faction},
        briefing_photos={id: each for id, each in war.briefing_photos.items() if id != faction},
        musters={owner: each for owner, each in war.musters.items() if owner != faction},
        levies={
            player: levy
            for player, levy in war.levies.items()
            if all(force.faction != faction for force in levy.forces)
        },
        offers=tuple(offer for offer in war.offers if faction not in (offer.by, offer.to)),
    )


def _with_factions(campaign: Campaign, factions: list[Faction]) -> Campaign:
    if len({faction.name.casefold() for faction in factions}) < len(factions):
        raise Refusal("name_taken", N_("There is already a faction with this name."))
    return campaign.but(factions=tuple(factions))


async def drop(visit: Visit, player: int, faction: str) -> CampaignView:
    """The player takes their request back, or the master turns it down. They stay a player."""

    def decide(step: Step) -> Step:
        if player != visit.actor.id:
            require(step.campaign, visit.actor, "master")
        member = step.campaign.member(player)
        if member.asks_for != faction:
            raise outdated_request()
        if player == visit.actor.id:
            return step.to(step.campaign.with_member(member.but(asks_for=None)))
        return turn_down(step, member)

    return await visit.change_campaign("anyone inside", decide)
