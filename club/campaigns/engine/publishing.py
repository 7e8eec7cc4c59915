"""Publishing a turn, and what people are told of it (C4)."""

from collections.abc import Mapping

from club.campaigns.engine import journal, levies, logs, mission_photos, turn_messages
from club.campaigns.engine.step import Step
from club.campaigns.engine.weeks import next_week
from club.campaigns.model.draft import work_out
from club.campaigns.model.names import Names
from club.campaigns.model.notices.turns import OverUpkeep
from club.campaigns.model.reports import Report
from club.campaigns.model.tallies import Tally, holdings
from club.campaigns.model.war import PlayedTurn
from club.campaigns.text import events
from club.campaigns.text.reports import own_reports
from club.context import Say
from rules.campaign.draft_edits import DraftEdits
from rules.campaign.events import Kind
from rules.photos import Photos
from rules.words import N_


def publish(step: Step, say: Say) -> Step:
    """`say` speaks the campaign's language, for the news."""
    step = logs.keep_checkpoint(step)
    war, (turn, revised) = step.campaign.on_map, work_out(step.campaign)
    if len(turn.revision.edits) > len(revised.lapsed):
        message = N_("Changed outcomes in turn {turn} before publishing it.")
        step = journal.note(step, step.campaign.master_name, message, turn=turn.before.turn)
    step = next_week(step).log("turns", turn)
    tally = Tally(entry=war.logged, published=step.now, holdings=holdings(turn.before))
    step = step.log("tallies", tally)
    campaign = step.campaign.with_war(
        position=turn.after,
        events=turn.events,
        resolved=len(turn.events),
        orders={},
        musters={},
        unit_orders={},
        offers=(),  # C6: the master may have made some after the deadline.
        revision=DraftEdits(),
        played=war.played | {turn.before.turn: war.logged},
        logged=war.logged + 1,
    )
    campaign = campaign.but(war=campaign.on_map.tidied())
    news = turn.revision.news.text if turn.revision.news else None
    reports, photos = own_reports(turn, campaign, say), turn.revision.news_photos
    step = send_reports(step.to(campaign), turn, say, news, reports, photos)
    step = mission_photos.send_to_winners(step, turn)
    return levies.redeploy(step.to(step.campaign.with_war(announced_results=())))


def send_reports(
    step: Step,
    turn: PlayedTurn,
    say: Say,
    news: str | None = None,
    reports: Mapping[str, str] = {},
    photos: Photos = (),
) -> Step:
    """The step's campaign is already in the week after `turn`.

    The master's own `news` and `reports`, by faction, replace the drafted ones. Blank news is none.
    """
    news = news and news.strip()
    text = events.news(turn, step.campaign, say) if news is None else news
    if text or photos:
        step = step.with_news(text, photos)
    published = turn_messages.Published(step.campaign, turn, news, reports, photos)
    return _warn_master(turn_messages.send(step, published, say), turn)


def _warn_master(step: Step, turn: PlayedTurn) -> Step:
    """C36. A master who plays hears only of their own faction, in its report."""
    campaign = step.campaign
    over = tuple(event for event in turn.events if event.kind is Kind.OVER_UPKEEP)
    if not over or campaign.master_plays:
        return step
    told = Report(names=Names.of(campaign).only(()), events=over)
    return step.tell(campaign.master, OverUpkeep(report=told))
