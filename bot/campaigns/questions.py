"""A question to the master. Either of the two goes on by replying to the other's message."""

import re

from aiogram import F, Router
from aiogram.types import Message

from bot.campaigns.callbacks import button_prompt, campaign_button, keep_text
from bot.campaigns.context import CampaignContext
from bot.campaigns.photo_texts import send_photos
from bot.campaigns.routing import CampaignRouter, find_campaign
from bot.dialog import Dialog
from bot.links import Row, grid
from bot.prompts import expect_replies, withdraw
from club.buttons import (
    AskButton,
    CampaignButton,
    CloseQuestionButton,
    QuestionButton,
    ReplyButton,
)
from club.campaigns.usecases import questions
from club.campaigns.usecases.house_rules import HouseRuleRequest
from club.campaigns.usecases.questions import QuestionRequest
from club.campaigns.views.questions import QuestionsView, QuestionView
from rules.words import N_, excerpt

ASK = N_("Ask the master")
MOST_LISTED = 20
# One line that calls on the master and has a question mark. Anything longer may hold a move.
ADDRESSED = re.compile(
    r"([\w ]{1,20}[,!.] *)?(мастер|гм|master|gm)\b.*\?.*|.*,\s*(мастер|master)\s*\?\W*"
    r"|(вопрос( мастеру| к мастеру)?|question)\s*:.+",
    re.IGNORECASE,
)


class QuestionsButton(CampaignButton, verb="questions"): ...


class SendQuestionButton(CampaignButton, verb="ask_now"):
    """The asker has been told if the master is a rival."""


class OpenQuestionButton(QuestionButton, verb="question"): ...


class MakeHouseRuleButton(QuestionButton, verb="to_rule"):
    confirmed: bool = False


async def ask(context: CampaignContext) -> None:
    """It goes at once, unless the master is a rival: it may hold a secret (C37)."""
    seen, dialog = await questions.read(context.visit), context.dialog
    if not context.has_content:
        earlier = [context.button(N_("My questions"), QuestionsButton())] if seen.questions else []
        html = context.page("ask_question", seen=seen)
        await context.ask(SendQuestionButton(), html, earlier, yields_to=("move",))
    elif seen.master_is_rival:
        kept = await keep_text(dialog, context.text, context.campaign.id)
        sure = campaign_button(dialog.words(ASK), SendQuestionButton(), kept=kept)
        warning = N_("The master plays against you, and will read this at once. Send it?")
        await dialog.show(context.titled(warning), [sure], context.back)
    else:
        await send(context)


async def send(context: CampaignContext) -> None:
    if not context.has_content:
        await ask(context)
        return
    seen = await questions.ask(context.visit, await _written(context))
    await _show_sent(context, seen.find(context.dialog.actor.new_id()))


def is_addressed(message: Message) -> bool:
    return bool(ADDRESSED.fullmatch((message.text or "").strip()))


async def on_addressed(message: Message, dialog: Dialog) -> None:
    await withdraw(dialog)
    if context := await find_campaign(dialog, "player", AskButton.verb, "", message.text or ""):
        await ask(context)


async def reply(context: CampaignContext, data: ReplyButton) -> None:
    if not context.has_content:
        await open_question(context, data)
        return
    seen = await questions.reply(context.visit, data.question, await _written(context))
    await _show_sent(context, seen.find(data.question))


async def open_question(context: CampaignContext, data: QuestionButton) -> None:
    """The next text is a reply to it."""
    question = (await questions.read(context.visit)).find(data.question)
    await send_photos(context, question.posts[-1].photos)
    close = context.button(N_("Needs no answer"), CloseQuestionButton(question=question.id))
    closable = question.waiting and context.campaign.desk
    await context.ask(
        ReplyButton(question=question.id),
        context.page("question", question=question, excerpt=excerpt),
        [close] if closable else _house_rule_row(context, question),
    )


