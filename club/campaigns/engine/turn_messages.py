"""A published turn is one message to each player, and one digest to the group (C4)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from club.campaigns.engine import briefs
from club.campaigns.engine.step import Step
from club.campaigns.model.announced import NamedSide
from club.campaigns.model.briefs import Brief, BriefSide
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.dates import fixture_of
from club.campaigns.model.names import Names
from club.campaigns.model.notices.base import ForceAt
from club.campaigns.model.notices.own_week import OwnBattle, OwnWeek
from club.campaigns.model.notices.published import (
    FactionTally,
    MapAfterTurn,
    TurnDigest,
    TurnReport,
)
from club.campaigns.model.reports import Report
from club.campaigns.model.war import PlayedTurn
from club.campaigns.text import events
from club.campaigns.text.reports import report_for
from club.campaigns.views.announced import announced_battles
from club.context import Say
from rules.campaign.brief import Part
from rules.campaign.events import Event, Kind
from rules.campaign.knowledge import Known
from rules.campaign.position import Battle
from rules.grouping import grouped
from rules.photos import Photos


@dataclass(frozen=True)
class Published:
    campaign: Campaign  # Already in the week after `turn`.
    turn: PlayedTurn
    news: str | None  # The master's own, in place of the drafted news.
    reports: Mapping[str, str]  # The master's own, by faction.
    photos: Photos  # Of the news.

    @property
    def number(self) -> int:
        return self.turn.before.turn

    @property
    def public(self) -> Known:
        return events.public_part(self.turn)

    def map(self, faction: str | None) -> MapAfterTurn:
        entry = self.campaign.on_map.played.get(self.number)
        return MapAfterTurn(
            campaign=self.campaign.id, turn=self.number, faction=faction, entry=entry
        )


def send(step: Step, published: Published, say: Say) -> Step:
    """A brief waits in the inbox, and behind the turn message's button."""
    campaign = step.campaign
    fights = briefs.of_fighters(campaign, campaign.on_map.position.battles)
    step = briefs.keep_new_briefs(step, fights, published.turn.before.battles)
    own = grouped(fights, lambda fight: fight.player)
    players = grouped(campaign.people, campaign.faction_of)
    for faction, ids in players.items():
        if faction:
            weeks = {id: _own_week(campaign, id, own.get(id, ())) for id in ids}
            step = _tell_faction(step, _turn_report(published, faction), weeks)
    onlookers = [*players.get(None, ()), *campaign.group_chats]
    return step.tell_each(onlookers, _digest(published, say)) if onlookers else step


def _tell_faction(step: Step, report: TurnReport, weeks: Mapping[int, OwnWeek]) -> Step:
    """The faction's report is written out once, and each player's part is added to it."""
    told = (
        each.but(facts=each.facts | {"own": weeks[each.chat].model_dump(mode="json")})
        for each in report.addressed(step.campaign, weeks, step.now)
    )
    return replace(step, notices=(*step.notices, *told))


def _turn_report(published: Published, faction: str) -> TurnReport:
    campaign, turn = published.campaign, published.turn
    report, news = report_for(campaign, turn, faction, published.reports), published.public.events
    if faction not in published.reports:
        report = _with_results(report, campaign, turn, faction)
        news = tuple(event for event in news if faction not in (event.faction, *event.others))
    return TurnReport(
        turn=published.number,
        report=report,
        text=published.reports.get(faction),
        deadline=campaign.week.deadline,
        news=published.news or "",
        public=_report(campaign, news) if published.news is None else None,
        photos=published.photos,
        map=published.map(faction),
    )


def _with_results(report: Report, campaign: Campaign, turn: PlayedTurn, faction: str) -> Report:
    """Until now, only those who fought have heard of a result in chat."""
    settled = [
        event.but(seen=(), text="")
        for event in turn.prelude
        if event.kind is Kind.SETTLED and event.faction == faction
    ]
    places = _report(campaign, settled).names.places | report.names.places
    return report.but(events=(*settled, *report.events), names=report.names.but(places=places))


def _own_week(campaign: Campaign, player: int, fights: Sequence[briefs.Fight]) -> OwnWeek:
    return OwnWeek(
        forces=tuple(force.id for force in campaign.forces_of(player)),
        unordered=ForceAt.each_of(campaign.unordered(player)),
        battles=tuple(_own_battle(campaign, player, each.battle, each.brief) for each in fights),
    )


def _own_battle(campaign: Campaign, player: int, battle: Battle, brief: Brief) -> OwnBattle:
    faction = campaign.faction_in(battle, player)
    ours = next(side for side in brief.sides if faction in side.factions)
    enemies = [side for side in brief.sides if side is not ours]
    parts = {unit.part for force in ours.forces for unit in force.units}
    return OwnBattle(
        id=battle.id,
        hexes=brief.hexes,
        enemies=tuple(map(_named, enemies)),
        defends=bool(ours.defends),
        assassination=brief.assassination,
        points=ours.points,
        enemy_points=sum(side.points for side in enemies),
        over_limit=ours.points > ours.limit or Part.REINFORCES in parts,
        mission=bool(brief.missions or brief.secrets),
        date=fixture_of(campaign, battle).date,
        result_owed=faction in campaign.on_map.progress(battle).awaited,
    )


def _named(side: BriefSide) -> NamedSide:
    players = dict.fromkeys(name for force in side.forces for name in force.players)
    return NamedSide(factions=side.factions, players=tuple(players))


def _digest(published: Published, say: Say) -> TurnDigest:
    campaign, news, public = published.campaign, published.news, published.public
    battles = announced_battles(campaign) if campaign.public_battles else ()
    results = campaign.on_map.announced_results if campaign.public_battles else ()
    report = _report(campaign, public.events if news is None else ())
    hexes = [*report.names.places, *(each.at for each in (*battles, *results))]
    quoted = news and events.standings(public, campaign, say) in news
    return TurnDigest(
        turn=published.number,
        deadline=campaign.week.deadline,
        map=published.map(None),
        news=news,
        photos=published.photos,
        public=report.but(names=Names.of(campaign).only(hexes)),
        standings=() if quoted else _standings(campaign, public),
        battles=battles,
        results=results,
    )


def _standings(campaign: Campaign, public: Known) -> tuple[FactionTally, ...]:
    names = Names.of(campaign).factions
    return tuple(
        FactionTally(
            name=names.get(faction, faction),
            places=len(places),
            points=sum(place.points for place in places),
        )
        for faction, places in events.holdings(public).items()
    )


def _report(campaign: Campaign, told: Sequence[Event]) -> Report:
    return Report(names=Names.of(campaign).only(event.at for event in told), events=tuple(told))
