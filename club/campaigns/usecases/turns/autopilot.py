"""The master's two switches, and a player's “I am ready”."""

from club.campaigns.engine.step import Step
from club.campaigns.usecases.turns.draft import WeekRequest
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import check_orders_open
from club.campaigns.views.secrecy import Viewer
from rules.refusals import Conflict
from rules.value import Value
from rules.words import N_


class AutopilotRequest(Value):
    """One that is left out stays as it is."""

    publishes: bool | None = None
    closes_early: bool | None = None


class ReadyRequest(WeekRequest):
    ready: bool


async def switch(visit: Visit, switches: AutopilotRequest) -> MapView:
    def decide(step: Step) -> Step:
        autopilot = step.campaign.autopilot.but(**switches.model_dump(exclude_none=True))
        return step.to(step.campaign.but(autopilot=autopilot))

    return await visit.change_map_as_master(decide)


async def say_ready(visit: Visit, said: ReadyRequest) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        campaign = step.campaign
        player = campaign.member(viewer.person).id
        check_orders_open(campaign, viewer, said.week)
        if campaign.is_ready(player) is None:
            raise Conflict("not_asked", N_("This week cannot be closed early."))
        ready = set(campaign.week.ready) - {player} | ({player} if said.ready else set())
        return step.to(campaign.with_week(ready=tuple(sorted(ready))))

    return await visit.with_thread().change_map(decide)
