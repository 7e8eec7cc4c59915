"""Agreeing when a battle is fought. One side proposes and every other accepts."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from club.campaigns.engine import journal
from club.campaigns.engine.fixtures import with_fixture
from club.campaigns.engine.step import Step
from club.campaigns.model.battles import fighters, players_for
from club.campaigns.model.dates import awaited, clashes, fixture_of, is_late, zone_of
from club.campaigns.model.fixture import Proposal
from club.campaigns.model.notices.battles import DateAgreed, DateProposed, DatesClash
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import arranged_by
from club.campaigns.views.secrecy import Viewer
from rules.campaign.position import Battle
from rules.refusals import Conflict
from rules.words import N_, Refusal

FURTHEST = timedelta(days=90)


async def propose(visit: Visit, id: str, asked: datetime) -> MapView:
    """A time with no zone is on the proposer's clock. A judge who does not fight sets the date."""

    def decide(step: Step, viewer: Viewer) -> Step:
        campaign, battle = step.campaign, arranged_by(step.campaign, viewer, id)
        at, fixture = _coming(step, viewer, asked), fixture_of(campaign, battle)
        if at == fixture.date and not fixture.proposal:
            return step
        if viewer.person not in fighters(campaign, battle):
            step = journal.note(step, visit.actor.name, N_("Set the date of a battle."))
            return _agree(step, battle, at, viewer)
        if fixture.proposal and fixture.proposal.at == at:
            return _second(step, battle, fixture.proposal, viewer)
        proposal = Proposal(at=at, by=campaign.person(viewer.person).name, accepted=())
        step = _second(step, battle, proposal, viewer)
        if standing := fixture_of(step.campaign, battle).proposal:
            late, by = is_late(campaign, at, step.now), proposal.by
            proposed = DateProposed(battle=battle.id, hex=battle.at, date=at, by=by, late=late)
            for side in awaited(campaign, battle, standing):
                players = [seat.id for seat in players_for(campaign, battle, side)]
                step = step.tell_each(players, proposed, at)
        return step

    return await visit.change_map(decide)


async def accept(visit: Visit, id: str, at: datetime) -> MapView:
    """`at` is the date that the player saw, so that they never accept another."""

    def decide(step: Step, viewer: Viewer) -> Step:
        battle = arranged_by(step.campaign, viewer, id)
        fixture = fixture_of(step.campaign, battle)
        if at == fixture.date:
            return step
        if not fixture.proposal or fixture.proposal.at != at or at <= step.now:
            raise Conflict("date_gone", N_("That date is no longer on offer. Propose another."))
        if viewer.person not in fighters(step.campaign, battle):
            raise Refusal("not_a_fighter", N_("A date is accepted by those who fight."))
        return _second(step, battle, fixture.proposal, viewer)

    return await visit.change_map(decide)


def _coming(step: Step, viewer: Viewer, asked: datetime) -> datetime:
    zone = asked.tzinfo or ZoneInfo(zone_of(step.campaign, viewer.person))
    at = asked.replace(second=0, microsecond=0, tzinfo=zone)
    if not step.now < at <= step.now + FURTHEST:
        message = N_("Choose a time that is still to come, within {days} days.")
        raise Refusal("bad_date", message, days=FURTHEST.days)
    return at.astimezone(UTC)


def _second(step: Step, battle: Battle, proposal: Proposal, viewer: Viewer) -> Step:
    faction = step.campaign.faction_in(battle, viewer.person)
    if faction and faction not in proposal.accepted:
        proposal = proposal.but(accepted=(*proposal.accepted, faction))
    if awaited(step.campaign, battle, proposal):
        return with_fixture(step, battle, proposal=proposal)
    return _agree(step, battle, proposal.at, viewer)


def _agree(step: Step, battle: Battle, at: datetime, viewer: Viewer) -> Step:
    known = clashes(step.campaign)
    step = with_fixture(step, battle, date=at, proposal=None)
    campaign = step.campaign
    late = is_late(campaign, at, step.now)
    others = [player for player in fighters(campaign, battle) if player != viewer.person]
    agreed = DateAgreed(battle=battle.id, hex=battle.at, date=at, late=late)
    step = step.tell_each(others, agreed, at)
    for clash in {new.player: new for new in clashes(campaign) if new not in known}.values():
        date = None if campaign.master_plays else clash.at  # C37
        step = step.tell(campaign.master, DatesClash(name=clash.name, date=date))
    return step
