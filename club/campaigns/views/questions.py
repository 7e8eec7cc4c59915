"""Questions to the master, as the one who asked and the master may read them."""

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.house_rules import LONGEST_HOUSE_RULE
from club.campaigns.model.questions import Question, QuestionPost
from club.campaigns.views.secrecy import known_questions
from rules.refusals import Missing
from rules.value import Value
from rules.words import one_line


class QuestionView(Value):
    id: str
    player: int
    name: str
    faction: str | None
    posts: tuple[QuestionPost, ...]
    waiting: bool  # For the master.
    published: bool  # As a house rule.
    wording: str  # That a house rule could have. Empty until there is an answer.


class QuestionsView(Value):
    questions: list[QuestionView]  # Those that wait, longest first. Then the latest first.
    can_ask: bool
    master_is_rival: bool  # Whatever is asked is told to someone who plays for another faction.
    longest_rule: int = LONGEST_HOUSE_RULE

    def find(self, id: str) -> QuestionView:
        for question in self.questions:
            if question.id == id:
                return question
        raise Missing


def questions_view(campaign: Campaign, person: int) -> QuestionsView:
    if person != campaign.master and person not in campaign.members:
        raise Missing
    answered = [each for each in known_questions(campaign, person) if not each.unanswered]
    answered.sort(key=lambda question: question.posts[-1].at, reverse=True)
    masters_side = campaign.faction_of(campaign.master)
    return QuestionsView(
        questions=[*waiting(campaign, person), *(_view(campaign, each) for each in answered)],
        can_ask=person != campaign.master and not campaign.ended_at,
        master_is_rival=masters_side not in (None, campaign.faction_of(person)),
    )


def waiting(campaign: Campaign, person: int) -> list[QuestionView]:
    found = [each for each in known_questions(campaign, person) if each.unanswered]
    found.sort(key=lambda question: question.unanswered[0].at)
    return [_view(campaign, question) for question in found]


def _view(campaign: Campaign, question: Question) -> QuestionView:
    member = campaign.member(question.player)
    return QuestionView(
        id=question.id,
        player=member.id,
        name=member.name,
        faction=member.faction,
        posts=question.posts,
        waiting=bool(question.unanswered),
        published=any(rule.id == question.house_rule for rule in campaign.house_rules),
        wording=_wording(question),
    )


def _wording(question: Question) -> str:
    """All up to the last answer, if it fits: a bare "No" would tell the others nothing."""
    said, wording = [], ""
    for post in question.posts:
        said.append(post.text if post.by_master else one_line(post.text))
        if post.by_master and post.text:
            whole = "\n".join(filter(None, said))
            wording = whole if len(whole) <= LONGEST_HOUSE_RULE else post.text
    return wording
