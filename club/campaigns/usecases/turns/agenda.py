"""What needs the master."""

from club.campaigns.model.week_checks import check_week
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.agenda import AgendaView, agenda_view
from rules.refusals import Missing


async def agenda(visit: Visit) -> AgendaView:
    campaign, viewer = await visit.open()
    if not viewer.master:
        raise Missing
    check_week(campaign)
    return agenda_view(campaign, visit.say, visit.club.voice(campaign.language))
