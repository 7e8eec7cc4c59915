"""Who is in a campaign: invites, approvals and leaving."""

from club import limits, links, players
from club.campaigns.engine import claiming, faction_requests, journal, members
from club.campaigns.engine.commit import ENDED, commit
from club.campaigns.engine.step import Step
from club.campaigns.model import set_aside, vacancies
from club.campaigns.model.campaign import Campaign, Faction, Member, check_room_for_player
from club.campaigns.model.notices.membership import (
    ForcesVacant,
    PlayerApplied,
    PlayerLeft,
    PlayerRemoved,
)
from club.campaigns.model.notices.newcomers import Welcome
from club.campaigns.usecases.campaigns import campaigns_of
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView, view
from club.context import Actor, Club
from club.reminder_settings import ReminderSettings
from rules.refusals import Conflict, Missing
from rules.value import Value
from rules.words import N_
from store.notices import StoredNotice


class Invitation(Value):
    id: str
    name: str
    master_name: str
    factions: tuple[Faction, ...]
    approve_joins: bool
    joined: bool
    seat: str | None = None  # The name of the one that it leads to.


class Left(Value):
    id: str


async def invitation(club: Club, actor: Actor, invite: str) -> Invitation:
    campaign = await _invited_to(club, invite)
    invited = _invitation(campaign, actor)
    if (seat := claiming.seat_linked(campaign, invite)) is None:
        return invited
    if claiming.is_claimed_by(campaign, seat, actor.id):
        return invited
    claiming.check_may_claim(campaign, seat, actor.id)
    own = tuple(each for each in campaign.factions if each.id == campaign.faction_of(seat))
    name = campaign.member(seat).name
    return invited.but(seat=name, factions=own, approve_joins=False, joined=False)


def _invitation(campaign: Campaign, actor: Actor) -> Invitation:
    return Invitation(
        id=campaign.id,
        name=campaign.name,
        master_name=campaign.master_name,
        factions=campaign.factions,
        approve_joins=campaign.approve_joins,
        joined=actor.id in campaign.members or actor.id in campaign.applicants,
    )


async def join(club: Club, actor: Actor, invite: str, welcome: bool = False) -> CampaignView:
    """By the campaign's invite, or by a seat's link.

    A `welcome` notice is for those who join outside the chat: it shows if the bot can write.
    """
    id = (await _invited_to(club, invite)).id
    settings = (await players.find_or_create(club, actor)).settings
    member = Member(id=actor.id, name=actor.name, habits=settings.habits)

    def decide(step: Step) -> Step:
        campaign = step.campaign
        if (seat := claiming.seat_linked(campaign, invite)) is not None:
            if claiming.is_claimed_by(campaign, seat, actor.id):
                return step
            claiming.check_may_claim(campaign, seat, actor.id)
            step = claiming.claimed(step, seat, member, actor.name)
            return welcomed(step, actor.id) if welcome else step
        links.check_token(invite, campaign.invite)
        if actor.id in campaign.members or actor.id in campaign.applicants:
            return step
        check_room_for_player(campaign)
        # C37: nobody changes sides by leaving and joining. An import has vouched for its players.
        returns = campaign.begun and actor.id in campaign.former.keys() - campaign.awaited.keys()
        if (campaign.approve_joins or returns) and actor.id != campaign.master:
            applicant = member.but(faction=_own_faction(campaign, actor.id))
            step = step.to(campaign.but(applicants={**campaign.applicants, actor.id: applicant}))
            return tell_master(step, applicant)
        known = (campaign.master, *campaign.awaited, *campaign.former)
        if (vacancies.vacancies(campaign) or campaign.seats) and actor.id not in known:
            step = step.tell(
                campaign.master, ForcesVacant(name=actor.name, seats=bool(campaign.seats))
            )
        step = _admitted(step, member, actor.name)
        return welcomed(step, actor.id) if welcome else step

    await limits.add_to_index(club, Campaign, actor.id, id)
    return await commit(
        club, id, decide, lambda saved: view(saved, actor.id, club.now(), set()), actor.once
    )


async def welcome_for(visit: Visit) -> StoredNotice:
    """For someone who has just joined in the chat, where it is the reply."""
    campaign, viewer = await visit.open()
    now = visit.club.now()
    welcome = Welcome.of(campaign, campaign.member(viewer.person).id, now)
    return welcome.addressed(campaign, [viewer.person], now)[0]


