"""The master makes seats, looks after their links, and hands in for them on paper."""

from typing import Annotated

from pydantic import Field

from club.campaigns.engine import seats
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import MOST_PLAYERS, Campaign, Member
from club.campaigns.model.seats import is_seat
from club.campaigns.model.week import HandIn, Paper
from club.campaigns.model.week_checks import VERSIONS_A_WEEK, check_current
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView
from club.fields import Name, Text
from rules.campaign.forces import Id
from rules.refusals import Conflict, Missing
from rules.value import Value
from rules.words import N_

NO_SEAT = N_("There is no such seat, or it has been claimed.")


class SeatNameRequest(Value):
    name: Name


class NewSeat(SeatNameRequest):
    faction: Id | None = None


class NewSeatsRequest(Value):
    seats: Annotated[list[NewSeat], Field(min_length=1, max_length=MOST_PLAYERS)]


class SeatPaperRequest(Value):
    paper: Paper = "move"
    text: Text
    week: int | None = None


async def add(visit: Visit, asked: NewSeatsRequest) -> CampaignView:
    """All of them, or none."""

    def decide(step: Step) -> Step:
        for seat in asked.seats:
            step, _ = seats.added(step, seat.name, seat.faction)
        return step

    return await visit.change_campaign("master", decide)


async def rename(visit: Visit, seat: int, asked: SeatNameRequest) -> CampaignView:
    def decide(step: Step) -> Step:
        campaign = step.campaign.with_member(_seat(step.campaign, seat).but(name=asked.name))
        seats.check_name_free(campaign, asked.name, but=seat)
        has_sheet = seat in campaign.week.sheets
        return step.to(campaign.with_sheet(seat, name=asked.name) if has_sheet else campaign)

    return await visit.change_campaign("master", decide)


async def renew_link(visit: Visit, seat: int) -> CampaignView:
    def decide(step: Step) -> Step:
        return step.to(seats.with_new_link(step.campaign, _seat(step.campaign, seat).id))

    return await visit.change_campaign("master", decide)


async def hand_in(visit: Visit, seat: int, written: SeatPaperRequest) -> CampaignView:
    """The deadline does not bind the master."""

    def decide(step: Step) -> Step:
        campaign = step.campaign
        saved = campaign.sheet(_seat(campaign, seat).id).handed_in(written.paper)
        check_current(campaign, written.week)
        if campaign.playing:
            raise Conflict("on_map", N_("On a map, give a seat’s forces their orders."))
        version = saved.version if saved else campaign.week.number * VERSIONS_A_WEEK
        paper = HandIn(text=written.text, version=version + 1, saved_at=step.now)
        return step.to(campaign.with_sheet(seat, **{written.paper: paper}))

    return await visit.change_campaign("master", decide)


def _seat(campaign: Campaign, id: int) -> Member:
    if not (is_seat(id) and id in campaign.members):
        raise Missing(NO_SEAT)
    return campaign.member(id)
