"""The master's week: answers, news, Saturday's battles and the next week (C4)."""

from aiogram import Router

from bot.campaigns import card, master_card
from bot.campaigns.buttons import MissingButton
from bot.campaigns.callbacks import campaign_button, keep_text, old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.labels import ticked
from bot.campaigns.routing import MOST_CHOICES, CampaignRouter
from bot.links import Row, grid
from club.buttons import AnswerButton, DeskButton, MarkBattleButton, NewsButton, NextWeekButton
from club.campaigns.usecases.turns import week
from club.campaigns.usecases.turns.week import TextRequest
from club.campaigns.views.campaign import CampaignView, DeskRow
from rules.refusals import Conflict, Missing
from rules.words import N_

NO_PLAYERS = N_("Nobody has joined yet. Send /invite for the link.")


def rows_of(campaign: CampaignView) -> list[DeskRow]:
    return campaign.desk.rows if campaign.desk else []


def row_of(campaign: CampaignView, player: int) -> DeskRow:
    for row in rows_of(campaign):
        if row.id == player:
            return row
    raise Missing(N_("There is no such player in this campaign."))


async def choose_player(context: CampaignContext, html: str, buttons: Row, *rows: Row) -> None:
    """A club too big for one keyboard gets several."""
    if not (buttons or rows):
        raise Missing(NO_PLAYERS)
    first, *rest = grid(buttons, MOST_CHOICES) or [[]]
    await context.dialog.show(html, *grid(first), *rows, context.back)
    for more in rest:
        await context.dialog.send(html, *grid(more))


async def show(context: CampaignContext) -> None:
    await (master_card.show if context.campaign.stage == "playing" else card.show)(context)


async def answer(context: CampaignContext, data: AnswerButton) -> None:
    if data.player is None:
        await _choose_addressee(context, N_("Whom is the answer for?"), keeps=context.has_content)
        return
    dialog, row = context.dialog, row_of(context.campaign, data.player)
    if not context.has_content:
        await context.ask(data, context.page("ask_answer", row=row))
        return
    words = await _words(context)
    campaign = await week.answer(context.visit, row.id, words)
    done = N_("Your answer is on its way to {name}. Who is next?")
    if not row.reachable:
        done = N_("Saved. {name} will get it after writing to me. Who is next?")
    await _choose_addressee(CampaignContext(dialog, campaign), done, name=row.name)


async def _choose_addressee(
    context: CampaignContext, line: str, *, keeps: bool = False, name: str = ""
) -> None:
    id = context.campaign.id
    campaign, kept = ("", await keep_text(context.dialog, context.text, id)) if keeps else (id, "")
    buttons = [
        campaign_button(
            ticked(row.name, row.sheet.answers), AnswerButton(player=row.id), campaign, kept=kept
        )
        for row in rows_of(context.campaign)
    ]
    await choose_player(context, context.titled(line, name=name), buttons)


async def news(context: CampaignContext) -> None:
    dialog = context.dialog
    if not context.has_content:
        await context.ask(
            NewsButton(),
            context.titled(N_("Write the news. Every player and the group will get it.")),
        )
        return
    await week.post_news(context.visit, await _words(context))
    await dialog.show(context.titled(N_("The news is on its way.")), context.back)


async def battles(context: CampaignContext, data: MarkBattleButton) -> None:
    campaign = context.campaign
    if campaign.stage == "playing":
        raise Conflict("on_map", week.BATTLES_ON_MAP)
    if data.player is not None:
        campaign = await week.mark_battle(context.visit, data.player, data.on)
    line = N_("Who had a battle? They owe Saturday’s results this week.")
    if campaign.closed:
        line = N_("Who has a battle this Saturday? They will owe results next week.")
    buttons = [
        context.choice(
            ticked(r.name, r.has_battle), MarkBattleButton(on=not r.has_battle, player=r.id)
        )
        for r in rows_of(campaign)
    ]
    await choose_player(context, context.titled(line), buttons)


async def next_week(context: CampaignContext, data: NextWeekButton) -> None:
    if data.week not in (None, context.campaign.week):
        raise old_button()
    await card.show(context, await week.open_next_week(context.visit))


async def _words(context: CampaignContext) -> TextRequest:
    """A text that is too long is refused before its photos are fetched."""
    return TextRequest(text=context.text).but(photos=await context.store_photos())


def router() -> Router:
    router = CampaignRouter("master")
    router.command(DeskButton, show)
    router.command(MissingButton, show)
    router.command(AnswerButton, answer)
    router.command(NewsButton, news)
    router.command(MarkBattleButton, battles)
    router.command(NextWeekButton, next_week)
    return router
