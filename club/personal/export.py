"""All that is one person's, with no secret of anyone else's, not even one that a master may see."""

from base64 import b64encode
from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from club import fairness, favourites, inbox, links, players, signin
from club.armlists import KeptArmlist
from club.campaigns.engine import logs
from club.campaigns.model import claimed_seats
from club.campaigns.model.campaign import Campaign, SetAside
from club.campaigns.model.questions import Question
from club.campaigns.model.war import Levy, PlayedTurn
from club.campaigns.model.week import Post, Sheet
from club.campaigns.usecases.battles import scoreboard
from club.campaigns.usecases.photos import storage
from club.catalogues import sets
from club.catalogues.views import CatalogueSetView, set_view
from club.context import Actor, Club
from club.dice_log import Entry, WithDiceLog
from club.lists import C, Kept
from club.matches.match import Match
from club.matches.playing import LoggedMove, moves
from club.notice_kinds import NOTICES
from club.notices import Notice
from club.personal.owned import HeldList, records_of
from club.rosters import KeptRoster
from club.tables import Table
from rules.campaign.forces import Force
from rules.campaign.orders import Order
from rules.campaign.position import Position
from rules.campaign.scoreboard import Tick
from rules.campaign.unit_orders import UnitOrder, ordered_units
from rules.mechs import Armlist
from rules.refusals import Missing
from rules.rosters.roster import Roster
from store.notices import StoredNotice

EXPORT = "export"
LINK_LIFETIME = timedelta(minutes=10)


@dataclass(frozen=True)
class OwnTable:
    id: str
    name: str
    rolls: AsyncIterator[Entry]


@dataclass(frozen=True)
class OwnMatch:
    id: str
    players: list[str]
    armlists: list[Armlist]
    moves: list[LoggedMove]
    rolls: AsyncIterator[Entry]


@dataclass(frozen=True)
class OwnPhoto:
    id: str
    jpeg: str  # In Base64.


@dataclass(frozen=True)
class OwnCampaign:
    id: str
    name: str
    master: bool
    faction: str | None
    asks_for: str | None  # A faction, until the master answers.
    sheets: dict[int, Sheet]  # By week.
    set_aside: list[SetAside]
    levy: Levy | None
    forces: list[Force]
    orders: dict[int, list[Order]]  # By turn.
    unit_orders: list[UnitOrder]  # For the coming turn.
    ticks: list[Tick]  # On scoreboards.
    news: AsyncIterator[Post] | list[Post]
    house_rules: list[str]
    questions: list[Question]  # Those that they asked.
    photos: AsyncIterator[OwnPhoto]  # Those they sent, and those of the answers to them.


@dataclass(frozen=True, kw_only=True)
class OwnData:
    """Its iterators read their logs as the file is written, so it can be written only once."""

    format: Literal["adjutant-player"] = "adjutant-player"
    version: int = 1
    made: datetime
    id: int
    name: str
    settings: players.Settings
    favourites: list[str]
    armlists: AsyncIterator[Armlist]
    deleted_armlists: AsyncIterator[Armlist]
    rosters: AsyncIterator[Roster]
    deleted_rosters: AsyncIterator[Roster]
    catalogue_sets: list[CatalogueSetView]  # Without the files, which are their authors'.
    tables: AsyncIterator[OwnTable]
    matches: AsyncIterator[OwnMatch]
    campaigns: AsyncIterator[OwnCampaign]
    inbox: list[StoredNotice]


async def link_token(club: Club, actor: Actor) -> str:
    """For an outside browser, since Telegram's own cannot save a file."""
    return await club.store.tickets.issue(EXPORT, signin.holder_of(actor), LINK_LIFETIME)


async def owner_of_link(club: Club, token: str) -> Actor:
    if holder := await club.store.tickets.read(EXPORT, token, signin.TokenOwner):
        return Actor(holder.id, holder.name, holder.language)
    raise Missing(links.DEAD_LINK)


async def gather(club: Club, actor: Actor) -> OwnData:
    held, player = await records_of(club, actor.id), await players.find(club, actor.id)
    tables = (await _table(club, table, actor.id) for table in held.tables)
    campaigns = (await _campaign(club, campaign, actor.id) for campaign in held.campaigns)
    posted = await club.store.mailboxes.everything(actor.id)
    return OwnData(
        made=club.now(),
        id=actor.id,
        name=actor.name,
        settings=player.settings if player else players.Settings(),
        favourites=[each.expression for each in (await favourites.mine(club, actor)).favourites],
        armlists=_contents(club, KeptArmlist, held.armlists, deleted=False),
        deleted_armlists=_contents(club, KeptArmlist, held.armlists, deleted=True),
        rosters=_contents(club, KeptRoster, held.rosters, deleted=False),
        deleted_rosters=_contents(club, KeptRoster, held.rosters, deleted=True),
        catalogue_sets=[set_view(kept, actor.id) for kept in await sets.owned_by(club, actor.id)],
        tables=(table async for table in tables if table),
        matches=(await _match(club, m, actor.id) for m in held.matches if actor.id in m.players),
        campaigns=(campaign async for campaign in campaigns if campaign),
        inbox=[
            inbox.as_read_by(player, each.notice)
            for each in posted
            if NOTICES.get(each.notice.kind, Notice).exported
        ],
    )


