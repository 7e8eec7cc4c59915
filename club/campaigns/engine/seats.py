"""Seats are made by name, and the master plays them until they are claimed."""

from club import links
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign, Member, check_room_for_player
from club.campaigns.model.seats import FIRST_SEAT, SeatLink
from rules.words import N_, Refusal


def added(step: Step, name: str, faction: str | None = None) -> tuple[Step, int]:
    """With a new seat and its link, and the seat's id. Nobody is told."""
    campaign = step.campaign
    check_room_for_player(campaign)
    check_name_free(campaign, name)
    id = max((FIRST_SEAT - 1, *campaign.seat_links)) + 1
    seat = Member(id=id, name=name, faction=campaign.faction(faction).id if faction else None)
    return step.to(with_new_link(campaign.with_member(seat), id)), id


def with_new_link(campaign: Campaign, seat: int) -> Campaign:
    link = SeatLink(token=links.new_token(campaign.id))
    return campaign.but(seat_links=campaign.seat_links | {seat: link})


def check_name_free(campaign: Campaign, name: str, *, but: int | None = None) -> None:
    """The master tells the links apart by their names."""
    if any(m.name.casefold() == name.casefold() and m.id != but for m in campaign.members.values()):
        raise Refusal("name_taken", N_("There is already a player called {name}."), name=name)
