"""Once play has begun, joining a faction takes the master's approval (C37)."""

from club.campaigns.engine import journal, members
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Member
from club.campaigns.model.notices.membership import (
    FactionRefused,
    FactionRequested,
)
from club.campaigns.model.notices.newcomers import FactionAssigned
from rules.refusals import Conflict
from rules.words import N_


def ask(step: Step, player: int, faction: str) -> Step:
    """A new request takes the place of the player's last one."""
    member = step.campaign.member(player)
    if member.asks_for == step.campaign.faction(faction).id:
        return step
    member = member.but(asks_for=faction)
    return tell_master(step.to(step.campaign.with_member(member)), member)


def tell_master(step: Step, member: Member) -> Step:
    campaign = step.campaign
    if member.asks_for is None:
        return step
    faction = campaign.faction(member.asks_for)
    request = FactionRequested(
        player=member.id, name=member.name, faction=faction.name, faction_id=faction.id
    )
    return step.tell(campaign.master, request)


def assign(step: Step, player: int, faction: str) -> Step:
    """The master puts a player in a faction, whether or not they asked for it."""
    before, name = step.campaign, step.campaign.faction(faction).name
    member = before.member(player)
    if member.faction == faction:
        return step
    if before.begun and not member.faction:  # A change of sides has its own entry.
        message = N_("{name} now plays for “{faction}”.")
        step = journal.note(step, before.master_name, message, name=member.name, faction=name)
    step = members.moved(step, player, faction)
    if before.war is None or player == before.master:
        return step
    moved = member.faction is not None
    return step.tell(player, FactionAssigned.of(step.campaign, player, step.now, moved=moved))


def approve(step: Step, player: int, faction: str | None) -> Step:
    """`faction` is the one that the master saw in the request, if the caller knows."""
    member = step.campaign.member(player)
    if member.asks_for and faction in (None, member.asks_for):
        return assign(step, player, member.asks_for)
    if faction not in (None, member.faction):
        raise outdated_request()
    return step


def turn_down(step: Step, member: Member) -> Step:
    if member.asks_for is None:
        return step
    name = step.campaign.faction(member.asks_for).name
    step = step.to(step.campaign.with_member(member.but(asks_for=None)))
    return step.tell(member.id, FactionRefused(faction=name))


def outdated_request() -> Conflict:
    return Conflict("request_outdated", N_("This request has been answered or taken back."))
