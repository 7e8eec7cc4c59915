"""A battle's scoreboard: read it, follow it and tick it. It takes no model off the map."""

import secrets
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from club.campaigns.engine import commit
from club.campaigns.engine.fixtures import with_fixture
from club.campaigns.engine.step import Step
from club.campaigns.model.arrangements import engagement, one_game
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.dates import fixture_of
from club.campaigns.model.fielded_profiles import Profiles
from club.campaigns.model.scoreboards import Scoreboards, keys_of
from club.campaigns.usecases.armies import fielded_profiles
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.permissions import keeps_score
from club.campaigns.views.scoreboard import ScoreboardView, damage_per_model, scoreboard_view
from club.campaigns.views.secrecy import Viewer, battle_seen, known_campaign
from club.context import Club
from club.tables import Table
from rules.campaign.forces import Id
from rules.campaign.position import Battle
from rules.campaign.scoreboard import (
    LAST_TURN,
    MOST_MODIFIER,
    MOST_VICTORY_POINTS,
    Reading,
    Scoreboard,
    Signature,
    Topic,
)
from rules.campaign.tabletop import Tabletop
from rules.refusals import Missing
from rules.value import Value
from rules.words import N_
from store.live import Watch
from store.records import Change, Once, Replayed

MOST_LINES = 1_000

Counts = Annotated[dict[Id, int], Field(max_length=MOST_LINES)]


class ScoreboardChange(Value):
    """Whole values, never steps. Without `key`, `seen` and `made` it is made here and now."""

    key: Id | None = None
    seen: int | None = Field(default=None, ge=0)  # The revision that was on the screen.
    made: int | None = Field(default=None, ge=0, le=2**53)  # Milliseconds, by the phone's clock.
    turn: int | None = None
    active: Id | None = None
    first: Id | None = None
    points: Counts = {}  # By side.
    modifiers: Counts = {}
    lost: Counts = {}  # By unit: models.
    damage: Counts = {}  # The same count, in hull points or wounds.
    reserve: dict[Id, bool] = Field(default={}, max_length=MOST_LINES)


@dataclass(frozen=True)
class Scorer:
    """One of a battle's players, or its judge, at its scoreboard."""

    visit: Visit
    campaign: Campaign
    viewer: Viewer
    battle: Battle

    def is_at(self, key: str | None) -> bool:
        return key is None or key in keys_of(self.campaign, self.battle)

    async def tabletop(self) -> Tabletop:
        return (await stored(self.visit.club, self.visit.id)).tabletop(self.campaign, self.battle)

    async def profiles(self) -> dict[str, Profiles]:
        sides = engagement(self.campaign, self.battle).sides
        forces = [force for side in sides for force in side.forces]
        return await fielded_profiles.load(self.visit.club, self.campaign, forces)

    async def view(self, profiles: Mapping[str, Profiles] | None = None) -> ScoreboardView:
        tabletop, profiles = await self.tabletop(), profiles or await self.profiles()
        view = scoreboard_view(
            self.campaign, self.viewer, self.battle, tabletop, profiles, self.visit.say
        )
        table = await self.visit.club.store.find(Table, view.table) if view.table else None
        return view if table and not table.closed else view.but(table=None)

    async def save(self, decide: Callable[[Tabletop], Scoreboard], once: Once | None) -> None:
        def change(found: Scoreboards | None) -> Change[Scoreboards, Value]:
            boards = found or Scoreboards(id=self.visit.id)
            board = decide(boards.tabletop(self.campaign, self.battle))
            return Change(boards.saving(self.campaign, self.battle, board), lambda _: Value())

        with suppress(Replayed):
            await self.visit.club.store.upsert(Scoreboards, self.visit.id, change, once)


async def stored(club: Club, id: str) -> Scoreboards:
    return await club.store.find(Scoreboards, id) or Scoreboards(id=id)