async def _contents(
    club: Club, kind: type[Kept[C]], lists: Sequence[HeldList], *, deleted: bool
) -> AsyncIterator[C]:
    for held in lists:
        if held.deleted == deleted and (kept := await club.store.find(kind, held.id)):
            yield kept.content


def _rolls(club: Club, record: WithDiceLog, person: int) -> AsyncIterator[Entry]:
    return (entry async for entry in fairness.rolls(club, record) if entry.player.id == person)


async def _table(club: Club, table: Table, person: int) -> OwnTable | None:
    if not table.seats_player(person) and await anext(_rolls(club, table, person), None) is None:
        return None
    return OwnTable(id=table.id, name=table.name, rolls=_rolls(club, table, person))


async def _match(club: Club, match: Match, person: int) -> OwnMatch:
    own = [match.sides[number].armlist for number in match.owned_by(person)]
    return OwnMatch(
        id=match.id,
        players=[side.player.name for side in match.sides],
        armlists=[armlist for armlist in own if armlist],
        moves=[move for move in await moves(club, match) if move.by.id == person],
        rolls=_rolls(club, match, person),
    )


async def _campaign(club: Club, campaign: Campaign, person: int) -> OwnCampaign | None:
    sheets = await _sheets(club, campaign, person)
    set_aside = [each for each in campaign.set_aside if each.player == person]
    questions = [each for each in campaign.questions if each.player == person]
    photos = (await storage.listed(club, campaign.id)).sent_by(person)
    photos += (id for sheet in sheets.values() for answer in sheet.answers for id in answer.photos)
    photos += (id for question in questions for post in question.posts for id in post.photos)
    if not (sheets or set_aside or questions or photos or campaign.concerns(person)):
        return None
    faction, master = campaign.faction_of(person), campaign.master == person
    forces = _own_forces(campaign.war.position, person, faction) if campaign.war else []
    asked = campaign.members[person].asks_for if person in campaign.members else None
    for_units = campaign.war.unit_orders.values() if campaign.war else ()
    return OwnCampaign(
        id=campaign.id,
        name=campaign.name,
        master=master,
        faction=campaign.faction(faction).name if faction else None,
        asks_for=campaign.faction(asked).name if asked else None,
        sheets=sheets,
        set_aside=set_aside,
        levy=campaign.war.levies.get(person) if campaign.war else None,
        forces=forces,
        orders=await _orders(club, campaign, person),
        ticks=await _ticks(club, campaign, person),
        unit_orders=[order for _, _, order in ordered_units(forces, for_units)],
        news=logs.each_post(club, campaign) if master else [],
        house_rules=[rule.text for rule in campaign.house_rules] if master else [],
        questions=questions,
        photos=_photos(club, campaign, dict.fromkeys(photos)),
    )


async def _photos(club: Club, campaign: Campaign, ids: Iterable[str]) -> AsyncIterator[OwnPhoto]:
    for id in ids:
        if jpeg := await storage.jpeg(club, campaign.id, id):
            yield OwnPhoto(id, b64encode(jpeg).decode())


async def _ticks(club: Club, campaign: Campaign, person: int) -> list[Tick]:
    boards = (await scoreboard.stored(club, campaign.id)).by_key.values()
    return list(dict.fromkeys(tick for board in boards for tick in board.ticks_by(person)))


async def _sheets(club: Club, campaign: Campaign, person: int) -> dict[int, Sheet]:
    past = logs.each_week(club, campaign)
    sheets = {week.number: week.sheets.get(person) async for week in past}
    sheets[campaign.week.number] = campaign.week.sheets.get(person)
    return {number: sheet for number in sorted(sheets) if (sheet := sheets[number])}


async def _orders(club: Club, campaign: Campaign, person: int) -> dict[int, list[Order]]:
    if (war := campaign.war) is None:
        return {}
    given = {}

    def note(position: Position, orders: Iterable[Order]) -> None:
        own = {force.id for force in _own_forces(position, person, campaign.faction_of(person))}
        given[position.turn] = [order for order in orders if order.force in own]

    for place in war.played.values():
        [turn] = await club.store.log(campaign, "turns", PlayedTurn, place, place + 1)
        note(claimed_seats.in_position(turn.before, claimed_seats.claimants(campaign)), turn.orders)
    note(war.position, war.orders.values())
    return {turn: orders for turn, orders in given.items() if orders}


def _own_forces(position: Position, person: int, faction: str | None) -> list[Force]:
    """Those left behind in a faction still bear the player's id, and are its secret now."""
    return [
        force for force in position.forces if (force.player, force.faction) == (person, faction)
    ]
