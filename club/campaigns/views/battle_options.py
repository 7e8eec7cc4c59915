"""What is left to arrange before a battle, and by whom (C29)."""

from textwrap import shorten
from typing import Literal

from club.campaigns.model.arrangements import (
    arrangement,
    engagement,
    has_agreed,
    is_reported,
    joinable,
    with_partner,
)
from club.campaigns.model.campaign import Campaign
from club.campaigns.views.permissions import joins_for, judges
from club.campaigns.views.secrecy import Viewer
from rules.campaign.brief import Contingent, Part
from rules.campaign.forces import Fielded
from rules.campaign.hexes import Hex
from rules.campaign.position import Battle
from rules.photos import Photos
from rules.value import Value

LONGEST_WARGEAR = 80


class Candidate(Value):
    id: str
    name: str
    force: str
    points: int | float
    models: int  # Those left. With the wargear, they tell namesakes apart.
    wargear: str
    picked: bool


class FighterChoice(Value):
    """A side over the limit that this viewer may choose for."""

    side: str
    own: bool
    made: bool
    limit: int
    most_units: int | None  # C39
    units: list[Candidate]


class Joint(Value):
    """Until all agree, it says nothing of the other battle but its hex."""

    battle: str
    at: Hex
    state: Literal["possible", "asked", "waiting", "joined"]


class BattleOptions(Value):
    picks: list[FighterChoice]
    joints: list[Joint]
    judges: bool
    mission: str  # C34: this hex's own,
    reinforcements: bool | None  # and whether it brings them in (C29).
    mission_photos: Photos


def options(campaign: Campaign, battle: Battle, viewer: Viewer) -> BattleOptions:
    fight, judge = engagement(campaign, battle), judges(campaign, battle, viewer)
    reported = is_reported(campaign, battle)
    return BattleOptions(
        picks=[
            _pick(side, fight.name(side), own=viewer.faction in side.factions)
            for side in fight.sides
            if side.over and not reported and (judge or viewer.faction in side.factions)
        ],
        joints=[] if reported else _joints(campaign, battle, viewer),
        judges=judge,
        mission=arrangement(campaign.on_map, battle).mission,
        mission_photos=arrangement(campaign.on_map, battle).mission_photos,
        reinforcements=arrangement(campaign.on_map, battle).reinforcements,
    )


def short_wargear(unit: Fielded) -> str:
    return shorten(unit.notes, LONGEST_WARGEAR, placeholder="…")


def _joints(campaign: Campaign, battle: Battle, viewer: Viewer) -> list[Joint]:
    own, partners = joins_for(campaign, battle, viewer), with_partner(campaign.on_map, battle)[1:]
    state: Literal["possible", "asked", "waiting", "joined"]
    if not partners:
        partners, state = joinable(campaign, battle, own), "possible"
    elif not (own or judges(campaign, battle, viewer)):
        return []
    elif arrangement(campaign.on_map, battle).joined:
        state = "joined"
    else:
        asked = not all(has_agreed(campaign, battle, faction) for faction in own)
        state = "asked" if asked else "waiting"
    return [Joint(battle=other.id, at=other.at, state=state) for other in partners]


def _pick(side: Contingent, name: str, *, own: bool) -> FighterChoice:
    made, eligible = not side.undecided, {unit.id for unit in side.eligible}
    units = [
        Candidate(
            id=unit.id,
            name=unit.name,
            force=force.title,
            points=unit.points,
            models=unit.alive,
            wargear=short_wargear(unit),
            picked=made and side.parts[unit.id] is Part.FIGHTS,
        )
        for force in side.forces
        for unit in force.units
        if unit.id in eligible
    ]
    return FighterChoice(
        side=name, own=own, made=made, limit=side.limit, most_units=side.most_units, units=units
    )