async def approve(visit: Visit, player: int, faction: str | None = None) -> CampaignView:
    """Lets an applicant into the campaign, or a player into the faction that they ask for."""

    def decide(step: Step) -> Step:
        campaign = step.campaign
        if player in campaign.members:
            return faction_requests.approve(step, player, faction)
        applicant = campaign.applicants.get(player)
        if applicant is None or faction not in (None, applicant.faction):
            raise Missing(N_("This player is no longer asking to join."))
        return welcomed(_admitted(members.gone(step, player), applicant, visit.actor.name), player)

    return await visit.change_campaign("master", decide)


async def remove(visit: Visit, player: int) -> CampaignView:
    """Turns an applicant down, or takes a player out."""

    def decide(step: Step) -> Step:
        if player not in step.campaign.applicants:
            message = N_("{name} has been taken out of the campaign.")
            step = journal.note(
                step, visit.actor.name, message, name=step.campaign.member(player).name
            )
        step = step.to(members.no_longer_awaited(step.campaign, player))
        return members.gone(step, player).tell(player, PlayerRemoved())

    return await visit.change_campaign("master", decide)


async def leave(visit: Visit) -> Left:
    def decide(step: Step) -> Step:
        campaign = step.campaign
        if visit.actor.id not in campaign.members and visit.actor.id not in campaign.applicants:
            raise Missing
        if visit.actor.id in campaign.members:
            step = journal.note(
                step, visit.actor.name, N_("{name} is no longer playing."), name=visit.actor.name
            )
        return members.gone(step, visit.actor.id).tell(
            campaign.master, PlayerLeft(name=visit.actor.name)
        )

    return await visit.commit(decide, lambda _: Left(id=visit.id))


async def renew_invite(visit: Visit) -> CampaignView:
    invite = links.new_token(visit.id)
    return await visit.change_campaign("master", lambda s: s.to(s.campaign.but(invite=invite)))


async def follow_habits(club: Club, actor: Actor, habits: ReminderSettings) -> None:
    """Give each of the actor's campaigns its copy of their reminder habits."""

    def updated(people: dict[int, Member]) -> dict[int, Member]:
        return {id: m.but(habits=habits) if id == actor.id else m for id, m in people.items()}

    def decide(step: Step) -> Step:
        campaign = step.campaign
        members, applicants = updated(campaign.members), updated(campaign.applicants)
        return step.to(campaign.but(members=members, applicants=applicants))

    for campaign in await campaigns_of(club, actor.id):
        await commit(club, campaign.id, decide, lambda saved: saved, even_ended=True)


async def _invited_to(club: Club, invite: str) -> Campaign:
    campaign = await club.store.find(Campaign, links.record_id(invite))
    if campaign is None:
        raise Missing(links.DEAD_LINK)
    if claiming.seat_linked(campaign, invite) is None:
        links.check_token(invite, campaign.invite)
    if campaign.ended_at:
        raise Conflict("ended", ENDED)
    return campaign


def tell_master(step: Step, applicant: Member) -> Step:
    """With the faction that letting them in would put them back in."""
    campaign = step.campaign
    faction = _own_faction(campaign, applicant.id)
    back_in = campaign.faction(faction).name if faction else ""
    applied = PlayerApplied(player=applicant.id, name=applicant.name, faction=back_in)
    return step.tell(campaign.master, applied)


def _admitted(step: Step, member: Member, by: str) -> Step:
    """One who has played before gets their faction back, and with it their forces."""
    faction = _own_faction(step.campaign, member.id)
    campaign = step.campaign.with_member(member.but(faction=None))
    step = step.to(set_aside.restore(campaign, member.id))
    if faction is None:
        return step
    if campaign.begun:
        message, name = N_("{name} is back in “{faction}”."), campaign.faction(faction).name
        step = journal.note(step, by, message, name=member.name, faction=name)
    return members.moved(step, member.id, faction)


def welcomed(step: Step, player: int) -> Step:
    return step.tell(player, Welcome.of(step.campaign, player, step.now))


def _own_faction(campaign: Campaign, person: int) -> str | None:
    """From before an import, or from before they left. The master picks theirs anew."""
    left = {} if person == campaign.master else campaign.former
    known = (left | campaign.awaited).get(person)
    faction = known.faction if known else None
    return faction if any(each.id == faction for each in campaign.factions) else None
