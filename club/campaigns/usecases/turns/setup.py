"""The start of play (C1)."""

from club.campaigns.engine.step import Step
from club.campaigns.engine.weeks import next_week
from club.campaigns.model import levies
from club.campaigns.model.notices.newcomers import WarStarted
from club.campaigns.usecases.visit import Visit
from club.campaigns.views import readiness
from club.campaigns.views.map import MapView
from rules.refusals import Conflict
from rules.words import N_


async def start(visit: Visit) -> MapView:
    def decide(step: Step) -> Step:
        if step.campaign.on_map.stage != "setup":
            raise Conflict("already_started", N_("The campaign has already begun."))
        if obstacles := list(readiness.obstacles(step.campaign, visit.say)):
            message = N_("It is too early to start. {why}")
            raise Conflict("not_ready", message, why=" ".join(obstacles))
        step = _first_week(step)
        campaign = step.campaign
        for player in readiness.approved(campaign):
            campaign = levies.deployed(campaign, player)
        campaign = campaign.with_position(turn=campaign.week.number).with_war(stage="playing")
        return _tell_everyone(step.to(campaign))

    return await visit.change_map_as_master(decide)


def _first_week(step: Step) -> Step:
    """An open week with fair time for orders. A week is used up only by moves written on paper."""
    campaign = step.campaign
    written = any(sheet.move and sheet.move.text.strip() for sheet in campaign.week.sheets.values())
    if campaign.week.closed and written:
        return next_week(step)
    deadline = campaign.fair_deadline(step.now)
    if campaign.week.closed:
        deadline = campaign.coming_deadline(step.now)
    # A master who has read this week's moves on paper stays locked (C37).
    campaign = campaign if written else campaign.without_locks()
    return step.to(campaign.with_week(deadline=deadline, closed=False, nudged=False))


def _tell_everyone(step: Step) -> Step:
    campaign = step.campaign
    for player in campaign.people:
        started = WarStarted.of(campaign, player, step.now)
        step = step.tell(player, started.but(unfielded=started.duty != "orders"))
    return step.tell_each(campaign.group_chats, WarStarted(deadline=campaign.week.deadline))
