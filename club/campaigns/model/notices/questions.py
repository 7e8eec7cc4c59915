"""Notices of a question to the master, and of what came of it."""

from collections.abc import Sequence, Set
from typing import Self

from club.buttons import CloseQuestionButton, ReplyButton
from club.campaigns.model.notices.base import Audience, CampaignNotice, NoticeWithPhotos
from club.notices import ActionButton, Button, PersonName
from rules.words import N_


class QuestionNotice(NoticeWithPhotos):
    screen = "/questions"

    question: str
    text: str
    about: str = ""  # How the question began, unless this is its beginning.

    def buttons(self) -> Sequence[Button]:
        return [self.on_reply()]

    def on_reply(self) -> ActionButton:
        return self.action(N_("Reply"), ReplyButton(question=self.question))


class QuestionAsked(QuestionNotice):
    kind = "question"
    audience = Audience.MASTER
    exported = False  # It holds another person's words.

    name: PersonName
    faction: str | None = None

    def buttons(self) -> Sequence[Button]:
        close = CloseQuestionButton(question=self.question)
        return [self.on_reply(), self.action(N_("Needs no answer"), close)]

    def anonymised(self, names: Set[str], mask: str) -> Self:
        return self.but(name=mask, text="", about="") if self.name in names else self


class QuestionAnswered(QuestionNotice):
    kind = "question_answered"


class HouseRulePublished(CampaignNotice):
    kind = "house_rule"
    screen = "/rulebook"

    text: str
