"""Every role does anything in any order, through the use cases. See `promises` for what holds."""

import asyncio
import os
import secrets
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from datetime import timedelta
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from club import lists
from club.campaigns.engine import commit
from club.campaigns.model.campaign import Campaign, Faction, Member
from club.campaigns.model.seats import is_seat
from club.campaigns.usecases import story
from club.campaigns.usecases.battles import results
from club.campaigns.usecases.map import missions
from club.campaigns.usecases.moves import (
    alliances,
    hand_ins,
    orders,
    paths,
    regrouping,
    unit_orders,
)
from club.campaigns.usecases.people import factions, membership
from club.campaigns.usecases.turns import agenda, deadline, draft, rollback
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import view
from club.campaigns.views.map import map_view
from club.campaigns.views.secrecy import ALL, master_knows_all, viewer_of
from club.context import Actor, in_english
from club.rosters import KeptRoster
from rules.campaign.between_turns import reconcile
from rules.campaign.forces import Force, UnitSource
from rules.campaign.results import Result
from rules.rosters.roster import Roster
from rules.words import Refusal
from tests.fair_play.promises import Consent, Secrecy, Story, secret
from tests.harness.seats import add_seat
from tests.harness.war import rewrite, unit

MASTER, RED, BLUE, DEPUTY, TEAMMATE, NEWCOMER, STRANGER = PEOPLE = range(1, 8)
SIDES = {RED: "red", BLUE: "blue", DEPUTY: "green", TEAMMATE: "red"}
FACTIONS = ("red", "blue", "green", "gold")
DISTRICT = "0202"  # Red's.
POSTS = {
    "red": ("0303", "0203", "0304", DISTRICT),
    "blue": ("0303", "0403", "0203"),
    "green": ("0303", "0304", "0204"),
    "gold": ("0304", "0302", "0403"),
}
ACTIONS = (None, "espionage", "counter_espionage", "assassination", "seize")
OUTCOMES = {"refitted", "disbanded", "mission"}  # Kinds of event that the seeded games reach.
GAMES = int(os.environ.get("FUZZ_EXAMPLES", 0)) // 50
MOST_SEEDED_GAMES, STEPS = 20, 60

chance = st.integers(0, 2**32).map(Random)


def army(faction, player):
    """Two forces in the open, and a spy. Red has one more, where it can be refitted."""
    return [
        Force(
            id=f"{faction}{n}",
            name=f"Force {n}",
            faction=faction,
            player=player,
            at=at,
            units=[
                unit(id, name=secret("unit", faction, id), role=role, models=3, spy=n == 2)
                for role in ("hq", "troops")
                if (id := f"{faction}{n}{role}")
            ],
        )
        for n, at in enumerate(POSTS[faction])
    ]


def map_of(campaign, person):
    return map_view(campaign, viewer_of(campaign, person), in_english)


