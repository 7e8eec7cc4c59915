"""People change, and the campaign goes on: a deputy, a player's heir, a new master."""

from club import links
from club.campaigns.engine import claiming, faction_requests, journal, members
from club.campaigns.engine.result_notices import call_judge
from club.campaigns.engine.step import Step
from club.campaigns.model import vacancies
from club.campaigns.model.battles import judge_of
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.base import ForceAt
from club.campaigns.model.notices.membership import (
    DeputyChanged,
    ForcesInherited,
    HandedOver,
    PlayerRemoved,
)
from club.campaigns.model.seats import is_seat
from club.campaigns.text import results
from club.campaigns.usecases.people import membership
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView
from club.campaigns.views.secrecy import master_knows_all
from rules.campaign.forces import Id
from rules.refusals import Missing
from rules.value import Value
from rules.words import N_, Refusal


class ReplaceRequest(Value):
    heir: int  # A player, or someone who is asking to join.
    faction: Id | None = None  # Names the forces that a player left behind in another faction.


async def name_deputy(visit: Visit, player: int | None) -> CampaignView:
    def decide(step: Step) -> Step:
        campaign = step.campaign
        if player == campaign.deputy:
            return step
        _check_person(player)
        if player == campaign.master:
            raise Refusal("own_deputy", N_("The master cannot be their own deputy."))
        step = step.to(campaign.but(deputy=player))
        if campaign.deputy is not None:
            step = step.tell(campaign.deputy, DeputyChanged(named=False))
        if player is None:
            step = journal.note(step, visit.actor.name, N_("The master no longer has a deputy."))
            return _call_new_judges(campaign, step)
        message = N_("{name} is now the deputy, and judges the master’s own battles.")
        step = journal.note(step, visit.actor.name, message, name=campaign.member(player).name)
        return _call_new_judges(campaign, step.tell(player, DeputyChanged(named=True)))

    return await visit.change_campaign("master", decide)


async def replace(visit: Visit, player: int, by: ReplaceRequest) -> CampaignView:
    """A player who still has the forces is taken out of the campaign. A seat is given whole."""

    def decide(step: Step) -> Step:
        campaign = step.campaign
        if is_seat(player) and player in campaign.members:
            return _give_seat(step, player, by.heir, visit.actor.name)
        vacancy = _vacancy(campaign, player, by.faction)
        if by.heir == player:
            raise Refusal("own_heir", N_("Choose someone else to take over."))
        heir = campaign.applicants.get(by.heir) or campaign.member(by.heir)
        if heir.id in campaign.applicants:
            step = members.gone(step, heir.id)
            step = step.to(step.campaign.with_member(heir.but(faction=None)))
        if campaign.faction_of(player) == vacancy.faction:
            step = members.gone(step, player).tell(player, PlayerRemoved())
        step = members.inherited(step, player, vacancy.faction, heir.id)
        message = N_("{heir} takes over from {name}.")
        step = journal.note(step, visit.actor.name, message, heir=heir.name, name=vacancy.name)
        return _brief_heir(step, heir.id, vacancy)

    return await visit.change_campaign("master", decide)


async def hand_over(visit: Visit, player: int) -> CampaignView:
    """The invite is renewed, as the old master knows it. They stay on if they play."""
    invite = links.new_token(visit.id)

    def decide(step: Step) -> Step:
        campaign, heir = step.campaign, step.campaign.member(player)
        _check_person(player)
        if player == campaign.master:
            raise Refusal("own_heir", N_("Choose someone else to take over."))
        if campaign.begun and master_knows_all(campaign):  # C37: they have seen this week's orders.
            campaign = campaign.with_locked(visit.actor.id)
        step = step.to(
            campaign.with_member(heir.but(asks_for=None)).but(
                master=player,
                master_name=heir.name,
                master_since=step.now,
                invite=invite,
                deputy=None if campaign.deputy == player else campaign.deputy,
            )
        )
        step = journal.note(step, visit.actor.name, N_("{name} is now the master."), name=heir.name)
        step = _ask_new_master(step.announce(HandedOver(name=heir.name)))
        return _call_new_judges(campaign, step)

    return await visit.change_campaign("master", decide)


def _give_seat(step: Step, seat: int, heir: int, by: str) -> Step:
    """The master may take one too, and then plays it as their own."""
    _check_person(heir)
    campaign = step.campaign
    step = claiming.claimed(step, seat, campaign.applicants.get(heir) or campaign.person(heir), by)
    return step if heir == campaign.master else membership.welcomed(step, heir)


def _check_person(player: int | None) -> None:
    if player is not None and is_seat(player):
        raise Refusal("seat", N_("Choose a person: nobody has claimed this seat yet."))


def _ask_new_master(step: Step) -> Step:
    """Those who wait to be let in were announced to the old one."""
    for applicant in step.campaign.applicants.values():
        step = membership.tell_master(step, applicant)
    for member in step.campaign.members.values():
        step = faction_requests.tell_master(step, member)
    return step


def _call_new_judges(before: Campaign, step: Step) -> Step:
    """A battle that waited on one judge now waits on another, who has not heard of it."""
    for battle, why in results.waiting_for_judge(step.campaign) if before.playing else ():
        if judge_of(before, battle) != judge_of(step.campaign, battle):
            step = call_judge(step, battle, why)
    return step


def _vacancy(campaign: Campaign, player: int, faction: str | None) -> vacancies.Vacancy:
    held = campaign.faction_of(player)
    if held and faction in (None, held):
        return vacancies.Vacancy(player=player, name=campaign.member(player).name, faction=held)
    for vacancy in vacancies.vacancies(campaign):
        if vacancy.player == player and faction in (None, vacancy.faction):
            return vacancy
    raise Missing(N_("This player has no faction or forces to pass on."))


def _brief_heir(step: Step, heir: int, vacancy: vacancies.Vacancy) -> Step:
    campaign = step.campaign
    levy = campaign.war.levies.get(heir) if campaign.war else None
    forces = [*campaign.forces_of(heir), *(levy.forces if levy else ())]
    inherited = ForcesInherited(
        name=vacancy.name,
        faction=campaign.faction(vacancy.faction).name,
        deadline=campaign.coming_deadline(step.now),
        forces=ForceAt.each_of(forces),
        briefing=campaign.war.briefings.get(vacancy.faction, "").strip() if campaign.war else "",
        photos=campaign.war.briefing_photos.get(vacancy.faction, ()) if campaign.war else (),
    )
    return step.tell(heir, inherited)
