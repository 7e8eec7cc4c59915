"""The master looks the turn over, rules on what it leaves open, and publishes it (C4)."""

from aiogram import Router

from bot.campaigns.master.draft import buttons, publishing, reading, rulings
from bot.campaigns.routing import CampaignRouter
from club.buttons import DraftButton, RulingsButton


def router() -> Router:
    router = CampaignRouter("master")
    router.command(DraftButton, reading.show)
    router.button(buttons.UnsealButton, reading.unseal)
    router.button(RulingsButton, rulings.show)
    router.button(buttons.JudgeActionButton, rulings.judge_action)
    router.button(buttons.JudgeSpyButton, rulings.judge_spy)
    router.button(buttons.JudgeRefitButton, rulings.judge_refit)
    router.button(buttons.DraftNewsButton, rulings.rewrite_news)
    router.button(buttons.CloseWeekButton, publishing.close_week)
    router.button(buttons.PublishButton, publishing.publish)
    return router
