"""The master's week: answers, news, Saturday's battles, and the next week (C4)."""

from club.campaigns.engine import publishing
from club.campaigns.engine.step import Step
from club.campaigns.engine.weeks import next_week
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.week import MasterAnswered, NewsPosted, WeekOpened
from club.campaigns.model.week import Post
from club.campaigns.usecases.photos.sending import attaching
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView
from club.fields import Text
from rules.photos import Photos
from rules.refusals import Conflict
from rules.value import Value
from rules.words import N_, Refusal

MOST_ANSWERS = 30
MOST_NEWS = 5_000
BATTLES_ON_MAP = N_("The map knows who has a battle, and asks them for the result itself.")


class TextRequest(Value):
    text: Text
    photos: Photos = ()


async def answer(visit: Visit, player: int, words: TextRequest) -> CampaignView:
    def decide(step: Step) -> Step:
        campaign, post = step.campaign, _post(step, words)
        answers = campaign.sheet(campaign.member(player).id).answers
        if len(answers) >= MOST_ANSWERS:
            message = N_("One player can get at most {limit} answers in a week.")
            raise Refusal("too_many", message, limit=MOST_ANSWERS)
        step = step.to(campaign.with_sheet(player, answers=(*answers, post)))
        return step.tell(player, MasterAnswered(text=post.text, photos=post.photos))

    async with attaching(visit, words.photos):
        return await visit.change_campaign("master", decide)


async def post_news(visit: Visit, words: TextRequest) -> CampaignView:
    posted = await visit.club.store.log_length(
        await visit.club.store.load(Campaign, visit.id), "news"
    )

    def decide(step: Step) -> Step:
        if posted >= MOST_NEWS:
            message = N_("A campaign holds at most {limit} pieces of news.")
            raise Refusal("too_many", message, limit=MOST_NEWS)
        text, photos = _post(step, words).text, words.photos
        return step.with_news(text, photos).announce(NewsPosted(text=text, photos=photos))

    async with attaching(visit, words.photos):
        return await visit.change_campaign("master", decide)


async def mark_battle(visit: Visit, player: int, has_battle: bool) -> CampaignView:
    """C2: who owes results. After the deadline the mark is for the coming week."""

    def decide(step: Step) -> Step:
        campaign, week = step.campaign, step.campaign.week
        if campaign.playing:
            raise Conflict("on_map", BATTLES_ON_MAP)
        marks = "will_fight" if week.closed else "fought"
        marked = set(getattr(week, marks)) - {campaign.member(player).id}
        marked |= {player} if has_battle else set()
        return step.to(campaign.with_week(**{marks: tuple(sorted(marked))}))

    return await visit.change_campaign("master", decide)


async def open_next_week(visit: Visit) -> CampaignView:
    def decide(step: Step) -> Step:
        if step.campaign.playing:
            return publishing.publish(step, visit.club.voice(step.campaign.language))
        step = next_week(step)
        campaign, deadline = step.campaign, step.campaign.week.deadline
        for player in campaign.members:
            owes = tuple(campaign.owed_by(player))
            step = step.tell(player, WeekOpened(deadline=deadline, owes=owes))
        if campaign.group:
            step = step.tell(campaign.group.chat, WeekOpened(deadline=deadline))
        return step

    return await visit.change_campaign("master", decide)


def _post(step: Step, words: TextRequest) -> Post:
    if not (words.text.strip() or words.photos):
        raise Refusal("empty", N_("Write something first."))
    week = step.campaign.week.number
    return Post(text=words.text.strip(), at=step.now, week=week, photos=words.photos)
