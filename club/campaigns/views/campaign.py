"""The one place that says what a viewer may know of a campaign (C37).

A view is built from allowed fields only, and holds nothing that moves when another player acts.
"""

from collections.abc import Set
from datetime import datetime
from typing import Literal

from club.campaigns.model.campaign import Campaign, Faction, Member
from club.campaigns.model.named_set import NamedSet
from club.campaigns.model.schedule import Schedule
from club.campaigns.model.seats import is_seat
from club.campaigns.model.tallies import Holding, holdings, ranks
from club.campaigns.model.vacancies import Vacancy, vacancies
from club.campaigns.model.war import Stage
from club.campaigns.model.week import Paper, Post, Sheet, Week
from club.campaigns.views.questions import QuestionView, waiting
from club.campaigns.views.secrecy import (
    master_knows_all,
    master_knows_battles_of,
    past_sheets,
    sheet_for_master,
)
from club.reminder_settings import QuietHours
from rules.value import Value, memoised


class PlayerView(Value):
    id: int
    name: str
    faction: str | None
    seat: bool = False  # Made by name, and played by the master until it is claimed.


class MyWeek(Value):
    faction: str | None
    owes: tuple[Paper, ...]
    has_battle: bool
    sheet: Sheet
    asks_for: str | None = None  # A faction, until the master answers.
    locked: bool = False  # They have seen the others' secrets, and their move cannot change.
    forces: int = 0  # On the map, under this player's command,
    orderable: int = 0  # those of them that no battle holds,
    ordered: int = 0  # and how many of these have their order.
    ready: bool | None = None  # For the week to close early, if the master allows that.


class DeskRow(PlayerView):
    owes: tuple[Paper, ...]
    has_battle: bool  # In this week or, once it has closed, in the coming one.
    reachable: bool
    sheet: Sheet
    invite: str | None = None  # A seat's own.


class GroupView(Value):
    title: str
    topic: int | None
    reachable: bool


class Desk(Value):
    rows: list[DeskRow]
    applicants: list[PlayerView]
    group: GroupView | None
    approve_joins: bool
    faction_requests: list[PlayerView] = []  # Each with the faction that they ask for.
    vacancies: list[Vacancy] = []
    questions: list[QuestionView] = []  # Those that wait for an answer.
    sealed: bool = False  # The master plays too, and has not opened the all-seeing view.
    paper_moves: bool = False  # Someone has handed one in while the clock stands.


class Standing(Value):
    rank: int  # Factions that hold as much share one.
    faction: str
    name: str
    places: int
    points: int


class CampaignView(Value):
    id: str
    name: str
    role: Literal["master", "player", "applicant"]
    master_name: str
    schedule: Schedule
    remind_before: tuple[int, ...]
    quiet_hours: QuietHours | None
    public_battles: bool = False  # Whether the digest says who fights, and who won.
    week: int
    first_week: int = 1
    first_turn: int | None = None  # The week in which play on the map began.
    deadline: datetime
    closed: bool
    overdue: bool = False  # The deadline has passed, and the close waits for Telegram.
    waiting: bool = False  # The clock stands until play on the map begins.
    coming_deadline: datetime
    paused_until: datetime | None
    factions: tuple[Faction, ...]
    ended_at: datetime | None = None
    standings: list[Standing] = []  # Once it has ended.
    players: list[PlayerView] = []
    deputy: int | None = None
    latest_news: Post | None = None
    catalogue_set: NamedSet | None = None
    stage: Stage | None = None  # Of the map, if it has one.
    me: MyWeek | None = None  # For a player, and for a master who plays.
    invite: str | None = None
    desk: Desk | None = None


class PastWeek(Value):
    number: int
    deadline: datetime
    sheets: list[Sheet]


