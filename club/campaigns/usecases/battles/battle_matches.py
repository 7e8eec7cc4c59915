"""A battle fought as a Mech Battalion match.

They are two records. The campaign names the match before it is made, and a match that has ended
keeps its alarm set until the campaign has heard, so a crash between the commits loses nothing.
"""

from collections.abc import Sequence

from club.campaigns.engine import commit, journal, settling
from club.campaigns.engine.fixtures import with_fixture
from club.campaigns.engine.step import Step
from club.campaigns.model.battles import fighters, judge_of, players_for, sides_in
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.dates import fixture_of
from club.campaigns.model.fixture import Champion, Skirmish
from club.campaigns.model.notices.battles import SkirmishOff, SkirmishSet
from club.campaigns.model.seats import is_seat
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import judges
from club.campaigns.views.secrecy import Viewer, battle_seen
from club.context import Club
from club.matches import seating
from club.matches.match import Match, MatchBattle
from rules.campaign.position import Battle
from rules.campaign.results import Result
from rules.refusals import Conflict, Missing
from rules.words import N_, Refusal
from store.records import Change


async def order(visit: Visit, id: str, players: Sequence[int]) -> MapView:
    """`players` has one of each side. A side with only one player need not be named."""
    match = visit.actor.new_id()

    def decide(step: Step, viewer: Viewer) -> Step:
        campaign, battle = step.campaign, _judged_by(step.campaign, viewer, id)
        if fixture_of(campaign, battle).skirmish:
            raise Conflict("match_set", N_("This battle already has its match."))
        champions = _champions(campaign, battle, players)
        step = with_fixture(step, battle, skirmish=Skirmish(match=match, champions=champions))
        step = journal.note(step, visit.actor.name, N_("Had a battle fought as a mech match."))
        names = tuple(champion.player.name for champion in champions)
        notice = SkirmishSet(battle=battle.id, hex=battle.at, names=names)
        return step.tell_each(fighters(campaign, battle), notice)

    seen = await visit.change_map(decide)
    campaign, viewer = await visit.open()
    await reconcile(visit.club, campaign, battle_seen(campaign, viewer, id))
    return seen


async def call_off(visit: Visit, id: str) -> MapView:
    """The battle goes back to the table. The match may go on, and decides nothing."""

    def decide(step: Step, viewer: Viewer) -> Step:
        battle = _judged_by(step.campaign, viewer, id)
        if not fixture_of(step.campaign, battle).skirmish:
            return step
        step = journal.note(step, visit.actor.name, N_("Called off a battle’s mech match."))
        return _without_match(step, battle, fighters(step.campaign, battle))

    return await visit.change_map(decide)


async def reconcile(club: Club, campaign: Campaign, battle: Battle) -> None:
    """Make the battle's match if it is missing, and take its result if that is waiting."""
    if skirmish := fixture_of(campaign, battle).skirmish:
        seats = [champion.player for champion in skirmish.champions]
        stake = MatchBattle(campaign=campaign.id, battle=battle.id)
        match = await seating.create_for_battle(club, skirmish.match, seats, stake)
        if match.ended and not skirmish.reported:  # A rollback forgets what was heard.
            await _tell(club, campaign.id, match)


async def hand_over(club: Club, id: str) -> None:
    """Tell the campaign how its match ended. Telling it again changes nothing."""
    match = await club.store.find(Match, id)
    if not (match and match.stake and match.wake_at()):
        return
    await _tell(club, match.stake.campaign, match)
    heard = match.stake.but(heard=True)
    await club.store.change(Match, id, lambda now: Change(now.but(stake=heard), lambda m: m))


async def _tell(club: Club, id: str, match: Match) -> None:
    campaign = await club.store.find(Campaign, id)
    if campaign and campaign.playing:
        await commit.commit(club, id, lambda step: _hear(step, match), lambda saved: saved)


def _hear(step: Step, match: Match) -> Step:
    campaign = step.campaign
    for battle in campaign.on_map.position.battles if campaign.playing else ():
        skirmish = fixture_of(campaign, battle).skirmish
        if not skirmish or skirmish.match != match.id or skirmish.reported:
            continue
        if not (match.game and match.game.position.outcome):
            told = sorted({*fighters(campaign, battle), judge_of(campaign, battle)})
            return _without_match(step, battle, told)
        winner = match.game.position.outcome.winner
        faction = None if winner is None else skirmish.champions[winner].faction
        winners = next((side for side in sides_in(campaign, battle) if faction in side), ())
        if faction and not winners:  # The winner's forces have since been taken out of it.
            return _without_match(step, battle, fighters(campaign, battle))
        step = with_fixture(step, battle, skirmish=skirmish.but(reported=True))
        return settling.report(step, battle, None, Result(winners=winners))
    return step


def _without_match(step: Step, battle: Battle, told: Sequence[int]) -> Step:
    step = with_fixture(step, battle, skirmish=None)
    return step.tell_each(told, SkirmishOff(battle=battle.id, hex=battle.at))


def _judged_by(campaign: Campaign, viewer: Viewer, id: str) -> Battle:
    battle = battle_seen(campaign, viewer, id)
    if not (campaign.playing and judges(campaign, battle, viewer)):
        raise Missing
    return battle


def _champions(campaign: Campaign, battle: Battle, named: Sequence[int]) -> tuple[Champion, ...]:
    sides = sides_in(campaign, battle)
    if len(sides) != 2:
        raise Refusal("not_two_sides", N_("Only a battle of two sides can be a match."))
    champions = []
    for side in sides:
        players = players_for(campaign, battle, side)
        chosen = [seat for seat in players if seat.id in named] or players
        if len(chosen) != 1 or not set(named) <= set(fighters(campaign, battle)):
            raise Refusal("no_champion", N_("Choose one player of each side for the match."))
        if is_seat(chosen[0].id):
            message = N_("A match is played by people, and nobody has claimed the seat of {name}.")
            raise Refusal("no_champion", message, name=chosen[0].name)
        faction = campaign.faction_in(battle, chosen[0].id)
        champions.append(Champion(player=chosen[0], faction=faction))
    return tuple(champions)
