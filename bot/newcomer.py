"""Someone opens an invite or a seat's link, and is told what they owe, by when, and how."""

from bot.campaigns import card
from bot.campaigns.context import CampaignContext
from bot.dialog import Dialog
from bot.notice_buttons import buttons_for
from club import inbox
from club.campaigns.usecases.people import membership
from templates.notices import notice_html


async def join(dialog: Dialog, invite: str) -> None:
    """One who was in already, who waits for approval, or who is the master, gets the card."""
    club, actor = dialog.club, dialog.actor
    invitation = await membership.invitation(club, actor, invite)
    context = CampaignContext(dialog, await membership.join(club, actor, invite))
    if invitation.joined or context.campaign.role != "player":
        await card.show(context)
        return
    welcome = await inbox.localised(club, await membership.welcome_for(context.visit))
    await dialog.show(notice_html(welcome), *await buttons_for(club, dialog.links, welcome))
