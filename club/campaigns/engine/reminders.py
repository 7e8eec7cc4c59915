"""Who is reminded of a deadline, and when."""

from datetime import datetime, timedelta
from functools import cache

from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign, Member
from club.campaigns.model.notices.base import ForceAt
from club.campaigns.model.notices.membership import SeatsOwe
from club.campaigns.model.notices.week import Nudge, OwedBattle, Reminder
from club.campaigns.views.rulings import seats_without_orders
from club.campaigns.views.secrecy import master_reads
from club.reminder_settings import HOUR, Moved, ReminderSettings, out_of_quiet, overtaken
from rules.grouping import grouped

NUDGE_LEAD = 24 * HOUR


def reminder_times(campaign: Campaign, habits: ReminderSettings) -> list[datetime]:
    return sorted(set(_sent_at(campaign, habits).values()))


def _sent_at(campaign: Campaign, habits: ReminderSettings) -> Moved:
    leads = campaign.remind_before if habits.remind_before is None else habits.remind_before
    asked = [campaign.week.deadline - timedelta(seconds=lead) for lead in leads]
    zone = habits.time_zone or campaign.schedule.time_zone
    times = out_of_quiet(asked, habits.quiet_hours or campaign.quiet_hours, zone)
    if until := campaign.paused_until:
        return {due: max(at, until) for due, at in times.items() if due >= until}
    return times


def nudge_times(campaign: Campaign) -> list[datetime]:
    return reminder_times(campaign, _of_the_group(campaign))


def _of_the_group(campaign: Campaign) -> ReminderSettings:
    """The group hears once a week, with the reminder that is nearest to a day ahead."""
    return _once_a_week(campaign, wanted=bool(campaign.group) and not campaign.week.nudged)


def _once_a_week(campaign: Campaign, *, wanted: bool = True) -> ReminderSettings:
    if not (wanted and campaign.remind_before):
        return ReminderSettings(remind_before=())
    lead = min(campaign.remind_before, key=lambda lead: abs(lead - NUDGE_LEAD))
    return ReminderSettings(remind_before=(lead,))


def all_times(campaign: Campaign) -> list[datetime]:
    """Whether anyone still owes something is asked when a time comes, and not at every order."""
    everyone = (*_by_habits(campaign), _of_the_group(campaign))
    return [at for habits in everyone for at in reminder_times(campaign, habits)]


def _by_habits(campaign: Campaign) -> dict[ReminderSettings, list[Member]]:
    """Most players keep the campaign's own times, which are then worked out once."""
    return grouped(campaign.members.values(), lambda member: member.habits)


def owing(campaign: Campaign) -> list[Member]:
    return [campaign.member(player) for player in campaign.people if campaign.owed_by(player)]


def remind(step: Step) -> Step:
    """However many of a player's reminders have come due, only the latest is sent."""
    campaign = step.campaign

    def any_due(times: list[datetime]) -> bool:
        return any(campaign.handled_until < at <= step.now for at in times)

    for habits, members in _by_habits(campaign).items():
        if any_due(times := reminder_times(campaign, habits)):
            for member in members:
                if campaign.owed_by(member.id):
                    step = _remind(step, member, max(at for at in times if at <= step.now))
    if campaign.seats and any_due(reminder_times(campaign, _once_a_week(campaign))):
        step = _remind_of_seats(step)
    return _nudge(step) if any_due(nudge_times(campaign)) else step


def remind_overtaken(before: Campaign, step: Step) -> Step:
    """A reminder that a change has put in quiet hours already begun goes at once."""
    campaign = step.campaign
    if campaign.week.late or campaign.waiting or campaign.ended_at:
        return step

    @cache
    def is_overtaken(old: ReminderSettings | None, new: ReminderSettings) -> bool:
        if not (new.quiet_hours or campaign.quiet_hours):
            return False
        earlier = _sent_at(before, old) if old and not before.waiting else {}
        return overtaken(earlier, _sent_at(campaign, new), step.now)

    for member in campaign.members.values():
        old = before.members[member.id].habits if member.id in before.members else None
        if is_overtaken(old, member.habits) and campaign.owed_by(member.id):
            step = _remind(step, member, step.now)
    return _nudge(step) if is_overtaken(_of_the_group(before), _of_the_group(campaign)) else step


def _remind_of_seats(step: Step) -> Step:
    """One message for them all. A rival's can wait: the master gives those after the deadline."""
    campaign, deadline = step.campaign, step.campaign.week.deadline
    names = [s.name for s in seats_without_orders(campaign) if master_reads(campaign, s.id)]
    if not names:
        return step
    return step.tell(campaign.master, SeatsOwe(names=tuple(names), deadline=deadline), deadline)


def _nudge(step: Step) -> Step:
    campaign, deadline = step.campaign, step.campaign.week.deadline
    # C37: on a map, the group's silence would tell that every force has its order.
    if not (campaign.group and (campaign.playing or owing(campaign))):
        return step
    step = step.tell(campaign.group.chat, Nudge(deadline=deadline), deadline)
    return step.to(campaign.with_week(nudged=True))


def _remind(step: Step, member: Member, due: datetime) -> Step:
    campaign, player = step.campaign, member.id
    owes, deadline = campaign.owed_by(player), campaign.week.deadline
    later = [at for at in reminder_times(campaign, member.habits) if at > step.now]
    reminder = Reminder(
        deadline=deadline,
        owes=tuple(owes),
        due=due,
        last=not later,
        battles=tuple(OwedBattle(id=each.id, at=each.at) for each in campaign.results_owed(player)),
        forces=ForceAt.each_of(campaign.unordered(player)),
    )
    return step.tell(player, reminder, min([deadline, *later]))
