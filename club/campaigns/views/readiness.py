"""How far setting up has come, as one viewer may see it."""

from collections.abc import Iterator

from club.campaigns.model.campaign import Campaign, Faction
from club.campaigns.model.levies import misplaced, open_levies, posts, spies, stamp, upkeep
from club.campaigns.model.war import Levy
from club.campaigns.views.permissions import acts_as_master
from club.campaigns.views.secrecy import Viewer, known_factions, knows
from club.context import Say
from rules.campaign.hexes import Hex
from rules.campaign.position import Upkeep
from rules.grouping import grouped
from rules.value import Value
from rules.words import N_

FEWEST_FACTIONS = 2


class Camp(Value):
    """A faction that is still raising starting forces."""

    faction: str
    posts: list[Hex]
    upkeep: Upkeep
    levies: dict[int, Levy]
    stamps: dict[int, str] = {}  # By player. An approval names what the master was looking at.


class SealedLevy(Value):
    """A rival's submitted forces, as a master who plays may know them (C37)."""

    player: int
    stamp: str
    spies: list[int | float]  # C20: their points, which are what there is to approve.


class Readiness(Value):
    camps: list[Camp] = []
    sealed: list[SealedLevy] = []
    obstacles: list[str] = []  # For the master: why play cannot begin,
    loose_ends: list[str] = []  # and what it can begin without.


def readiness(campaign: Campaign, viewer: Viewer, say: Say) -> Readiness:
    war = campaign.on_map
    camps = [
        Camp(
            faction=id,
            posts=posts(war, id),
            upkeep=upkeep(campaign, id),
            levies=levies,
            stamps={player: stamp(levy) for player, levy in levies.items()},
        )
        for id in known_factions(campaign, viewer)
        if (levies := open_levies(campaign, id))
    ]
    if not (acts_as_master(viewer) and war.stage == "setup"):
        return Readiness(camps=camps, sealed=_sealed(campaign, viewer) if viewer.master else [])
    return Readiness(
        camps=camps,
        obstacles=list(obstacles(campaign, say)),
        loose_ends=list(_loose_ends(campaign, say)),
    )


def _sealed(campaign: Campaign, viewer: Viewer) -> list[SealedLevy]:
    return [
        SealedLevy(player=player, stamp=stamp(levy), spies=spies(levy))
        for faction in campaign.factions
        if not knows(viewer, faction.id)
        for player, levy in open_levies(campaign, faction.id).items()
        if levy.status == "submitted"
    ]


def approved(campaign: Campaign) -> dict[int, Levy]:
    return {
        player: levy
        for faction in campaign.factions
        for player, levy in open_levies(campaign, faction.id).items()
        if levy.status == "approved"
    }


def obstacles(campaign: Campaign, say: Say) -> Iterator[str]:
    war = campaign.on_map
    levied = [force for levy in approved(campaign).values() for force in levy.forces]
    if len({force.faction for force in (*levied, *war.position.forces)}) < FEWEST_FACTIONS:
        yield say(N_("At least two factions need approved forces."))
    for player, levy in approved(campaign).items():  # The map may have been redrawn since.
        for force in misplaced(war, levy, campaign.faction_of(player) or ""):
            message = N_("“{force}” stands in {hex}, where its faction can no longer start.")
            yield say(message, force=force.title, hex=force.at)


def _loose_ends(campaign: Campaign, say: Say) -> Iterator[str]:
    for lack, factions in grouped(campaign.factions, lambda each: _lack(campaign, each)).items():
        if lack:
            lacking = ", ".join(faction.name for faction in factions)
            yield say(lack, names=lacking)
    moves = (sheet.move for sheet in campaign.week.sheets.values() if sheet.move)
    if not campaign.week.closed and any(move.written for move in moves):
        yield say(N_("Moves written for this week will stay as notes, and not become orders."))
    ready = approved(campaign)
    waiting = [member for member in campaign.members.values() if member.id not in ready]
    if names := [member.name for member in waiting if not member.faction]:
        yield say(N_("No faction yet: {names}."), names=", ".join(names))
    if names := [member.name for member in waiting if member.faction]:
        yield say(N_("No approved forces yet: {names}."), names=", ".join(names))


def _lack(campaign: Campaign, faction: Faction) -> str | None:
    """The most pressing one."""
    war, kept = campaign.on_map, upkeep(campaign, faction.id)
    if not kept.limit:
        return N_("No upkeep: {names}. Put a faction’s flag on a place that yields points.")
    if kept.over:
        return N_("More forces than their places yield: {names}.")
    if not campaign.players(faction.id):
        return N_("No players: {names}.")
    if not (war.briefings.get(faction.id, "").strip() or war.briefing_photos.get(faction.id)):
        return N_("No briefing: {names}.")
    return None
