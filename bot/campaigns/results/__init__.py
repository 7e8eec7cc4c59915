"""A battle's result in chat: reporting it, answering a report, and ruling on it (C5)."""

from aiogram import F, Router
from aiogram.filters import Command

from bot.campaigns.results import buttons, command, form_taps, judging, photos, status
from bot.campaigns.routing import CampaignRouter
from club.buttons import (
    AmendResultButton,
    ChooseButton,
    ConfirmResultButton,
    DisputeResultButton,
    JudgeBattleButton,
    ReportBattleButton,
    ResultsButton,
)


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.command(ReportBattleButton, status.open_result)
    bare_results = Command(ResultsButton.verb, ignore_case=True, magic=~F.args)
    router.message.register(command.on_masters_results, bare_results, command.is_master_alone)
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
