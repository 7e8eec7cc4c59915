"""Starting forces go to the master, who approves or returns them (C1, C20)."""

from pydantic import Field

from club.campaigns.engine import journal
from club.campaigns.engine.levies import tell_master
from club.campaigns.engine.step import Step
from club.campaigns.model import levies
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.setup import LevyApproved, LevyReturned
from club.campaigns.model.war import Levy
from club.campaigns.usecases.armies.levies import levy_of
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import check_may_place, oversees
from club.campaigns.views.secrecy import Viewer
from rules.campaign.corrections.common import check_hex
from rules.campaign.hexes import Hex
from rules.campaign.regrouping import check_room
from rules.refusals import Conflict, Missing
from rules.value import Value
from rules.words import N_, Refusal

LONGEST_REMARK = 1_000

UNFIT = N_("These forces no longer fit their faction’s hexes or upkeep. Return them to the player.")


class ReturnRequest(Value):
    remark: str = Field(default="", max_length=LONGEST_REMARK)


class ApproveRequest(Value):
    stamp: str | None = Field(default=None, max_length=64)  # Of the forces that the master saw.
    at: Hex | None = None  # Any hex, for all of them, whatever the faction's upkeep.


async def submit(visit: Visit, player: int) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        campaign = step.campaign
        levy, faction = levy_of(campaign, viewer, player)
        if levy.status in ("submitted", "approved"):
            return step
        _check(campaign, levy, faction)
        step = step.to(levies.with_levy(campaign, player, levy.but(status="submitted", remark="")))
        return step if viewer.master else tell_master(step, player)

    return await visit.change_map(decide)


async def withdraw(visit: Visit, player: int) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        levy, _ = levy_of(step.campaign, viewer, player)
        if levy.status == "approved":
            raise Conflict("levy_approved", N_("Only the master can reopen approved forces."))
        return step.to(levies.with_levy(step.campaign, player, levy.but(status="drafting")))

    return await visit.change_map(decide)


async def approve(
    visit: Visit, player: int, stamp: str | None = None, at: Hex | None = None
) -> MapView:
    """Before play they wait for the start, so that nobody deploys with the enemy in sight."""

    def decide(step: Step, viewer: Viewer) -> Step:
        levy, faction = _judged(step.campaign, viewer, player)
        if levy.status == "approved" and all(at in (None, force.at) for force in levy.forces):
            return step
        if stamp not in (None, levies.stamp(levy)):
            raise Conflict("levy_changed", N_("These forces have just changed. Look again."))
        if at:
            check_may_place(step.campaign, viewer, faction)
            check_hex(step.campaign.on_map.position, at)
            forces = tuple(force.but(at=at) for force in levy.forces)
            levy = levy.but(forces=forces, placed=tuple(force.id for force in forces))
        try:
            _check(step.campaign, levy, faction)
        except Refusal:
            if oversees(viewer, faction):
                raise
            raise Refusal("levy_unfit", UNFIT) from None  # C37: the reason names a hex or points.
        campaign = levies.with_levy(step.campaign, player, levy.but(status="approved", remark=""))
        playing = campaign.playing
        step = step.to(levies.deployed(campaign, player) if playing else campaign)
        if playing:
            message, name = (
                N_("Approved the starting forces of {name}."),
                campaign.member(player).name,
            )
            step = journal.note(step, visit.actor.name, message, name=name)
        if player == viewer.person:
            return step
        return step.tell(player, LevyApproved(playing=playing))

    return await visit.change_map(decide)


async def send_back(visit: Visit, player: int, words: ReturnRequest) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        levy, _ = _judged(step.campaign, viewer, player)
        returned = levy.but(status="returned", remark=words.remark.strip())
        step = step.to(levies.with_levy(step.campaign, player, returned))
        return step.tell(player, LevyReturned(remark=returned.remark))

    return await visit.change_map(decide)


def _judged(campaign: Campaign, viewer: Viewer, player: int) -> tuple[Levy, str]:
    """A master who plays judges a rival's forces unseen, once they are submitted (C37)."""
    if not viewer.master:
        raise Missing
    faction = campaign.member(player).faction
    levy = levies.open_levies(campaign, faction).get(player) if faction else None
    if faction and levy and levy.status == "submitted":
        return levy, faction
    return levy_of(campaign, viewer, player)


def _check(campaign: Campaign, levy: Levy, faction: str) -> None:
    if not levy.forces:
        raise Refusal("empty_levy", N_("Add at least one unit first."))
    for force in levies.misplaced(campaign.on_map, levy, faction):
        levies.check_post(campaign.on_map, force)
    if levy.unplaced:
        levies.check_upkeep(campaign, faction)
    check_room(campaign.on_map.position.forces, faction, len(levy.forces))
