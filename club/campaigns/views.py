"""The one place that says what a viewer may know of a campaign (C37).

A view is built from allowed fields only, and holds nothing that moves when another player acts.
"""

from collections.abc import Set
from datetime import datetime
from typing import Literal

from club.campaigns.campaign import Campaign, Faction, Member, Paper, Post, Sheet, Week
from club.campaigns.schedule import Schedule
from club.campaigns.war.state import Stage
from club.habits import QuietHours
from rules.value import Value


class PlayerView(Value):
    id: int
    name: str
    faction: str | None


class MyWeek(Value):
    faction: str | None
    owes: tuple[Paper, ...]
    has_battle: bool
    sheet: Sheet
    forces: int = 0  # On the map, under this player's command,
    orderable: int = 0  # those of them that no battle holds,
    ordered: int = 0  # and how many of these have their order.


class DeskRow(PlayerView):
    owes: tuple[Paper, ...]
    has_battle: bool  # In this week or, once it has closed, in the coming one.
    reachable: bool
    sheet: Sheet  # Until the deadline it holds the answers only.


class GroupView(Value):
    title: str
    topic: int | None
    reachable: bool


class Desk(Value):
    rows: list[DeskRow]
    applicants: list[PlayerView]
    group: GroupView | None
    approve_joins: bool


class CampaignView(Value):
    id: str
    name: str
    role: Literal["master", "player", "applicant"]
    master_name: str
    schedule: Schedule
    remind_before: tuple[int, ...]
    quiet_hours: QuietHours | None
    week: int
    deadline: datetime
    closed: bool
    coming_deadline: datetime
    paused_until: datetime | None
    factions: tuple[Faction, ...]
    players: list[PlayerView] = []
    latest_news: Post | None = None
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
        week=campaign.week.number,
        deadline=campaign.week.deadline,
        closed=campaign.week.closed,
        coming_deadline=campaign.coming_deadline(now),
        paused_until=campaign.paused_until,
        factions=campaign.factions,
    )
    if viewer in campaign.members:
        seen = seen.but(role="player", me=_my_week(campaign, viewer))
    if viewer == campaign.master:
        seen = seen.but(role="master", invite=campaign.invite, desk=_desk(campaign, unreachable))
    if seen.role == "applicant":
        return seen
    return seen.but(
        players=players_of(campaign),
        latest_news=campaign.latest_news,
        stage=campaign.war.stage if campaign.war else None,
    )


def players_of(campaign: Campaign) -> list[PlayerView]:
    return [_player(member) for member in campaign.members.values()]


def past_week(campaign: Campaign, week: Week, viewer: int) -> PastWeek:
    sheets = [sheet for owner, sheet in week.sheets.items() if viewer in (owner, campaign.master)]
    return PastWeek(number=week.number, deadline=week.deadline, sheets=sheets)


def _player(member: Member) -> PlayerView:
    return PlayerView(id=member.id, name=member.name, faction=member.faction)


def _has_battle(campaign: Campaign, player: int) -> bool:
    week = campaign.week
    if campaign.playing:
        return bool(campaign.battles_of(player))
    return player in (week.will_fight if week.closed else week.fought)


def _my_week(campaign: Campaign, player: int) -> MyWeek:
    orderable = len(campaign.orderable(player))
    return MyWeek(
        faction=campaign.member(player).faction,
        owes=() if campaign.week.closed else campaign.owed_by(player),
        has_battle=_has_battle(campaign, player),
        sheet=campaign.sheet(player),
        forces=len(campaign.forces_of(player)),
        orderable=orderable,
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
    )


def _row(campaign: Campaign, member: Member, unreachable: Set[int]) -> DeskRow:
    sheet = campaign.sheet(member.id)
    secret = campaign.sealed and member.id != campaign.master  # C37: who is in a battle.
    return DeskRow(
        **dict(_player(member)),
        owes=tuple(p for p in campaign.owed_by(member.id) if not (secret and p == "results")),
        has_battle=not secret and _has_battle(campaign, member.id),
        reachable=member.id not in unreachable,
        sheet=sheet if campaign.week.closed else Sheet(name=sheet.name, answers=sheet.answers),
    )