async def close(context: CampaignContext, data: CloseQuestionButton) -> None:
    await _show_list(context, await questions.close(context.visit, data.question))


async def list_questions(context: CampaignContext) -> None:
    await _show_list(context, await questions.read(context.visit))


async def make_house_rule(context: CampaignContext, data: MakeHouseRuleButton) -> None:
    """It shows the wording first, and sends exactly what it showed."""
    dialog, id = context.dialog, data.question
    if data.confirmed:
        await questions.publish(context.visit, id, HouseRuleRequest(text=context.text))
        done = N_("Everyone has been sent the house rule. It is in /rules.")
        await dialog.show(context.titled(done), context.back)
        return
    wording = context.text or (await questions.read(context.visit)).find(id).wording
    kept = await keep_text(dialog, wording, context.campaign.id)
    confirmed = data.but(confirmed=True)
    sure = campaign_button(dialog.words(N_("Send it to everyone")), confirmed, kept=kept)
    await context.ask(data, context.page("ask_to_rule", wording=wording), [sure])


async def _written(context: CampaignContext) -> QuestionRequest:
    return QuestionRequest(text=context.text).but(photos=await context.store_photos())


async def _show_sent(context: CampaignContext, question: QuestionView) -> None:
    """A reply to it goes on with the question, so no button may put another in its place."""
    done = N_("The master has your question, and the answer will come here.")
    rows: list[Row] = []
    if desk := context.campaign.desk:
        done = N_("Your answer is on its way to {name}.")
        others = [each for each in desk.questions if each.id != question.id]
        more = context.button(N_("Other questions"), QuestionsButton(), replaces=False)
        rows = [_house_rule_row(context, question), [more] if others else []]
    dialog = context.dialog
    shown = await dialog.show(context.titled(done, name=question.name), *rows)
    prompt = button_prompt(context.campaign.id, ReplyButton(question=question.id))
    await expect_replies(dialog.club, dialog.chat, [shown] if shown else [], prompt)


async def _show_list(context: CampaignContext, seen: QuestionsView) -> None:
    waiting = sum(question.waiting for question in seen.questions)
    line = N_("Questions that wait for an answer: {count}.")
    if not waiting:
        line = N_("No question waits for an answer.")
    await context.dialog.show(
        context.titled(line, count=waiting),
        *grid(_openers(context, seen.questions[:MOST_LISTED]), 1),
        [context.button(ASK, AskButton())] if seen.can_ask else [],
        context.back,
    )


def _openers(context: CampaignContext, listed: list[QuestionView]) -> Row:
    def label(question: QuestionView) -> str:
        who = f"{question.name}: " if context.campaign.desk else ""
        words = question.posts[0].text or context.dialog.words(N_("Photo"))
        return excerpt(f"{'' if question.waiting else '✓ '}{who}{words}", 50)

    return [context.choice(label(each), OpenQuestionButton(question=each.id)) for each in listed]


def _house_rule_row(context: CampaignContext, question: QuestionView) -> Row:
    if context.campaign.desk is None or question.published or not question.wording:
        return []
    data = MakeHouseRuleButton(question=question.id)
    return [context.button(N_("Make it a house rule"), data, replaces=False)]


def router() -> Router:
    """Goes before handing in, so that a question is never taken for a move."""
    router, addressed = Router(name="questions"), Router()
    addressed.message.register(on_addressed, F.chat.type == "private", is_addressed)
    player, master = CampaignRouter("player"), CampaignRouter("master")
    inside = CampaignRouter("anyone inside")
    player.command(AskButton, ask)
    player.button(SendQuestionButton, send)
    inside.command(QuestionsButton, list_questions)
    inside.button(OpenQuestionButton, open_question)
    inside.button(ReplyButton, reply)
    master.button(CloseQuestionButton, close)
    master.button(MakeHouseRuleButton, make_house_rule)
    router.include_routers(player, inside, master, addressed)
    return router
