"""A player asks the master at any time of the week, and either of them goes on."""

from collections.abc import Callable
from typing import Annotated

from pydantic import StringConstraints

from club.campaigns.engine.commit import require
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.house_rules import HouseRule
from club.campaigns.model.notices.questions import (
    HouseRulePublished,
    QuestionAnswered,
    QuestionAsked,
)
from club.campaigns.model.questions import (
    LONGEST_POST,
    MOST_POSTS,
    MOST_QUESTIONS,
    MOST_UNANSWERED,
    Question,
    QuestionPost,
)
from club.campaigns.usecases import house_rules
from club.campaigns.usecases.house_rules import HouseRuleRequest
from club.campaigns.usecases.photos.sending import attaching
from club.campaigns.usecases.visit import DecideStep, Visit
from club.campaigns.views.questions import QuestionsView, questions_view
from club.campaigns.views.secrecy import known_questions
from rules.photos import Photos
from rules.refusals import Conflict
from rules.value import Value
from rules.words import N_, Refusal, excerpt


class QuestionRequest(Value):
    text: Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_POST)] = ""
    photos: Photos = ()


async def read(visit: Visit) -> QuestionsView:
    campaign, _ = await visit.open()
    return questions_view(campaign, visit.actor.id)


async def ask(visit: Visit, asked: QuestionRequest) -> QuestionsView:
    id, player = visit.actor.new_id(), visit.actor.id

    def decide(step: Step) -> Step:
        require(step.campaign, visit.actor, "player")
        if player == step.campaign.master:
            raise Refusal("own_question", N_("You are the master of this campaign."))
        question = Question(id=id, player=player, posts=(_post(step, asked, player),))
        return _posted(step.to(_with_room(step.campaign, player)), question)

    async with attaching(visit, asked.photos):
        return await _commit(visit, decide)


async def reply(visit: Visit, id: str, written: QuestionRequest) -> QuestionsView:
    def change(step: Step, question: Question) -> Step:
        campaign = step.campaign
        if question not in known_questions(campaign, campaign.master):
            message = N_("You asked this of an earlier master. Ask a new question.")
            raise Conflict("earlier_master", message)
        if len(question.posts) >= MOST_POSTS:
            message = N_("A question holds {limit} messages at most. Start a new one.")
            raise Refusal("too_many", message, limit=MOST_POSTS)
        return _posted(step, question.with_post(_post(step, written, visit.actor.id)))

    async with attaching(visit, written.photos):
        return await _change(visit, id, change)


async def close(visit: Visit, id: str) -> QuestionsView:
    """It leaves the desk, and nobody is told. An asker who could close it would have no limit."""

    def change(step: Step, question: Question) -> Step:
        require(step.campaign, visit.actor, "master")
        return _saved(step, question.closed())

    return await _change(visit, id, change)


async def publish(visit: Visit, id: str, rule: HouseRuleRequest) -> QuestionsView:
    """Everyone gets the master's wording, and not who asked."""
    new = HouseRule(id=visit.actor.new_id(), text=rule.text)

    def change(step: Step, question: Question) -> Step:
        require(step.campaign, visit.actor, "master")
        if any(each.id == question.house_rule for each in step.campaign.house_rules):
            raise Conflict("published", N_("This answer is a house rule already. See /rules."))
        step = house_rules.added(step, visit.actor, new).announce(HouseRulePublished(text=new.text))
        return _saved(step, question.closed().but(house_rule=new.id))

    return await _change(visit, id, change)


def _post(step: Step, written: QuestionRequest, writer: int) -> QuestionPost:
    campaign = step.campaign
    if not (written.text or written.photos):
        raise Refusal("empty", N_("Write something first."))
    by_master = writer == campaign.master
    unanswered = sum(len(each.unanswered) for each in campaign.questions if each.player == writer)
    if unanswered >= MOST_UNANSWERED and not by_master:
        message = N_("The master has yet to answer your last {limit} messages. Wait for that.")
        raise Refusal("too_many", message, limit=MOST_UNANSWERED)
    return QuestionPost(
        **dict(written), at=step.now, week=campaign.week.number, by_master=by_master
    )


def _with_room(campaign: Campaign, player: int) -> Campaign:
    own = [each for each in campaign.questions if each.player == player]
    if len(own) < MOST_QUESTIONS:
        return campaign
    oldest = min(own, key=lambda each: (bool(each.unanswered), each.posts[-1].at))
    return campaign.but(questions=tuple(each for each in campaign.questions if each != oldest))


def _saved(step: Step, question: Question) -> Step:
    by_id = {each.id: each for each in step.campaign.questions} | {question.id: question}
    return step.to(step.campaign.but(questions=tuple(by_id.values())))


def _posted(step: Step, question: Question) -> Step:
    """Its last post goes to the other of the two."""
    campaign, (*earlier, post) = step.campaign, question.posts
    step, member = _saved(step, question), campaign.member(question.player)
    about = excerpt(earlier[0].text) if earlier else ""
    facts = {"question": question.id, "about": about, "text": post.text, "photos": post.photos}
    if post.by_master:
        return step.tell(member.id, QuestionAnswered(**facts))
    faction = campaign.faction(member.faction).name if member.faction else None
    return step.tell(campaign.master, QuestionAsked(name=member.name, faction=faction, **facts))


async def _change(visit: Visit, id: str, change: Callable[[Step, Question], Step]) -> QuestionsView:
    def decide(step: Step) -> Step:
        questions_view(step.campaign, visit.actor.id).find(id)  # Another's is refused as missing.
        return change(step, next(each for each in step.campaign.questions if each.id == id))

    return await _commit(visit, decide)


async def _commit(visit: Visit, decide: DecideStep) -> QuestionsView:
    return await visit.commit_view(decide, lambda saved: questions_view(saved, visit.actor.id))