class Game:
    """One campaign. A move takes a `Random` for its choices, and is made by anyone at times.

    A secret move returns whose secret it is.
    """

    def __init__(self, season, done):
        self.season, self.club, self.id, self.done = season, season.club, season.id, done
        self.steps = 0
        self.consent, self.story, self.kept, self.read = Consent(), Story(), {}, Counter()

    async def begin(self, master_plays, unannounced):
        sides = SIDES | ({MASTER: "gold"} if master_plays else {})
        players = {faction: person for person, faction in reversed(sides.items())}
        forces = [force for each in FACTIONS for force in army(each, players.get(each))]

        def furnished(campaign):
            war = campaign.on_map
            for person, faction in sides.items():
                campaign = campaign.with_member(Member(id=person, name=faction, faction=faction))
            gold = Faction(id="gold", name="Gold", colour="#d99a0b")
            return campaign.but(deputy=DEPUTY, factions=(*campaign.factions, gold)).with_war(
                position=reconcile(war.position.but(forces=tuple(forces))).after,
                rules=war.rules.but(unannounced_alliances=unannounced),
            )

        await rewrite(self.season, furnished)
        self.seat = await add_seat(self.season, "Seat", "blue")
        self.secrecy, self.campaign = Secrecy(sides), await self.season.stored()

    async def play(self, move, luck):
        before, self.ruled, self.steps = self.campaign, {}, self.steps + 1
        keeper = None
        with suppress(Refusal):
            keeper = await getattr(self, move)(luck)
            self.done[move] += 1
        self.campaign = await self.club.store.load(Campaign, self.id)
        if self.campaign.week.number >= before.week.number:  # A rollback is the master's word.
            self.consent.check(before, self.campaign, self.club.now(), self.ruled)
        if self.campaign.version == before.version:
            return
        for person, faction in SIDES.items():
            if keeper not in (None, faction) and faction == before.faction_of(person):
                assert map_of(before, person) == map_of(self.campaign, person), f"{move} shows"
        self.secrecy.learn(self.campaign)
        for person in PEOPLE:
            self.secrecy.check(self.campaign, person, await self._all_shown_to(person, luck))

    async def _all_shown_to(self, person, luck):
        campaign, visit = self.campaign, self.visit(person)
        posted = await self.club.store.mailboxes.everything(person)
        shown, self.read[person] = posted[self.read[person] :], len(posted)
        shown.append(view(campaign, person, self.club.now(), set()))
        with suppress(Refusal):
            shown.append(map_of(campaign, person))
            if person == MASTER:
                shown.append(await agenda.agenda(visit))
            if campaign.on_map.played and luck.random() < 0.3:
                shown.append(await self._chapter(person, luck.choice(list(campaign.on_map.played))))
            if battles := campaign.on_map.position.battles:
                shown.append(await results.read(visit, luck.choice(battles).id))
        return " ".join(each.model_dump_json() for each in shown)

    async def _chapter(self, person, turn):
        chapter = await story.chapter(self.visit(person), turn)
        self.story.check((person, self.campaign.faction_of(person)), chapter)
        return chapter

    def actor(self, person):
        return Actor(person, f"Person {person}", "en")

    def visit(self, person, eyes=None):
        return Visit(self.club, self.actor(person), self.id, eyes)

    def judge(self, person):
        """With all that the master may see now."""
        all_seeing = person == MASTER and master_knows_all(self.campaign)
        return self.visit(person, ALL if all_seeing else None)

    def someone(self, luck, likely):
        chosen = luck.choice(likely if likely and luck.random() < 0.85 else PEOPLE)
        return MASTER if is_seat(chosen) else chosen

    def words(self, person, luck):
        id = f"w{self.campaign.week.number}_{luck.getrandbits(24)}"
        faction = self.campaign.faction_of(person)
        return secret("words", faction, id) if faction else ""

    def a_force(self, luck):
        force = luck.choice(self.campaign.on_map.position.forces)
        return force, self.someone(luck, self.campaign.commanders(force))

    def a_battle(self, luck):
        position = self.campaign.on_map.position
        if not position.battles:
            raise Refusal("no_battle", "There is no battle.")
        reported = [each for each in position.battles if each.id in self.campaign.on_map.claims]
        battle = luck.choice([*position.battles, *reported * 2])
        forces = position.fighters(battle)
        fighters = [player for force in forces for player in self.campaign.commanders(force)]
        return battle, forces, self.someone(luck, fighters)

    def a_result(self, luck, forces):
        winner = luck.choice(forces).faction
        lost = {
            each.id: luck.randint(0, each.alive - (force.faction == winner))
            for force in forces
            for each in force.units
        }
        return Result(winners=[winner], lost=lost)

    def an_answer(self, battle):
        claim = self.campaign.on_map.claims.get(battle.id)
        return results.AnswerRequest(stamp=claim.stamp if claim else "")

    async def order(self, luck):
        force, person = self.a_force(luck)
        routes = (await paths.reach_of(self.visit(person), force.id)).routes
        path = luck.choice([(), *(route.path for route in routes.values())])
        text = secret("words", force.faction, f"w{self.campaign.week.number}_order")
        written = orders.OrderRequest(path=path, action=luck.choice(ACTIONS), text=text)
        await orders.give(self.visit(person), force.id, written)
        self.secrecy.check_order(self.campaign, person)

    async def tail(self, luck):
        force, person = self.a_force(luck)
        target = luck.choice([each for each in FACTIONS if each != force.faction])
        written = orders.OrderRequest(action="tail", target=target)
        await orders.give(self.visit(person), force.id, written)
        self.secrecy.check_order(self.campaign, person)
        return force.faction

    async def disband(self, luck):
        force, person = self.a_force(luck)
        leaving = luck.choice(force.units)
        await unit_orders.disband(self.visit(person), leaving.id, None)
        return self._unit_ordered(person, force, leaving, None)

    async def refit(self, luck):
        forces = self.campaign.on_map.position.forces
        force = luck.choice([each for each in forces if each.at == DISTRICT] or forces)
        person, old = self.someone(luck, [RED]), luck.choice(force.units)
        visit, points = self.visit(person), luck.choice([50, 150, 200, 900])
        listed = old.model_dump(include={"id", "name", "role", "type", "models", "spy"})
        roster = Roster(name="Army", units=[listed | {"points": points}])
        kept = await lists.create(self.club, visit.actor, KeptRoster, roster, lambda kept: kept)
        source = UnitSource(roster=kept.id, unit=kept.content.units[0].id)
        await unit_orders.match(visit, old.id, source)
        await unit_orders.refit(visit, old.id, unit_orders.RefitRequest())
        self._unit_ordered(person, force, old, points)  # An ally may see the match.

    def _unit_ordered(self, person, force, ordered, points):
        assert person == MASTER or self.campaign.faction_of(person) == force.faction
        self.secrecy.check_order(self.campaign, person)
        self.consent.ordered[ordered.id] = points
        return force.faction

    async def hide_a_mission(self, luck):
        person, id = self.someone(luck, [MASTER]), self.steps
        garrison = missions.GarrisonRequest(
            player=luck.choice([None, BLUE, DEPUTY]),
            typed=[{"name": secret("unit", "garrison", id), "models": 3}],
        )
        at, name = self.a_force(luck)[0].at, secret("mission", "garrison", id)
        mission = missions.SpecialMissionRequest(at=at, name=name, hidden=True, garrison=garrison)
        await missions.save(self.judge(person), mission, new=True)
        assert person == MASTER
        return "garrison"

    async def write_to_the_master(self, luck):
        person = luck.choice(PEOPLE)
        move = hand_ins.MoveRequest(text=self.words(person, luck))
        await hand_ins.hand_in(Visit(self.club, self.actor(person), self.id), "move", move)
        self.secrecy.check_order(self.campaign, person)

    async def split(self, luck):
        force, person = self.a_force(luck)
        part = regrouping.SplitRequest(name="Part", units={force.units[0].id})
        await regrouping.split(self.visit(person), force.id, part)

    async def report(self, luck):
        battle, forces, person = self.a_battle(luck)
        claim = self.campaign.on_map.claims.get(battle.id)
        result = self.a_result(luck, forces)
        if claim and luck.random() < 0.4:
            result = claim.result.but(notes=str(luck.random()))
        await results.report(self.visit(person), battle.id, results.ReportRequest(**dict(result)))
        faction = self.campaign.faction_in(battle, person)
        self.consent.reported(battle.id, faction, result, self.club.now())

    async def confirm(self, luck):
        battle, _, person = self.a_battle(luck)
        await results.confirm(self.visit(person), battle.id, self.an_answer(battle))
        self.consent.confirmed(battle.id, self.campaign.faction_in(battle, person))

    async def dispute(self, luck):
        battle, _, person = self.a_battle(luck)
        await results.dispute(self.visit(person), battle.id, self.an_answer(battle))
        self.consent.disputed(battle.id, self.campaign.faction_in(battle, person))

    async def rule_on_a_battle(self, luck):
        battle, forces, _ = self.a_battle(luck)
        judge, result = self.someone(luck, [MASTER, DEPUTY]), self.a_result(luck, forces)
        visit = self.judge(judge)
        ways = (await results.preview(visit, battle.id, result, ruling=True)).retreats
        picks = {way.force: way.options[0] for way in ways if way.options}
        await results.rule_on(visit, battle.id, result.but(retreats=picks))
        assert judge in (MASTER, DEPUTY)
        self.ruled = result.lost

    async def ally(self, luck):
        one, other = luck.sample([MASTER, RED, BLUE, DEPUTY], 2)
        for by, to in (one, other), (other, one):
            await alliances.propose(self.visit(by), self.campaign.faction_of(to) or "gold", None)

    async def end_an_alliance(self, luck):
        if not self.campaign.on_map.position.alliances:
            await self.ally(luck)
        campaign = await self.season.stored()
        factions = [faction for pair in campaign.on_map.position.alliances for faction in pair]
        allied = [player for faction in factions for player in campaign.players(faction)]
        await alliances.end_alliance(self.visit(self.someone(luck, allied)), None)

    async def join(self, luck):
        if self.steps % 2:
            await self._claim_the_seat(self.someone(luck, [NEWCOMER]))
            return
        await membership.join(self.club, self.actor(NEWCOMER), self.campaign.invite)
        faction = luck.choice(FACTIONS)
        await factions.enlist(Visit(self.club, self.actor(NEWCOMER), self.id), NEWCOMER, faction)

    async def _claim_the_seat(self, person):
        await membership.join(self.club, self.actor(person), self.seat["invite"])
        sides = self.secrecy.admitted[person]
        assert not sides or "blue" in sides, "a link has shown a second side"
        sides.add("blue")

    async def admit(self, luck):
        person, faction = self.someone(luck, [MASTER]), luck.choice(FACTIONS)
        if luck.random() < 0.6:
            await membership.approve(Visit(self.club, self.actor(person), self.id), NEWCOMER)
        else:
            await factions.enlist(Visit(self.club, self.actor(person), self.id), NEWCOMER, faction)
        if person == MASTER and (given := (await self.season.stored()).faction_of(NEWCOMER)):
            self.secrecy.admitted[NEWCOMER].add(given)

    async def leave(self, luck):
        await membership.leave(
            Visit(self.club, self.actor(luck.choice([TEAMMATE, NEWCOMER])), self.id)
        )

    async def unseal(self, luck):
        person = self.someone(luck, [MASTER])
        await self.visit(person).unseal(None)
        seen = await self.visit(person, ALL).look()
        self.secrecy.check(self.campaign, person, seen.model_dump_json())

    async def wait(self, luck):
        await self.season.until(self.club.now() + timedelta(hours=luck.choice([2, 23, 25, 60])))

    async def extend(self, luck):
        actor = self.actor(self.someone(luck, [MASTER]))
        await deadline.extend(Visit(self.club, actor, self.id), deadline.ExtendRequest())

    async def close(self, luck):
        meant = draft.WeekRequest(week=self.campaign.week.number)
        await draft.close_early(self.visit(self.someone(luck, [MASTER])), meant)

    async def publish(self, luck):
        week = self.campaign.week
        if not week.closed:
            await self.close(luck)
            return
        self.kept[week.number] = deepcopy(self.consent)
        await draft.publish(self.visit(MASTER), draft.PublishRequest(week=week.number))
        self.campaign = await commit.wake(self.club, self.id)
        for person in (RED, BLUE, DEPUTY):
            await self._chapter(person, week.number)
        self.done.update(["turn", *OUTCOMES.intersection(e.kind for e in self.campaign.war.events)])

    async def roll_back(self, luck):
        turn = self.campaign.week.number - 1
        visit = self.visit(self.someone(luck, [MASTER]))
        await rollback.roll_back(visit, rollback.RollbackRequest(turn=turn))
        self.consent = self.kept[turn]
        self.story.forget(turn)


