"""Getting to a match: the challenge, its link, spectators and the rematch."""

import hashlib
from collections.abc import Callable, Sequence
from datetime import datetime

from club import limits, links
from club.context import Actor, Club
from club.dice_log import Seat, new_seed, seat_of
from club.matches.match import Group, Match, Side, Stake, Terms
from club.matches.preparing import rolled_off
from rules.dice import chain
from rules.names import Name
from rules.refusals import Conflict, Missing
from rules.value import Value
from rules.words import N_, Refusal
from store.notices import NOBODY
from store.records import Change, V

MAX_SPECTATORS = 100


class Challenge(Terms):
    guest: Name | None = None  # With a name, even an empty one, this phone runs both sides.


async def challenge(
    club: Club,
    actor: Actor,
    asked: Challenge,
    show: Callable[[Match], V],
    group: Group | None = None,
) -> V:
    seats = [seat_of(actor)]
    if asked.guest is not None:
        seats.append(Seat(id=actor.id, name=asked.guest))
    terms = Terms.model_validate(dict(asked))
    match = _new(club, actor.new_id(), terms, tuple(Side(player=seat) for seat in seats), group)
    await limits.shelve(club, Match, actor.id, match.id)
    return await club.store.create(rolled_off(match, actor, club.now(), show), actor.once)


async def appoint(club: Club, id: str, seats: Sequence[Seat], stake: Stake) -> Match:
    """A match that decides a campaign's battle. Asking again finds the same one."""

    def begin(found: Match | None) -> Change[Match, Match]:
        if found:
            return Change(found, lambda match: match)
        sides = tuple(Side(player=seat) for seat in seats)
        match = _new(club, id, Terms(), sides, None).but(stake=stake)
        return rolled_off(match, Actor(seats[0].id, seats[0].name), club.now(), lambda m: m)

    for seat in seats:
        await club.store.shelves.put(Match, seat.id, id)
    return await club.store.upsert(Match, id, begin)


async def mine(club: Club, actor: Actor) -> list[Match]:
    """The last played comes first."""
    seated = [m for m in await club.store.shelved(Match, actor.id) if m.seats_player(actor.id)]
    return sorted(seated, key=lambda match: match.used, reverse=True)


async def load(club: Club, actor: Actor, id: str) -> Match:
    match = await club.store.load(Match, id)
    match.check_seated(actor.id)
    return match


async def by_invite(club: Club, token: str) -> Match:
    match = await club.store.find(Match, links.record_id(token))
    if match is None:
        raise Missing(links.DEAD_LINK)
    links.check_token(token, match.invite)
    return match


async def join(
    club: Club, actor: Actor, token: str, show: Callable[[Match], V], *, play: bool
) -> V:
    """Take the free side, which agrees to the terms, or else watch."""

    def decide(match: Match) -> Change[Match, V]:
        links.check_token(token, match.invite)
        seat, now = seat_of(actor), club.now()
        others = tuple(each for each in match.spectators if each.id != actor.id)
        if actor.id in match.players:
            return Change(match, show)
        if not play:
            if len(others) >= MAX_SPECTATORS:
                message = N_("A match seats at most {limit} spectators.")
                raise Refusal("match_full", message, limit=MAX_SPECTATORS)
            return Change(match.but(spectators=(*others, seat)), show)
        if len(match.sides) > 1:
            raise Conflict("challenge_taken", N_("This challenge is taken, but you can watch."))
        match = match.but(sides=(*match.sides, Side(player=seat)), spectators=others, used=now)
        return rolled_off(match, actor, now, show, match.tell_opponent(seat, "match_accepted", now))

    id = (await by_invite(club, token)).id
    await limits.shelve(club, Match, actor.id, id)
    return await club.store.change(Match, id, decide, actor.once)


async def leave(club: Club, actor: Actor, id: str) -> Value:
    """Before the lists are revealed the challenger calls it off, and the opponent steps back."""

    def decide(match: Match) -> Change[Match, Value]:
        match.check_seated(actor.id)
        if actor.id not in match.players:
            after = match.but(spectators=tuple(s for s in match.spectators if s.id != actor.id))
        else:
            match.check_not_begun()
            if match.stake or actor.id == match.sides[0].player.id:  # No stranger takes a stake.
                after = match.but(withdrawn=True, invite=None)
            else:
                after = match.but(sides=(match.sides[0].but(lent=False),), roll_off=())
        return Change(after, lambda _: Value())

    return await club.store.change(Match, id, decide, actor.once)


async def arrange(
    club: Club, actor: Actor, id: str, edit: Callable[[Match], Match], show: Callable[[Match], V]
) -> V:
    """For what either player may change at any time: the link, the group, lending a side."""

    def decide(match: Match) -> Change[Match, V]:
        match.check_player(actor.id)
        return Change(edit(match), show)

    return await club.store.change(Match, id, decide, actor.once)


async def rematch(club: Club, actor: Actor, id: str) -> Match:
    """Both players get the same one, whoever asks first. It makes the old result final."""
    old = await load(club, actor, id)
    old.check_player(actor.id)
    old.check_over()
    if NOBODY in old.players:
        raise Conflict("opponent_gone", N_("Your opponent has deleted their data."))
    new_id, now = hashlib.sha256(f"rematch {id}".encode()).hexdigest()[:16], club.now()

    def begin(found: Match | None) -> Change[Match, Match]:
        if found and not found.withdrawn:
            found.check_seated(actor.id)
            return Change(found, lambda match: match)
        sides = tuple(Side(player=side.player) for side in old.sides)
        match = _new(club, new_id, old.terms.but(first=None), sides, old.group)
        if found:  # Its dice log is kept, so the chain must go on.
            match = match.but(seed=found.seed, last_hash=found.last_hash, count=found.count)
        told = match.tell_opponent(seat_of(actor), "match_rematch", now)
        return rolled_off(match, actor, now, lambda match: match, told)

    await limits.shelve(club, Match, actor.id, new_id)
    for player in old.players - {actor.id}:
        await club.store.shelves.put(Match, player, new_id)
    new = await club.store.upsert(Match, new_id, begin)
    await club.store.change(
        Match, id, lambda match: _closed(match.but(rematch=new_id), actor, now, lambda m: m)
    )
    return new


async def close(club: Club, actor: Actor, id: str, show: Callable[[Match], V]) -> V:
    return await club.store.change(
        Match, id, lambda match: _closed(match, actor, club.now(), show), actor.once
    )


def _closed(
    match: Match, actor: Actor, now: datetime, show: Callable[[Match], V]
) -> Change[Match, V]:
    """The seed is published, so nothing may be undone and rolled again."""
    match.check_player(actor.id)
    match.check_over()
    if match.closed:
        return Change(match, show)
    match = match.but(closed=now, steps=())
    title = " — ".join(side.player.name for side in match.sides)
    path = f"/matches/{match.id}"
    return Change(match, show, match.seal_notices(match.players, title, path, actor.language))


def _new(club: Club, id: str, terms: Terms, sides: tuple[Side, ...], group: Group | None) -> Match:
    seed = new_seed()
    return Match(
        id=id,
        terms=terms,
        sides=sides,
        invite=links.new_token(id),
        group=group,
        used=club.now(),
        seed=seed,
        last_hash=chain.commitment(seed),
    )
