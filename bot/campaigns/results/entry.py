"""The ways into a result, and the handler of each button."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.types import Message

from bot.campaigns.buttons import AddToResultsButton
from bot.campaigns.context import CampaignContext
from bot.campaigns.results import buttons, form_taps, judging, photos, status
from bot.campaigns.results.common import visit_of
from bot.campaigns.routing import CampaignRouter, find_campaign
from bot.dialog import Dialog
from club.buttons import (
    AmendResultButton,
    ChooseButton,
    ConfirmResultButton,
    DisputeResultButton,
    JudgeBattleButton,
    ReportBattleButton,
    ResultsButton,
    WeekButton,
)
from club.campaigns.usecases import campaigns
from club.campaigns.usecases.battles import results
from club.context import Actor, Club

NOTE_BUTTONS = (AddToResultsButton, buttons.ResultsNoteButton)


async def takes_over(context: CampaignContext, data: WeekButton) -> bool:
    """On a map, a bare «Итоги субботы» of someone with a battle to report leads to its report."""
    photos_came, for_note = context.dialog.received.photos, isinstance(data, NOTE_BUTTONS)
    answers_prompt = photos_came and data.week is not None
    if for_note or answers_prompt or context.campaign.stage != "playing":
        return False
    if not any(line.fights for line in await results.listed(visit_of(context))):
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


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.command(ReportBattleButton, status.open_result)
    bare_results = Command(ResultsButton.verb, ignore_case=True, magic=~F.args)
    router.message.register(on_masters_results, bare_results, is_master_alone)
    router.button(ConfirmResultButton, status.confirm)
    router.button(DisputeResultButton, status.dispute)
    router.button(ChooseButton, status.choose)

    router.button(AmendResultButton, form_taps.amend)
    router.button(buttons.FormStepButton, form_taps.open_step)
    router.button(buttons.HolderButton, form_taps.hold)
    router.button(buttons.WinnerButton, form_taps.win)
    router.button(buttons.SharedWinButton, form_taps.share_win)
    router.button(buttons.LossButton, form_taps.lose)
    router.button(buttons.WipeOutButton, form_taps.wipe_out)
    router.button(buttons.WithdrawButton, form_taps.withdraw)
    router.button(buttons.FormChoiceButton, form_taps.choose)
    router.button(buttons.FormNoteButton, form_taps.note)
    router.button(buttons.SendFormButton, form_taps.send)
    router.button(buttons.DropFormButton, form_taps.drop)
    router.button(buttons.AddPhotosButton, photos.add)
    router.button(buttons.ShowPhotosButton, photos.show)
    router.message.register(photos.on_photo, photos.meant_for_a_result(router.kinds))

    router.command(JudgeBattleButton, judging.open_ruling)
    router.button(buttons.BeginRulingButton, judging.begin)
    router.button(buttons.LeaveOpenButton, judging.leave_open)
    router.button(buttons.UnsealToJudgeButton, judging.unseal)
    return router
