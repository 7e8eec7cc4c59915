"""The master's buttons on a campaign's card."""

from bot.campaigns.buttons import DeadlineButton, InviteButton
from bot.campaigns.context import CampaignContext
from bot.links import Row, grid
from club.buttons import AnswerButton, MarkBattleButton, NewsButton, NextWeekButton, PlayersButton
from rules.words import N_

NEXT_WEEK = N_("Open the next week")
PUBLISH = N_("Publish the turn")
OPEN_DRAFT = N_("Open the draft")


def rows(context: CampaignContext) -> list[Row]:
    campaign = context.campaign
    if campaign.desk is None:
        return []
    playing = campaign.stage == "playing"
    menu = [
        context.button(N_("Answer a player"), AnswerButton()),
        context.button(N_("News"), NewsButton()),
        # A map knows its battles, so nobody marks them by hand.
        *([] if playing else [context.button(N_("Battles"), MarkBattleButton())]),
        context.button(N_("Deadline"), DeadlineButton()),
        context.button(N_("Players"), PlayersButton()),
        context.button(N_("Invite"), InviteButton()),
    ]
    next_week = context.button(
        PUBLISH if playing else NEXT_WEEK, NextWeekButton(week=campaign.week)
    )
    draft = (
        context.dialog.app_button(OPEN_DRAFT, f"/campaigns/{campaign.id}/draft") if playing else []
    )
    return [*grid(menu), draft, [next_week]] if campaign.closed else grid(menu)