# Those that carry the game on are listed more often.
MOVES = (
    *("order", "report", "confirm", "publish") * 3,
    *("write_to_the_master", "split", "dispute", "rule_on_a_battle", "ally", "end_an_alliance"),
    *("tail", "disband", "refit", "hide_a_mission"),
    *("join", "admit", "leave", "unseal", "wait", "extend", "close", "roll_back"),
)


@pytest.fixture
def new_game(new_war, club, clock, monkeypatch):
    start = clock.now

    async def begin(done, **terms):
        ids, clock.now = Random(0), start
        monkeypatch.setattr(secrets, "token_hex", lambda size=32: ids.randbytes(size).hex())
        await club.store.redis.flushall()
        game = Game(await new_war(), done)
        await game.begin(**terms)
        return game

    return begin


async def test_nobody_is_cheated_whatever_anyone_does(new_game):
    """Plain seeds: Hypothesis draws on the source's constants, so any edit would change them."""
    done = Counter()
    for seed in range(MOST_SEEDED_GAMES):
        game = await new_game(done, master_plays=bool(seed & 1), unannounced=bool(seed & 2))
        for step in range(STEPS):
            luck = Random(f"{seed} {step}")
            await game.play(luck.choice(MOVES), luck)
        if seed >= 3 and done.keys() >= {*MOVES, *OUTCOMES}:
            break
    assert done.keys() - OUTCOMES == {*MOVES, "turn"}, "some moves were never allowed"
    assert done.keys() >= OUTCOMES, "some orders never took effect"


@pytest.mark.skipif(not GAMES, reason="FUZZ_EXAMPLES asks for it")
async def test_nobody_is_cheated_in_fresh_games(new_game):
    loop = asyncio.get_running_loop()

    def run(coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, loop).result()

    class Club(RuleBasedStateMachine):
        @initialize(master_plays=st.booleans(), unannounced=st.booleans())
        def begin(self, **terms):
            self.game = run(new_game(Counter(), **terms))

        @rule(luck=chance)
        def play(self, luck):
            luck.seed(f"{luck.random()} {self.game.steps}")  # Hypothesis likes to repeat a value.
            run(self.game.play(luck.choice(MOVES), luck))

    options = settings(
        max_examples=GAMES,
        stateful_step_count=50,
        phases=[Phase.generate, Phase.shrink],
        suppress_health_check=list(HealthCheck),
    )
    await asyncio.to_thread(run_state_machine_as_test, Club, settings=options)
