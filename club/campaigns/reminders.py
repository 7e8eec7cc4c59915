"""Who is reminded of a deadline, and when."""

from datetime import datetime, timedelta

from club.campaigns.campaign import Campaign, Member
from club.campaigns.step import Step
from club.habits import HOUR, Habits

NUDGE_LEAD = 24 * HOUR


def reminder_times(campaign: Campaign, habits: Habits) -> list[datetime]:
    leads = campaign.remind_before if habits.remind_before is None else habits.remind_before
    times = {campaign.week.deadline - timedelta(seconds=lead) for lead in leads}
    if quiet := habits.quiet_hours or campaign.quiet_hours:
        times = {quiet.before(at, habits.time_zone or campaign.schedule.time_zone) for at in times}
    return sorted(at for at in times if not campaign.paused_until or at >= campaign.paused_until)


def nudge_times(campaign: Campaign) -> list[datetime]:
    """The group hears once a week, with the reminder that is nearest to a day ahead."""
    if not (campaign.group and campaign.remind_before) or campaign.week.nudged:
        return []
    lead = min(campaign.remind_before, key=lambda lead: abs(lead - NUDGE_LEAD))
    return reminder_times(campaign, Habits(remind_before=(lead,)))


def all_times(campaign: Campaign) -> list[datetime]:
    times = nudge_times(campaign)
    for member in owing(campaign):
        times += reminder_times(campaign, member.habits)
    return times


def owing(campaign: Campaign) -> list[Member]:
    return [member for member in campaign.members.values() if campaign.owed_by(member.id)]


def remind(step: Step) -> Step:
    """However many of a player's reminders have come due, only the latest is sent."""
    campaign = step.campaign
    deadline = campaign.week.deadline

    def any_due(times: list[datetime]) -> bool:
        return any(campaign.handled_until < at <= step.now for at in times)

    for member in owing(campaign):
        if any_due(times := reminder_times(campaign, member.habits)):
            replaced_at = min([deadline, *(at for at in times if at > step.now)])
            step = _remind(step, member.id, max(at for at in times if at <= step.now), replaced_at)
    # C37: on a map, the group's silence would tell that every force has its order.
    if campaign.group and (campaign.playing or owing(campaign)) and any_due(nudge_times(campaign)):
        step = step.tell(campaign.group.chat, "nudge", deadline, deadline=deadline)
        step = step.to(campaign.with_week(nudged=True))
    return step


def _remind(step: Step, player: int, due: datetime, expires: datetime) -> Step:
    campaign = step.campaign
    owes, deadline = campaign.owed_by(player), campaign.week.deadline
    facts: dict[str, object] = {"deadline": deadline, "owes": owes, "due": due}
    screen = ""
    if battles := campaign.results_owed(player):
        facts["battles"] = [{"id": battle.id, "at": battle.at} for battle in battles]
    if unordered := campaign.unordered(player):
        facts["forces"] = [{"name": force.title, "at": force.at} for force in unordered]
        screen = "/map"
    return step.tell(player, "reminder", expires, screen, **facts)