def view(campaign: Campaign, viewer: int, now: datetime, unreachable: Set[int]) -> CampaignView:
    seen = CampaignView(
        id=campaign.id,
        name=campaign.name,
        role="applicant",
        master_name=campaign.master_name,
        schedule=campaign.schedule,
        remind_before=campaign.remind_before,
        quiet_hours=campaign.quiet_hours,
        public_battles=campaign.public_battles,
        week=campaign.week.number,
        first_week=campaign.first_week,
        first_turn=campaign.first_turn,
        deadline=campaign.coming_deadline(now) if campaign.waiting else campaign.week.deadline,
        closed=campaign.week.closed,
        overdue=campaign.week.overdue,
        waiting=campaign.waiting,
        coming_deadline=campaign.coming_deadline(now),
        paused_until=campaign.paused_until,
        factions=campaign.factions,
        ended_at=campaign.ended_at,
    )
    if viewer in campaign.members:
        seen = seen.but(role="player", me=_my_week(campaign, viewer))
    if viewer == campaign.master:
        seen = seen.but(role="master", invite=campaign.invite, desk=_desk(campaign, unreachable))
    if seen.role == "applicant":
        return seen
    return seen.but(
        players=players_of(campaign),
        deputy=campaign.deputy,
        standings=final_standings(campaign) if campaign.ended_at else [],
        latest_news=campaign.latest_news,
        catalogue_set=campaign.catalogue_set,
        stage=campaign.war.stage if campaign.war else None,
    )


@memoised
def players_of(campaign: Campaign) -> list[PlayerView]:
    return [_player(member) for member in campaign.members.values()]


def final_standings(campaign: Campaign) -> list[Standing]:
    """Flags on places are public (C37), and so are these."""
    if not campaign.begun:
        return []
    counted = holdings(campaign.on_map.position)
    held = {faction.id: counted.get(faction.id, Holding()) for faction in campaign.factions}
    return [
        Standing(
            rank=rank,
            faction=id,
            name=campaign.faction(id).name,
            places=held[id].places,
            points=held[id].upkeep,
        )
        for id, rank in ranks(held).items()
    ]


def past_week(campaign: Campaign, week: Week, viewer: int) -> PastWeek:
    sheets = past_sheets(campaign, week, viewer)
    return PastWeek(number=week.number, deadline=week.deadline, sheets=sheets)


def _player(member: Member) -> PlayerView:
    return PlayerView(
        id=member.id, name=member.name, faction=member.faction, seat=is_seat(member.id)
    )


def _has_battle(campaign: Campaign, player: int) -> bool:
    week = campaign.week
    if campaign.playing:
        return bool(campaign.battles_of(player))
    return player in (week.will_fight if week.closed else week.fought)


def _my_week(campaign: Campaign, player: int) -> MyWeek:
    orderable = len(campaign.orderable(player))
    return MyWeek(
        faction=campaign.member(player).faction,
        owes=() if campaign.week.late else campaign.owed_by(player),
        has_battle=_has_battle(campaign, player),
        sheet=campaign.sheet(player),
        asks_for=campaign.member(player).asks_for,
        locked=campaign.is_locked(player),
        forces=len(campaign.forces_of(player)),
        orderable=orderable,
        ready=campaign.is_ready(player),
        ordered=orderable - len(campaign.unordered(player)),
    )


def _desk(campaign: Campaign, unreachable: Set[int]) -> Desk:
    group = campaign.group
    return Desk(
        rows=[_row(campaign, member, unreachable) for member in campaign.members.values()],
        applicants=[_player(applicant) for applicant in campaign.applicants.values()],
        group=GroupView(
            title=group.title, topic=group.topic, reachable=group.chat not in unreachable
        )
        if group
        else None,
        approve_joins=campaign.approve_joins,
        faction_requests=[
            _player(member.but(faction=member.asks_for))
            for member in campaign.members.values()
            if member.asks_for
        ],
        vacancies=vacancies(campaign),
        questions=waiting(campaign, campaign.master),
        sealed=not master_knows_all(campaign),
        paper_moves=campaign.waiting and any(each.move for each in campaign.week.sheets.values()),
    )


def _row(campaign: Campaign, member: Member, unreachable: Set[int]) -> DeskRow:
    secret = not master_knows_battles_of(campaign, member.id)
    return DeskRow(
        **dict(_player(member)),
        owes=tuple(p for p in campaign.owed_by(member.id) if not (secret and p == "results")),
        has_battle=not secret and _has_battle(campaign, member.id),
        reachable=member.id not in unreachable,
        sheet=sheet_for_master(campaign, member.id),
        invite=campaign.seat_links[member.id].token if is_seat(member.id) else None,
    )
