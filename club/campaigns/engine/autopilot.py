"""What a campaign does without its master, if they allow it: close a week, publish a turn (C4)."""

from dataclasses import replace

from club.campaigns.engine import publishing
from club.campaigns.engine.clock import close_week
from club.campaigns.engine.step import Step
from club.campaigns.model import draft
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.turns import PublishedItself, TurnHeld
from club.campaigns.model.notices.week import AllReady, WeekClosed
from club.campaigns.views.rulings import (
    all_ready,
    loose_edits,
    notes_to_master,
    seats_without_orders,
    unjudged,
)
from club.context import Say


def at_deadline(before: Campaign, step: Step, say: Say) -> Step:
    """`step` has caught up with the time since `before`."""
    closed_now = step.campaign.week.closed and not before.week.closed
    # Moves that Telegram never delivered are for the master to look into.
    unread = any(n.kind == WeekClosed.kind and n.read(WeekClosed).unread for n in step.notices)
    may_publish = closed_now and step.campaign.playing and not unread
    return _publish_or_call(step, say) if may_publish else step


def once_all_are_ready(before: Campaign, step: Step, say: Say) -> Step:
    """`step` is whatever someone has just done to `before`."""
    campaign = step.campaign
    if not campaign.week.ready:
        return step
    ready = tuple(
        player
        for player in campaign.week.ready
        if campaign.is_ready(player) and _command(before, player) == _command(campaign, player)
    )
    step = step.to(campaign.with_week(ready=ready))
    if not all_ready(step.campaign) or campaign.on_map.position.battles or campaign.paused_until:
        return step
    closed = close_week(step.to(campaign.with_week(ready=())))
    step = _publish_or_call(closed.to_inbox(campaign.members, AllReady()), say)
    waits = step.campaign.week.closed  # Or else the digest says it all.
    return step.tell_each(campaign.group_chats, AllReady()) if waits else step


def _holdups(campaign: Campaign, say: Say) -> dict[str, int]:
    """How many of each thing need a ruling before the turn can publish itself."""
    turn, revised = draft.work_out(campaign)
    verdicts = [spy.approved for spy in revised.spies] + [each.approved for each in revised.refits]
    counts = {
        "battles": len(turn.before.battles),
        "actions": len(unjudged(revised)) + verdicts.count(None),
        "notes": len(notes_to_master(campaign)),
        "seats": len(seats_without_orders(campaign)),
        "edits": loose_edits(campaign, turn, revised, say),
    }
    return {what: count for what, count in counts.items() if count}


def _command(campaign: Campaign, player: int) -> object:
    """What a player is ready with. Once it changes, by whoever's hand, they must say so again."""
    forces = campaign.forces_of(player)
    orders = [campaign.on_map.orders.get(force.id) for force in forces]
    for_units = [campaign.on_map.unit_orders.get(u.id) for force in forces for u in force.units]
    return forces, orders, for_units, campaign.orderable(player)


def _publish_or_call(step: Step, say: Say) -> Step:
    campaign = step.campaign
    if not campaign.autopilot.publishes or campaign.week.recalled:
        return step
    if held := _holdups(campaign, say):
        return step.tell(campaign.master, TurnHeld(held=held))
    # The call to look the draft over would come too late.
    step = replace(step, notices=tuple(n for n in step.notices if n.kind != WeekClosed.kind))
    step = publishing.publish(step, say)
    after, step = step.campaign, step.to(campaign)  # Its heading names the week that has ended.
    if campaign.master_plays:
        return step.to_inbox([campaign.master], PublishedItself()).to(after)
    return step.tell(campaign.master, _published_itself(after)).to(after)


def _published_itself(campaign: Campaign) -> PublishedItself:
    news = campaign.latest_news
    return PublishedItself(
        news=news.text if news and news.week == campaign.week.number else "",
        battles=tuple(battle.at for battle in campaign.on_map.position.battles),
        deadline=campaign.week.deadline,
    )
