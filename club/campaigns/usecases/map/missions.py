"""The master's special missions (C39). A hidden one leaves no trace, even in the journal."""

import secrets
from collections.abc import Sequence

from pydantic import Field

from club.campaigns.engine import journal
from club.campaigns.engine.briefs import send_changed_briefs
from club.campaigns.engine.outcomes import apply_outcome
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.usecases.armies import recruits
from club.campaigns.usecases.battles.arrangements import MissionWords
from club.campaigns.usecases.photos.sending import attaching
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.missions import MissionsView, missions_view
from club.campaigns.views.permissions import require_whole_map
from club.campaigns.views.secrecy import Viewer
from rules.campaign.forces import Fielded, Force, Id
from rules.campaign.hexes import Hex
from rules.campaign.mission_edits import edit_mission
from rules.campaign.missions import (
    GARRISON,
    MOST_UNITS,
    MissionSecrets,
    MissionTerms,
    SpecialMission,
)
from rules.movement import Movement
from rules.names import Name
from rules.refusals import Conflict, Missing
from rules.rosters.unit import Models, Role
from rules.value import Value
from rules.words import N_, Refusal

GONE = N_("There is no special mission in that hex, or it has been completed.")


class TypedUnit(Value):
    name: Name = Field(min_length=1)
    role: Role = Role.OTHER
    type: Movement = Movement.INFANTRY
    points: int = Field(default=0, ge=0, le=10_000)
    models: Models = 1


class GarrisonRequest(Value):
    """With no units there is no garrison."""

    name: Name = ""
    player: int | None = None  # None leaves it to the battle's judge.
    kept: tuple[Id, ...] = Field(default=(), max_length=MOST_UNITS)  # They keep their losses.
    typed: tuple[TypedUnit, ...] = Field(default=(), max_length=MOST_UNITS)
    picks: tuple[recruits.UnitPick, ...] = Field(default=(), max_length=MOST_UNITS)


class SpecialMissionRequest(MissionTerms):
    at: Hex
    secrets: MissionSecrets = MissionSecrets()
    garrison: GarrisonRequest = GarrisonRequest()


async def read(visit: Visit) -> MissionsView:
    return missions_view(*await visit.open())


async def save(visit: Visit, asked: SpecialMissionRequest, *, new: bool) -> MapView:
    """A form left open neither replaces a mission unseen, nor brings back a completed one."""
    before = await _photos_at(visit, asked.at)
    typed = [Fielded(id=secrets.token_hex(6), **dict(unit)) for unit in asked.garrison.typed]
    added = [*typed, *await recruits.field(visit, asked.garrison.picks)]

    def decide(step: Step, viewer: Viewer) -> Step:
        require_whole_map(viewer)
        campaign = step.campaign
        old = campaign.on_map.position.missions.get(asked.at)
        if old and new:
            raise Conflict("mission_there", N_("That hex already has a special mission."))
        if not (old or new):
            raise Missing(GONE)
        if not asked.name:
            raise Refusal("no_name", N_("Give the mission a name."))
        texts = {campaign.faction(id).id: s for id, s in asked.secrets.factions.items() if s}
        apart = {campaign.faction(id).id: p for id, p in asked.secrets.faction_photos.items() if p}
        mission = SpecialMission(
            **{field: getattr(asked, field) for field in MissionTerms.model_fields},
            secrets=asked.secrets.but(factions=texts, faction_photos=apart),
            garrison=_garrison(visit, campaign, asked, added),
            entered_by=old.entered_by if old else (),
        )
        return _edit(visit, step, asked.at, mission)

    photos = SpecialMission(name=asked.name, photos=asked.photos, secrets=asked.secrets).every_photo
    async with attaching(visit, photos, before):
        return await visit.change_map(decide)


async def reword(visit: Visit, at: str, words: MissionWords) -> MapView:
    """Only what all sides read is changed."""

    def decide(step: Step, viewer: Viewer) -> Step:
        require_whole_map(viewer)
        if not (old := step.campaign.on_map.position.missions.get(at)):
            raise Missing(GONE)
        return _edit(visit, step, at, old.but(text=words.text, photos=words.photos))

    async with attaching(visit, words.photos, await _photos_at(visit, at)):
        return await visit.change_map(decide)


async def remove(visit: Visit, at: str) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        require_whole_map(viewer)
        if at not in step.campaign.on_map.position.missions:
            raise Missing(GONE)
        return _edit(visit, step, at, None)

    async with attaching(visit, (), await _photos_at(visit, at)):
        return await visit.change_map(decide)


async def _photos_at(visit: Visit, at: str) -> tuple[str, ...]:
    campaign, viewer = await visit.open()
    require_whole_map(viewer)
    mission = campaign.on_map.position.missions.get(at)
    return mission.every_photo if mission else ()


def _garrison(
    visit: Visit, campaign: Campaign, asked: SpecialMissionRequest, added: Sequence[Fielded]
) -> Force | None:
    wanted, old = asked.garrison, campaign.on_map.position.garrison(asked.at)
    kept = [unit for unit in (old.units if old else ()) if unit.id in wanted.kept]
    if not (units := (*kept, *added)):
        return None
    return Force(
        id=f"{GARRISON}-{asked.at}",
        name=wanted.name or visit.club.voice(campaign.language)(N_("Garrison")),
        faction=GARRISON,
        player=None if wanted.player is None else campaign.person(wanted.player).id,
        at=asked.at,
        units=tuple(unit.but(spy=False) for unit in units),
    )


def _edit(visit: Visit, step: Step, at: Hex, mission: SpecialMission | None) -> Step:
    before, position = step.campaign, step.campaign.on_map.position
    if mission == (old := position.missions.get(at)):
        return step
    outcome = edit_mission(position, at, mission, tuple(each.id for each in before.factions))
    if not before.playing:
        return step.to(before.with_war(position=outcome.after))
    step = apply_outcome(step, outcome)
    if battle := outcome.after.mission_battle(at):
        step = send_changed_briefs(before, step, battle)
    if any(each and not each.hidden for each in (old, mission)):
        step = journal.note(step, visit.actor.name, N_("Edited the special missions."))
    return step
