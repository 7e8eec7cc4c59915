"""A battle's own dice table, with its reserve rolls ready (C30)."""

from club import tables
from club.campaigns.engine import commit
from club.campaigns.engine.fixtures import with_fixture
from club.campaigns.engine.step import Step
from club.campaigns.model.arrangements import one_game
from club.campaigns.model.battles import fighters, judge_of
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.dates import fixture_of
from club.campaigns.model.seats import is_seat
from club.campaigns.text.briefs import brief_of, title_of
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.permissions import arranged_by
from club.campaigns.views.scoreboard import arrivals
from club.dice_log import Seat, seat_of
from club.tables import Reserves, Table, TableBattle
from rules.campaign.position import Battle
from rules.value import Value


class OpenedTable(Value):
    id: str


async def open_table(visit: Visit, id: str) -> OpenedTable:
    """The campaign names the table before it is laid, so all who tap at once get the same one.

    A table that has been closed gives way to a new one.
    """
    club, actor = visit.club, visit.actor
    campaign, viewer = await visit.open()
    named = fixture_of(campaign, arranged_by(campaign, viewer, id)).table
    found = await club.store.find(Table, named) if named else None
    spent = named if found and found.closed else None

    def name_table(step: Step) -> Step:
        battle = arranged_by(step.campaign, viewer, id)
        table = fixture_of(step.campaign, battle).table
        table = actor.new_id() if table in (None, spent) else table
        for each in one_game(step.campaign, battle):
            step = with_fixture(step, each, table=table)
        return step

    campaign = await commit.commit(club, visit.id, name_table, lambda saved: saved)
    battle = arranged_by(campaign, viewer, id)
    people = [player for player in _players(campaign, battle) if not is_seat(player)]
    seats = {p: Seat(id=p, name=campaign.person(p).name) for p in people}
    seats.setdefault(actor.id, seat_of(actor))
    opened = OpenedTable(id=fixture_of(campaign, battle).table)
    title = title_of(campaign, battle, club.voice(campaign.language))
    await tables.create_for_battle(
        club, opened.id, title, list(seats.values()), _occasion(campaign, battle)
    )
    return opened


def _players(campaign: Campaign, battle: Battle) -> list[int]:
    return sorted({id for each in one_game(campaign, battle) for id in fighters(campaign, each)})


def _occasion(campaign: Campaign, battle: Battle) -> TableBattle:
    players = _players(campaign, battle)
    reserves = [
        Reserves(
            side=side.name,
            players=tuple(id for id in players if campaign.faction_in(battle, id) in side.factions),
            units=side.reserves,
        )
        for side in brief_of(campaign, battle).sides
        if side.reserves
    ]
    return TableBattle(
        path=f"{campaign.path}/battles/{battle.id}",
        players=(*players, judge_of(campaign, battle)),
        reserves=tuple(reserves),
        arrivals=arrivals(campaign),
    )
