"""Making a campaign, and its settings."""

from datetime import time, timedelta

from club import limits, players
from club.campaigns.engine.clock import with_next_alarm
from club.campaigns.engine.step import Step
from club.campaigns.engine.weeks import announce_deadline
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.first_week import FirstWeek, starting_at
from club.campaigns.model.named_set import NamedSet
from club.campaigns.model.schedule import WEDNESDAY, Instant, Schedule, Weekday
from club.campaigns.model.week import SHORTEST_WEEK, Week
from club.campaigns.usecases.campaigns import campaigns_of
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView, view
from club.context import Actor, Club
from club.fields import Name, Zone
from club.links import new_token
from club.reminder_settings import DEFAULT_LEADS, Leads, QuietHours, WallTime
from rules.value import Value
from rules.words import N_, Refusal
from store.records import Change

MOST_MASTERED = 200
PAST_DEADLINE = N_("That time has already passed.")


class TermsRequest(Value):
    name: Name
    time_zone: Zone = Schedule().time_zone
    weekday: Weekday = WEDNESDAY
    at: WallTime = time(23, 59)
    remind_before: Leads = DEFAULT_LEADS
    quiet_hours: QuietHours | None = None
    approve_joins: bool = False
    public_battles: bool = False
    catalogue_set: NamedSet | None = None
    first_week: FirstWeek = 1

    @property
    def schedule(self) -> Schedule:
        return Schedule(time_zone=self.time_zone, weekday=self.weekday, at=self.at)


class CreateCampaignRequest(TermsRequest):
    deadline: Instant | None = None  # The first one. It sets the weekly one, unless that is given.


async def create(club: Club, actor: Actor, terms: CreateCampaignRequest) -> CampaignView:
    now, id, schedule = club.now(), actor.new_id(), terms.schedule
    if terms.deadline and not {"weekday", "at"} & terms.model_fields_set:
        schedule = Schedule.through(terms.deadline, terms.time_zone)
    deadline = terms.deadline or schedule.next_after(now + SHORTEST_WEEK)
    campaign = Campaign(
        id=id,
        name=terms.name,
        master=actor.id,
        master_name=actor.name,
        language=(await players.find_or_create(club, actor)).language,
        invite=new_token(id),
        approve_joins=terms.approve_joins,
        public_battles=terms.public_battles,
        catalogue_set=terms.catalogue_set,
        schedule=schedule,
        remind_before=terms.remind_before,
        quiet_hours=terms.quiet_hours,
        first_week=terms.first_week,
        week=Week(number=terms.first_week, deadline=deadline),
        handled_until=now,
    )
    mastered = await mastered_by(club, actor)

    def decide(existing: Campaign | None) -> Change[Campaign, CampaignView]:
        if campaign.week.deadline <= now:
            raise Refusal("past", PAST_DEADLINE)
        check_room(mastered)
        made = existing or with_next_alarm(campaign, now)
        return Change(made, lambda saved: view(saved, actor.id, now, set()))

    await limits.add_to_index(club, Campaign, actor.id, id)
    return await club.store.upsert(Campaign, id, decide, actor.once)


async def mastered_by(club: Club, actor: Actor) -> int:
    return sum(campaign.master == actor.id for campaign in await campaigns_of(club, actor.id))


def check_room(mastered: int) -> None:
    if mastered >= MOST_MASTERED:
        message = N_("One master can run at most {limit} campaigns.")
        raise Refusal("too_many", message, limit=MOST_MASTERED)


async def change_terms(visit: Visit, terms: TermsRequest) -> CampaignView:
    """Only the terms that are given change."""

    def decide(step: Step) -> Step:
        campaign, week = step.campaign, step.campaign.week
        given = {field: getattr(terms, field) for field in terms.model_fields_set}
        timing = {field: given.pop(field) for field in Schedule.model_fields if field in given}
        campaign = starting_at(campaign, given.pop("first_week", campaign.first_week))
        schedule = campaign.schedule.but(**timing)
        step = step.to(campaign.but(schedule=schedule, **given))
        if schedule == campaign.schedule:
            return step
        if not week.closed:
            nearest = week.deadline - timedelta(weeks=0.5)
            deadline = schedule.next_after(max(nearest, campaign.paused_until or step.now))
            step = step.to(step.campaign.with_week(deadline=deadline))
        return announce_deadline(step, "rescheduled")

    return await visit.change_campaign("master", decide)


async def announce_battles(visit: Visit, public: bool) -> CampaignView:
    return await visit.change_campaign(
        "master", lambda step: step.to(step.campaign.but(public_battles=public))
    )
