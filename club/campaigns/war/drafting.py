"""The master looks the resolved turn over, and publishes it (C4)."""

from club.campaigns.campaign import Campaign
from club.campaigns.passing_time import close_week
from club.campaigns.step import Step
from club.campaigns.war import turns, wording
from club.campaigns.war.seeing import MapView
from club.campaigns.war.visits import Visit
from rules.campaign.knowledge import Known, everything
from rules.refusals import Conflict, Missing
from rules.value import Value
from rules.words import N_


class Draft(Value):
    turn: int
    known: Known  # Everything, as it would stand after the turn.
    lines: list[wording.Line]
    news: str
    idle: list[str]  # The players who left a force without an order.


class Meant(Value):
    """The week that the master was looking at, so that a second tap cannot act on the next."""

    week: int


async def preview(visit: Visit) -> Draft:
    campaign, viewer = await visit.open()
    if not viewer.all_seeing:
        raise Missing
    _check_week(campaign, campaign.week.number)
    turn = turns.draft(campaign)
    return Draft(
        turn=turn.before.turn,
        known=everything(turn.after, turn.events),
        lines=wording.lines(turn.events, campaign, visit.say),
        news=wording.news(turn, campaign, visit.club.voice(campaign.language)),
        idle=[member.name for member in campaign.members.values() if campaign.unordered(member.id)],
    )


async def close_early(visit: Visit, meant: Meant) -> MapView:
    """The deadline stays where it was, so the next week still ends after its Saturday."""

    def decide(step: Step) -> Step:
        _check_week(step.campaign, meant.week)
        return step if step.campaign.week.closed else close_week(step).announce("closed_early")

    return await visit.rule(decide)


async def publish(visit: Visit, meant: Meant) -> MapView:
    def decide(step: Step) -> Step:
        _check_week(step.campaign, meant.week)
        return turns.publish(step, visit.club.voice(step.campaign.language))

    return await visit.rule(decide)


def _check_week(campaign: Campaign, week: int) -> None:
    if not campaign.playing:
        raise Conflict("not_playing", N_("Turns are resolved while the campaign is in play."))
    if week != campaign.week.number:
        raise Conflict("stale_week", N_("Week {week} is not the one being played."), week=week)
