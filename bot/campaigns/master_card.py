"""The master's part of a campaign's card. On a map it is a card of its own: the desk."""

from collections import Counter

from bot.campaigns.buttons import DeadlineButton, DigestButton, InviteButton
from bot.campaigns.context import CampaignContext
from bot.campaigns.forces.buttons import BeginButton
from bot.campaigns.questions import QuestionsButton
from bot.links import Row, grid
from club.buttons import (
    AnswerButton,
    CampaignButton,
    DeskButton,
    DraftButton,
    JudgeBattleButton,
    LeviesButton,
    MarkBattleButton,
    MoveInButton,
    NewsButton,
    NextWeekButton,
    OrdersButton,
    PlayersButton,
    ReportBattleButton,
    RulingsButton,
)
from club.campaigns.usecases.turns.agenda import agenda
from club.campaigns.views.agenda import AgendaView
from rules.words import N_, excerpt

QUESTIONS = N_("Questions ({count})")


def rows(context: CampaignContext) -> list[Row]:
    campaign = context.campaign
    if campaign.desk is None:
        return []
    if campaign.stage == "playing":
        return [[context.button(N_("The master's desk"), DeskButton())]]
    asked = len(campaign.desk.questions)
    next_week = context.button(N_("Open the next week"), NextWeekButton(week=campaign.week))
    on_paper = campaign.week > campaign.first_week
    to_map = N_("Play on the map") if on_paper else N_("Move in from a spreadsheet")
    setting_up = [
        [context.button(N_("All starting forces"), LeviesButton())],
        [context.button(N_("Begin the campaign"), BeginButton())],
    ]
    menu: dict[str, CampaignButton] = {}
    if not campaign.waiting:
        menu = {N_("Answer a player"): AnswerButton(), N_("Battles"): MarkBattleButton()}
    return [
        [context.button(to_map, MoveInButton())],
        *(setting_up if campaign.stage else []),
        [context.choice(context.dialog.words(QUESTIONS, count=asked), QuestionsButton())]
        if asked
        else [],
        *grid(_menu(context, menu)),
        [next_week] if campaign.closed else [],
    ]


async def show(context: CampaignContext, published: int | None = None) -> None:
    campaign, todo = context.campaign, await agenda(context.visit)
    more: dict[str, CampaignButton] = {
        N_("Answer a player"): AnswerButton(),
        N_("Enter orders"): OrdersButton(week=campaign.week),
    }
    if campaign.desk and campaign.desk.group:
        more[N_("The digest")] = DigestButton()
    await context.dialog.show(
        context.page("desk", agenda=todo, published=published, excerpt=excerpt),
        *grid(_pressing(context, todo)),
        [context.button(N_("Look at the draft"), DraftButton())],
        *grid(_menu(context, more)),
        context.dialog.app_button(N_("Open the app"), f"/campaigns/{campaign.id}"),
        context.back if campaign.me else [],
    )


def _pressing(context: CampaignContext, todo: AgendaView) -> Row:
    counts = Counter(item.topic for item in todo.items)
    rows = context.campaign.desk.rows if context.campaign.desk else []
    unreported = sum(row.seat and "results" in row.owes for row in rows)
    ways = (
        (unreported, N_("Report a seat’s battle"), ReportBattleButton()),
        (counts["battle"], N_("Judge battles ({count})"), JudgeBattleButton()),
        (counts["question"], QUESTIONS, QuestionsButton()),
        (counts["action"], N_("Rule on actions ({count})"), RulingsButton()),
        (counts["levy"], N_("Starting forces ({count})"), LeviesButton()),
    )
    return [
        context.choice(context.dialog.words(label, count=count), data)
        for count, label, data in ways
        if count
    ]


def _menu(context: CampaignContext, more: dict[str, CampaignButton]) -> Row:
    menu = {
        **more,
        N_("News"): NewsButton(),
        N_("Deadline"): DeadlineButton(),
        N_("Players"): PlayersButton(),
        N_("Invite"): InviteButton(),
    }
    return [context.button(label, data) for label, data in menu.items()]
