"""What a draft leaves to the master: free actions, spies, refits and the news."""

from bot.campaigns.callbacks import find
from bot.campaigns.context import CampaignContext
from bot.campaigns.master.draft import reading
from bot.campaigns.master.draft.buttons import (
    ApprovalButton,
    DraftNewsButton,
    DraftWeekButton,
    JudgeActionButton,
    JudgeRefitButton,
    JudgeSpyButton,
)
from bot.campaigns.master.draft.reading import all_seeing, to_draft
from bot.links import Row, grid
from club.buttons import DraftButton, RulingsButton, short_id
from club.campaigns.usecases.turns import draft, draft_edits
from club.campaigns.usecases.turns.draft_edits import ApprovalRequest, Texts
from club.campaigns.views.draft import DraftView
from rules.words import N_, excerpt

MOST_SHOWN = 10  # Of each kind. Those that wait come first, so the rest come up in their turn.


async def show(context: CampaignContext) -> None:
    week = context.campaign.week
    seen, texts = await _open(context, week)
    actions = [each for each in seen.questions if not each.lapsed]
    actions = sorted(actions, key=lambda each: each.force in texts.answers)[:MOST_SHOWN]
    spies = sorted(seen.spies, key=lambda each: each.approved is not None)[:MOST_SHOWN]
    refits = sorted(seen.refits, key=lambda each: each.approved is not None)[:MOST_SHOWN]
    answers = [
        context.choice(
            context.dialog.words(N_("Answer no. {place}"), place=place),
            JudgeActionButton(week=week, force=short_id(action.force)),
        )
        for place, action in enumerate(actions, 1)
    ]
    listed = {"actions": actions, "spies": spies, "refits": refits, "answers": texts.answers}
    await context.dialog.show(
        context.page("rulings", excerpt=excerpt, **listed),
        *grid(answers),
        *(_verdicts(context, JudgeSpyButton, each.unit.id, each.unit.name) for each in spies),
        *(_verdicts(context, JudgeRefitButton, each.id, each.name) for each in refits),
        to_draft(context),
    )


async def judge_action(context: CampaignContext, data: JudgeActionButton) -> None:
    seen, texts = await _open(context, data.week)
    action = find(seen.questions, data.force, lambda each: each.force)
    if not context.text:
        html = context.page("ask_ruling", action=action, old=texts.answers.get(action.force))
        await context.ask(data, html, back=RulingsButton())
        return
    await _save(context, data, texts, answers=texts.answers | {action.force: context.text})
    await show(context)


async def judge_spy(context: CampaignContext, data: JudgeSpyButton) -> None:
    seen, _ = await _open(context, data.week)
    unit = find((spy.unit for spy in seen.spies), data.id).id
    await draft_edits.judge_spy(all_seeing(context), unit, _verdict(data))
    await show(context)


async def judge_refit(context: CampaignContext, data: JudgeRefitButton) -> None:
    seen, _ = await _open(context, data.week)
    order = find(seen.refits, data.id).id
    await draft_edits.judge_refit(all_seeing(context), order, _verdict(data))
    await show(context)


async def rewrite_news(context: CampaignContext, data: DraftNewsButton) -> None:
    seen, texts = await _open(context, data.week)
    if not context.text:
        html = context.page("ask_turn_news", news=seen.news if texts.news is None else texts.news)
        await context.ask(data, html, back=DraftButton(page=0))
        return
    await _save(context, data, texts, news=context.text)
    await reading.show(context, DraftButton(page=0))


async def _open(context: CampaignContext, week: int) -> tuple[DraftView, Texts]:
    texts = await draft_edits.texts(all_seeing(context), week)
    return await draft.preview(all_seeing(context)), texts


async def _save(
    context: CampaignContext, data: DraftWeekButton, texts: Texts, **changes: object
) -> None:
    await draft_edits.rewrite(all_seeing(context), Texts(**dict(texts) | changes), data.week)


def _verdicts(context: CampaignContext, kind: type[ApprovalButton], id: str, name: str) -> Row:
    labels = {True: N_("Allow: {name}"), False: N_("Do not allow")}
    return [
        context.choice(
            context.dialog.words(label, name=excerpt(name, 20)),
            kind(week=context.campaign.week, approved=approved, id=short_id(id)),
        )
        for approved, label in labels.items()
    ]


def _verdict(data: ApprovalButton) -> ApprovalRequest:
    return ApprovalRequest(week=data.week, approved=data.approved)