async def scorer_at(visit: Visit, id: str) -> Scorer:
    """The first to come gives the scoreboard its key. That is the campaign's only write."""
    campaign, viewer = await visit.open()

    def checked(campaign: Campaign) -> Battle:
        battle = battle_seen(campaign, viewer, id)
        if not keeps_score(campaign, battle, viewer):
            raise Missing(N_("A battle’s scoreboard is for its players and its judge."))
        return battle

    def unnamed(campaign: Campaign) -> list[Battle]:
        game = one_game(campaign, checked(campaign))
        return [each for each in game if not fixture_of(campaign, each).scoreboard]

    def name(step: Step) -> Step:
        for battle in unnamed(step.campaign):
            step = with_fixture(step, battle, scoreboard=secrets.token_hex(8))
        return step

    if unnamed(campaign):
        campaign = await commit.commit(visit.club, visit.id, name, lambda saved: saved)
    return Scorer(visit, campaign, viewer, checked(campaign))


async def look(visit: Visit, id: str) -> ScoreboardView:
    return await (await scorer_at(visit, id)).view()


@contextmanager
def watch(visit: Visit) -> Iterator[Watch]:
    with visit.watch() as either, visit.club.store.watch(Scoreboards, visit.id, either):
        yield either


def follow(visit: Visit, id: str) -> Callable[[], Awaitable[ScoreboardView | None]]:
    """A `look` for a stream. While nothing is new, it gives None."""
    shown: object = None

    async def look_again() -> ScoreboardView | None:
        nonlocal shown
        scorer = await scorer_at(visit, id)
        board = (await stored(visit.club, visit.id)).of(scorer.campaign, scorer.battle)
        last, shown = shown, (board, known_campaign(scorer.campaign, scorer.viewer))
        return None if shown == last else await scorer.view()

    return look_again


async def tick(visit: Visit, id: str, change: ScoreboardChange) -> ScoreboardView:
    """It may have waited on a phone, so what no longer fits is cut down or dropped, not refused."""
    scorer, now = await scorer_at(visit, id), visit.club.now()
    profiles = await scorer.profiles()

    def decide(tabletop: Tabletop) -> Scoreboard:
        board = tabletop.board
        seen = board.revision if change.seen is None else change.seen
        made = int(now.timestamp() * 1000) if change.made is None else change.made
        readings = [*_of_game(change, tabletop), *_of_units(change, tabletop, profiles)]
        return board.ticked(readings, Signature(visit.actor.id, now, seen, made))

    if scorer.is_at(change.key):
        await scorer.save(decide, visit.actor.once and replace(visit.actor.once, keeps_reply=False))
    return await scorer.view(profiles)


def _of_game(change: ScoreboardChange, tabletop: Tabletop) -> Iterator[Reading]:
    active, first = (id if id in tabletop.sides else None for id in (change.active, change.first))
    if change.turn is not None or active:
        turn = tabletop.turn if change.turn is None else _within(change.turn, 0, LAST_TURN)
        first = first or tabletop.first or active
        yield Reading(topic=Topic.TURN, count=turn, active=active, first=first if turn else None)
    for side in tabletop.sides:
        if side in change.points:
            points = _within(change.points[side], 0, MOST_VICTORY_POINTS)
            yield Reading(topic=Topic.POINTS, of=side, count=points)
        if side in change.modifiers:
            modifier = _within(change.modifiers[side], -MOST_MODIFIER, MOST_MODIFIER)
            yield Reading(topic=Topic.MODIFIER, of=side, count=modifier)


def _of_units(
    change: ScoreboardChange, tabletop: Tabletop, profiles: Mapping[str, Profiles]
) -> Iterator[Reading]:
    for id, each in tabletop.combatants.items():
        if id in change.lost or id in change.damage:
            per_model = damage_per_model(each.unit, profiles[id])
            total = max(change.damage.get(id, 0), change.lost.get(id, 0) * per_model)
            lost, damage = divmod(_within(total, 0, each.models * per_model), per_model)
            yield Reading(topic=Topic.LOST, of=id, count=lost, damage=damage)
        if id in change.reserve:
            yield Reading(topic=Topic.RESERVE, of=each.group, count=int(change.reserve[id]))


def _within(count: int, least: int, most: int) -> int:
    return max(least, min(count, most))
