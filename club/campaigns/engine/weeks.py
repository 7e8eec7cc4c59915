"""A week gives way to the next (C4), or its deadline moves."""

from club.campaigns.engine import journal
from club.campaigns.engine.step import Step
from club.campaigns.model.notices.week import DeadlineMoved
from club.campaigns.model.week import Week
from club.campaigns.model.week_checks import check_closed
from rules.words import N_

SERVER = "Adjutant"
BY_THE_MASTER = {
    "extended": N_("Extended the deadline to {deadline}."),
    "reopened": N_("Opened the week again after it had closed, until {deadline}."),
    "skipped": N_("Skipped a week. The deadline is {deadline}."),
    "paused": N_("Paused the campaign until {until}. The deadline is {deadline}."),
    "resumed": N_("Ended the pause. The deadline is {deadline}."),
    "rescheduled": N_("Changed the weekly deadline. The next one is {deadline}."),
    "taken_up": N_("The campaign goes on after all."),
}
BY_THE_SERVER = {
    "pause_over": N_("The pause is over. The deadline is {deadline}."),
    "outage": N_("The server was down, so the deadline moved to {deadline}."),
    "clock": N_("The server’s clock was wrong, so the deadline went back to {deadline}."),
}
# The journal tells these apart, and a notice does not.
TOLD_AS = {"reopened": "extended", "taken_up": "resumed", "pause_over": "resumed"}


def announce_deadline(step: Step, why: str) -> Step:
    campaign = step.campaign
    deadline, until = campaign.coming_deadline(step.now), campaign.paused_until
    # In figures, as the journal is read in any language.
    local = campaign.schedule.local(deadline)
    offset = f"{local:%z}"
    zone = f"UTC{offset[0]}{int(offset[1:3])}:{offset[3:5]}".removesuffix(":00")
    step = journal.note(
        step,
        campaign.master_name if why in BY_THE_MASTER else SERVER,
        (BY_THE_MASTER | BY_THE_SERVER)[why],
        deadline=f"{local:%d.%m.%Y %H:%M} ({zone})",
        until=f"{campaign.schedule.local(until):%d.%m.%Y}" if until else "",
    )
    moved = DeadlineMoved(why=TOLD_AS.get(why, why), deadline=deadline, until=until)
    step = step.announce(moved)
    if why in ("outage", "clock") and campaign.master not in campaign.members:
        step = step.tell(campaign.master, moved)
    return step


def next_week(step: Step) -> Step:
    campaign, past = step.campaign, step.campaign.week
    check_closed(campaign)
    deadline = campaign.coming_deadline(step.now)
    week = Week(
        number=past.number + 1, deadline=deadline, opened_at=step.now, fought=past.will_fight
    )
    return step.log("weeks", past).to(campaign.but(week=week, next_not_before=None))
