"""Questions to the master. Each route replies with all that this person may read."""

from typing import Annotated

from aiohttp import web

from club import limits
from club.campaigns.usecases import questions
from club.campaigns.usecases.house_rules import HouseRuleRequest
from club.campaigns.usecases.questions import QuestionRequest
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.questions import QuestionsView
from webapp.arguments import Body
from webapp.campaigns import CAMPAIGN
from webapp.replies import Events
from webapp.routing import Routes
from webapp.streams import stream

routes = Routes("Questions")

QUESTIONS = CAMPAIGN + "/questions"
QUESTION = QUESTIONS + "/{question}"


@routes.get(QUESTIONS)
async def read(visit: Visit) -> QuestionsView:
    """A player's own questions, or everyone's for the master."""
    return await questions.read(visit)


@routes.get(QUESTIONS + "/live")
async def watch(
    request: web.Request, visit: Visit
) -> Annotated[web.StreamResponse, Events(QuestionsView)]:
    """Follow the questions."""
    await questions.read(visit)
    return await stream(request, visit.watch(), lambda: questions.read(visit))


@routes.post(QUESTIONS, rate=limits.POSTS)
async def ask(visit: Visit, body: Body[QuestionRequest]) -> QuestionsView:
    """Ask the master, who is told at once."""
    return await questions.ask(visit, body)


@routes.post(QUESTION + "/replies", rate=limits.POSTS)
async def reply(visit: Visit, question: str, body: Body[QuestionRequest]) -> QuestionsView:
    """Answer a question, or go on with one's own."""
    return await questions.reply(visit, question, body)


@routes.post(QUESTION + "/closing")
async def close(visit: Visit, question: str) -> QuestionsView:
    """Say that a question needs no answer."""
    return await questions.close(visit, question)


@routes.post(QUESTION + "/house-rule", rate=limits.POSTS)
async def publish(visit: Visit, question: str, body: Body[HouseRuleRequest]) -> QuestionsView:
    """Make an answer a house rule, and tell everyone."""
    return await questions.publish(visit, question, body)
