"""On a map, a bare /results or «Итоги субботы» leads to a battle's report."""

from aiogram.types import Message

from bot.campaigns.buttons import AddToResultsButton
from bot.campaigns.context import CampaignContext
from bot.campaigns.results import buttons, photos, status
from bot.campaigns.routing import find_campaign
from bot.dialog import Dialog
from club.buttons import (
    ReportBattleButton,
    WeekButton,
)
from club.campaigns.usecases import campaigns
from club.campaigns.usecases.battles import results
from club.context import Actor, Club

NOTE_BUTTONS = (AddToResultsButton, buttons.ResultsNoteButton)


async def opens_report(context: CampaignContext, data: WeekButton) -> bool:
    """False if they have no battle to report, or mean to write a note."""
    photos_came, for_note = context.dialog.received.photos, isinstance(data, NOTE_BUTTONS)
    answers_prompt = photos_came and data.week is not None
    if for_note or answers_prompt or context.campaign.stage != "playing":
        return False
    if not any(line.fights for line in await results.listed(context.visit)):
        return False
    if photos_came:
        await photos.add(context, buttons.AddPhotosButton())
    else:
        await status.ask_which(context)
    return True


async def is_master_alone(message: Message, club: Club) -> bool:
    """One who plays nowhere has no note to hand in, but may have seats to report for."""
    mine = (await campaigns.my_campaigns(club, Actor(message.chat.id, name=""))).campaigns
    return any(each.stage == "playing" for each in mine) and not any(each.me for each in mine)


async def on_masters_results(message: Message, dialog: Dialog) -> None:
    if context := await find_campaign(dialog, "master", ReportBattleButton.verb, "", ""):
        await status.ask_which(context)
