"""A person takes a seat: by its link, or from the master's hand."""

import hmac

from club.campaigns.engine import journal, members
from club.campaigns.engine.step import Step
from club.campaigns.model import claimed_seats, levies
from club.campaigns.model.campaign import Campaign, Member
from club.campaigns.model.notices.membership import SeatClaimed
from rules.refusals import Conflict
from rules.words import N_


def seat_linked(campaign: Campaign, token: str) -> int | None:
    """A seat that has been removed has no link, and one that has been claimed still has."""
    for seat, link in campaign.seat_links.items():
        alive = seat in campaign.members or link.claimed_by is not None
        if alive and link.token and hmac.compare_digest(token.encode(), link.token.encode()):
            return seat
    return None


def is_claimed_by(campaign: Campaign, seat: int, person: int) -> bool:
    return campaign.seat_links[seat].claimed_by == person and person in campaign.members


def check_may_claim(campaign: Campaign, seat: int, person: int) -> None:
    """The links travel together, so a tap on another's must neither spend it nor show a secret."""
    if seat not in campaign.members:
        raise Conflict("seat_claimed", N_("This link has been used. Ask the master for your own."))
    name, faction = campaign.member(seat).name, campaign.faction_of(seat)
    if person == campaign.master:
        message = N_("This link is for {name}, and still works. Pass it on to them.")
        raise Conflict("own_link", message, name=name)
    known = (campaign.former | campaign.awaited | campaign.members).get(person)
    rival = known and faction and known.faction not in (None, faction)  # C37
    if rival or _has_played(campaign, person):
        message = N_("This link is for {name}, and you have played here already. Ask the master.")
        raise Conflict("already_playing", message, name=name)


def claimed(step: Step, seat: int, person: Member, by: str) -> Step:
    """`by` is the name of whoever acts."""
    campaign, was = step.campaign, step.campaign.member(seat)
    if person.id not in campaign.members:
        step = members.gone(step, person.id)  # They may have been asking to join.
        step = step.to(step.campaign.with_member(person.but(faction=None)))
    if was.faction:
        step = members.moved(step, person.id, was.faction)
    step = step.to(_passed_on(step.campaign, was, person.id))
    message = N_("{heir} has claimed the seat of {name}.")
    step = journal.note(step, by, message, heir=person.name, name=was.name)
    if step.by == campaign.master:
        return step
    return step.tell(campaign.master, SeatClaimed(name=person.name, seat=was.name))


def _has_played(campaign: Campaign, person: int) -> bool:
    if person in claimed_seats.claimants(campaign).values():
        return True
    if not (war := campaign.war) or person not in campaign.members:
        return False
    fielded = any(force.player == person for force in campaign.forces_of(person))
    return fielded or (person in war.levies and bool(war.levies[person].forces))


def _passed_on(campaign: Campaign, seat: Member, person: int) -> Campaign:
    by, name = {seat.id: person}, campaign.member(person).name
    link = campaign.seat_links[seat.id].but(claimed_by=person, name=seat.name)
    campaign = campaign.but(
        members={id: member for id, member in campaign.members.items() if id != seat.id},
        seat_links=campaign.seat_links | {seat.id: link},
        week=claimed_seats.in_week(campaign.week, by),
        set_aside=tuple(
            each.but(player=by.get(each.player, each.player)) for each in campaign.set_aside
        ),
    )
    if person in campaign.week.sheets:
        campaign = campaign.with_sheet(person, name=name)
    if not (war := campaign.war):
        return campaign
    others = {id: levy for id, levy in war.levies.items() if id != seat.id}
    campaign = campaign.but(war=claimed_seats.in_war(war, by).but(levies=others))
    levy = war.levies.get(seat.id)
    own = war.levies.get(person)
    if levy and (levy.forces or not (own and own.forces)):
        return levies.added(campaign, person, levy)
    return campaign
