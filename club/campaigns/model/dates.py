"""When a battle is fought: its agreed date, clashes, and dates to suggest."""

from datetime import UTC, datetime, time, timedelta
from itertools import combinations
from zoneinfo import ZoneInfo

from club.campaigns.model.arrangements import one_game
from club.campaigns.model.battles import fighters, players_for, sides_in
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.fixture import Fixture, Proposal
from club.campaigns.model.seats import is_seat
from rules.campaign.position import Battle, Side
from rules.value import Value


def fixture_of(campaign: Campaign, battle: Battle) -> Fixture:
    return campaign.on_map.fixtures.get(battle.id, Fixture())


def dated(campaign: Campaign) -> list[tuple[Battle, datetime]]:
    """The battles that have an agreed date and no report yet."""
    battles = campaign.on_map.position.battles if campaign.playing else ()
    unfought = [battle for battle in battles if battle.id not in campaign.on_map.claims]
    return [(battle, at) for battle in unfought if (at := fixture_of(campaign, battle).date)]


def zone_of(campaign: Campaign, person: int) -> str:
    member = campaign.members.get(person)
    return (member.habits.time_zone if member else None) or campaign.schedule.time_zone


GAME_LENGTH = timedelta(hours=3)
SATURDAY = 5
NOON, AFTERNOON, EVENING = time(12), time(16), time(19)


class Clash(Value):
    """Only `player` and `name` may be shown to a master who plays (C37)."""

    player: int
    name: str
    battles: tuple[str, str]
    at: datetime


def clashes(campaign: Campaign) -> list[Clash]:
    """Who is due at two tables at once."""
    coming = [each for each in dated(campaign) if each[1] + GAME_LENGTH > campaign.handled_until]
    return [
        Clash(player=id, name=campaign.person(id).name, battles=(a.id, b.id), at=min(a_at, b_at))
        for (a, a_at), (b, b_at) in combinations(coming, 2)
        if abs(a_at - b_at) < GAME_LENGTH and b not in one_game(campaign, a)
        for id in fighters(campaign, a)
        if id in fighters(campaign, b)
    ]


def picks(campaign: Campaign, person: int, now: datetime) -> list[datetime]:
    """The coming Saturday, then the week's other days, on their own clock. None is too late."""
    zone = ZoneInfo(zone_of(campaign, person))
    days = [now.astimezone(zone).date() + timedelta(days=n) for n in range(8)]
    saturdays = [
        datetime.combine(day, at, zone)
        for day in days
        if day.weekday() == SATURDAY
        for at in (NOON, AFTERNOON)
    ]
    others = [
        datetime.combine(day, EVENING if day.weekday() < SATURDAY else NOON, zone)
        for day in days[:7]
        if day.weekday() != SATURDAY
    ]
    found = [at for at in saturdays if at > now][:2] + [at for at in others if at > now]
    return [at.astimezone(UTC) for at in found if not is_late(campaign, at, now)]


def is_late(campaign: Campaign, at: datetime, now: datetime) -> bool:
    """C5: whether a game then would end after results are due, and so lock its forces a turn."""
    return at + GAME_LENGTH > campaign.coming_deadline(now)


def awaited(campaign: Campaign, battle: Battle, proposal: Proposal) -> list[Side]:
    """The sides that have yet to answer. One with no player, or only seats, has no say."""
    return [
        side
        for side in sides_in(campaign, battle)
        if set(side).isdisjoint(proposal.accepted)
        and any(not is_seat(player.id) for player in players_for(campaign, battle, side))
    ]
