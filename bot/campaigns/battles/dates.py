"""The date of a battle: propose one, accept it, or name another."""

from zoneinfo import ZoneInfo

from aiogram import Router

from bot import text_input
from bot.campaigns.buttons import ProposeDateButton
from bot.campaigns.context import CampaignContext
from bot.campaigns.routing import CampaignRouter
from bot.links import grid
from bot.prompts import ANY_INTERRUPTION
from club.buttons import AcceptDateButton, AnotherDateButton
from club.campaigns.usecases.battles import dates
from club.campaigns.usecases.battles.fixture import look
from rules.words import N_
from templates.languages import moment


async def accept(context: CampaignContext, data: AcceptDateButton) -> None:
    await dates.accept(context.visit, data.battle, data.at)
    await _show(context, data.battle)


async def pick(context: CampaignContext, data: ProposeDateButton) -> None:
    await dates.propose(context.visit, data.battle, data.at)
    await _show(context, data.battle)


async def another(context: CampaignContext, data: AnotherDateButton) -> None:
    dialog, battle = context.dialog, data.battle
    fixture = await look(context.visit, battle)
    if context.text:
        today = dialog.club.now().astimezone(ZoneInfo(fixture.zone)).date()
        await dates.propose(context.visit, battle, text_input.day_and_time(context.text, today))
        await _show(context, battle)
        return
    picks = [
        context.choice(
            moment(dialog.language, at, fixture.zone), ProposeDateButton(battle=battle, at=at)
        )
        for at in fixture.picks
    ]
    prompt = context.titled(N_("When can you play? Pick, or type: 31.01 18:30."))
    await context.ask(data, prompt, *grid(picks, 1), yields_to=ANY_INTERRUPTION)


async def _show(context: CampaignContext, battle: str) -> None:
    fixture = await look(context.visit, battle)
    path = f"/campaigns/{context.campaign.id}/battles/{battle}"
    opens = context.dialog.app_button(N_("Open the battle"), path)
    await context.dialog.show(context.page("battle_date", fixture=fixture), opens)


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.button(AcceptDateButton, accept)
    router.button(AnotherDateButton, another)
    router.button(ProposeDateButton, pick)
    return router
