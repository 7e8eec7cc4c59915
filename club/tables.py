"""Tables: a shared log of rolls, made by the server from a committed seed."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import ClassVar

from club import limits, links
from club.context import Actor, Club
from club.dice_log import LOG, Entry, Seat, WithDiceLog, new_seed, seat_of
from club.table_log import TableEntry
from rules.dice import chain
from rules.refusals import Missing
from rules.value import Value
from rules.words import N_, Refusal
from store.records import Change, V

PAGE = 100
MAX_SEATS = 100


class Reserves(Value):
    """One side's units that have yet to arrive (C30)."""

    side: str
    players: tuple[int, ...]
    units: int


class TableBattle(Value):
    """The campaign's battle that a table is made for."""

    path: str
    players: tuple[int, ...]  # The battle is shown to these, and not to the table's guests (C37).
    reserves: tuple[Reserves, ...]
    arrivals: dict[int, dict[int, int]]  # By modifier, then by game turn: the face needed.


class Table(WithDiceLog):
    kind: ClassVar[str] = "table"
    cached = True
    optimistic = True

    name: str
    seats: tuple[Seat, ...]  # In the order of arrival. The first is the host.
    invite: str | None
    used: datetime
    battle: TableBattle | None = None

    def seats_player(self, player: int) -> bool:
        return any(seat.id == player for seat in self.seats)

    def hosted_by(self, player: int) -> bool:
        return bool(self.seats) and self.seats[0].id == player


async def create(club: Club, actor: Actor, name: str, show: Callable[[Table], V]) -> V:
    table = _new(club, actor.new_id(), name, (seat_of(actor),))
    await limits.add_to_index(club, Table, actor.id, table.id)
    return await club.store.create(Change(table, show), actor.once)


async def create_for_battle(
    club: Club, id: str, name: str, seats: Sequence[Seat], battle: TableBattle
) -> Table:
    """Make a battle's table, or bring it up to date and seat whoever is missing."""

    def decide(found: Table | None) -> Change[Table, Table]:
        table = found or _new(club, id, name, ())
        missing = [seat for seat in seats if not table.seats_player(seat.id)]
        return Change(table.but(seats=(*table.seats, *missing), battle=battle), lambda t: t)

    for seat in seats:
        await club.store.indexes.put(Table, seat.id, id)
    return await club.store.upsert(Table, id, decide)


async def mine(club: Club, actor: Actor) -> list[Table]:
    """The last used comes first."""
    seated = [t for t in await club.store.indexed(Table, actor.id) if t.seats_player(actor.id)]
    return sorted(seated, key=lambda table: table.used, reverse=True)


async def load(club: Club, actor: Actor, id: str) -> Table:
    return _seated(await club.store.load(Table, id), actor)


async def join(club: Club, actor: Actor, token: str, show: Callable[[Table], V]) -> V:
    def decide(table: Table) -> Change[Table, V]:
        links.check_token(token, table.invite)
        if table.seats_player(actor.id):
            return Change(table, show)
        if len(table.seats) >= MAX_SEATS:
            raise Refusal("table_full", N_("A table seats at most {limit}."), limit=MAX_SEATS)
        return Change(table.but(seats=(*table.seats, seat_of(actor)), used=club.now()), show)

    id = links.record_id(token)
    found = await club.store.find(Table, id)
    links.check_token(token, found.invite if found else None)
    await limits.add_to_index(club, Table, actor.id, id)
    return await club.store.change(Table, id, decide, actor.once)


async def leave(club: Club, actor: Actor, id: str) -> Value:
    """The player's rolls stay in the log. When the host leaves, the next to have come is host."""

    def decide(table: Table) -> Change[Table, Value]:
        seats = tuple(seat for seat in _seated(table, actor).seats if seat.id != actor.id)
        return Change(table.but(seats=seats), lambda _: Value())

    return await club.store.change(Table, id, decide, actor.once)


async def set_invite(
    club: Club, actor: Actor, id: str, token: str | None, show: Callable[[Table], V]
) -> V:
    """The old link stops working. Those who came by it keep their seats."""

    def decide(table: Table) -> Change[Table, V]:
        if not _seated(table, actor).hosted_by(actor.id):
            raise Missing(N_("Only the table's host can change its link."))
        return Change(table.but(invite=token), show)

    return await club.store.change(Table, id, decide, actor.once)


async def close(club: Club, actor: Actor, id: str, show: Callable[[Table], V]) -> V:
    """Ends the rolling and publishes the seed. Closing again changes nothing."""

    def decide(table: Table) -> Change[Table, V]:
        if not _seated(table, actor).hosted_by(actor.id):
            raise Missing(N_("Only the table's host can close it."))
        if table.closed:
            return Change(table, show)
        closed, players = table.but(closed=club.now()), [seat.id for seat in table.seats]
        notices = closed.seal_notices(players, table.name, f"/tables/{id}", actor.language)
        return Change(closed, show, notices)

    return await club.store.change(Table, id, decide, actor.once)


async def roll_at(
    club: Club, actor: Actor, id: str, typed: str, nonce: str, show: Callable[[Entry], V]
) -> V:
    def decide(table: Table) -> Change[Table, V]:
        after, entry = _seated(table, actor).roll(seat_of(actor), typed, nonce, club.now())
        return Change(after.but(used=entry.at), lambda _: show(entry), logs=[(LOG, entry)])

    return await club.store.change(Table, id, decide, actor.once)


async def page(club: Club, actor: Actor, id: str, before: int | None = None) -> list[TableEntry]:
    """The latest rolls, or the latest before the one with that number. Oldest first."""
    table = await load(club, actor, id)
    stop = table.count if before is None else min(table.count, before - 1)
    return await club.store.log(table, LOG, TableEntry, max(0, stop - PAGE), stop)


async def since(club: Club, actor: Actor, id: str, after: int) -> tuple[Table, list[TableEntry]]:
    """The table, and the first page of the rolls past number `after`."""
    table = await load(club, actor, id)
    if after >= table.count:
        return table, []
    return table, await club.store.log(
        table, LOG, TableEntry, after, min(table.count, after + PAGE)
    )


def _new(club: Club, id: str, name: str, seats: tuple[Seat, ...]) -> Table:
    seed = new_seed()
    return Table(
        id=id,
        name=name,
        seats=seats,
        invite=links.new_token(id),
        seed=seed,
        last_hash=chain.commitment(seed),
        used=club.now(),
    )


def _seated(table: Table, actor: Actor) -> Table:
    table.check_seated(actor.id)
    return table
