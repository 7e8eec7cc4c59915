"""A campaign ends, and can be taken up again. The commit refuses every write in between."""

from club.campaigns.engine import journal
from club.campaigns.engine.clock import in_time
from club.campaigns.engine.step import Step
from club.campaigns.engine.weeks import announce_deadline
from club.campaigns.model.notices.week import CampaignEnded, FinalRank
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView, final_standings
from club.fields import Text
from rules.value import Value
from rules.words import N_


class EndRequest(Value):
    text: Text = ""  # It becomes the last news. On paper, only the master knows who won.


async def end(visit: Visit, farewell: EndRequest) -> CampaignView:
    def decide(step: Step) -> Step:
        campaign, text = step.campaign.but(ended_at=step.now), farewell.text.strip()
        if campaign.playing:
            campaign = campaign.with_war(stage="ended")
        step = step.to(campaign).with_news(text) if text else step.to(campaign)
        step = journal.note(step, visit.actor.name, N_("The campaign is over."))
        ranks = tuple(FinalRank(**dict(row)) for row in final_standings(campaign))
        return step.announce(CampaignEnded(text=text, standings=ranks))

    return await visit.change_campaign("master", decide)


async def reopen(visit: Visit) -> CampaignView:
    """A deadline that passed meanwhile gives way to the next, so nobody is late for it."""

    def decide(step: Step) -> Step:
        if not step.campaign.ended_at:
            return step
        campaign = in_time(step.campaign.but(ended_at=None), step.now)
        if campaign.begun:
            campaign = campaign.with_war(stage="playing")
        return announce_deadline(step.to(campaign), "taken_up")

    return await visit.change_campaign("master", decide, even_ended=True)
