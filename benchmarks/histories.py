"""A long history, made cheaply: one turn is resolved, and logged again under each week's number.

Every force moves back before each turn, so more changes from week to week than in real play.
"""

from collections.abc import Iterator
from datetime import datetime

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.checkpoints import Checkpoint
from club.campaigns.model.draft import draft_turn
from club.campaigns.model.tallies import Tally, holdings
from club.campaigns.model.week import HandIn, Post, Sheet
from rules.campaign.orders import Order
from rules.value import Value
from store import formats
from store.records import Change
from store.store import Store

MOVE = "Идём к мосту, разведка впереди, обоз держится у реки. " * 4


async def add_weeks(store: Store, id: str, weeks: int, now: datetime) -> None:
    """To a stored campaign that is in its first week."""
    campaign = await store.load(Campaign, id)
    for name, entry in entries(campaign, weeks, now):
        await store.redis.rpush(store.keys(Campaign.kind, id, "log", name), formats.encode(entry))
    later = Change(after_weeks(campaign, weeks), lambda saved: saved.week)
    await store.upsert(Campaign, id, lambda _: later)


def entries(campaign: Campaign, weeks: int, now: datetime) -> Iterator[tuple[str, Value]]:
    """What that many published weeks log, each entry with its log's name."""
    campaign = _with_orders(campaign)
    turn, move = draft_turn(campaign), HandIn(text=MOVE, version=1, saved_at=now)
    sheets = {id: Sheet(name=player.name, move=move) for id, player in campaign.members.items()}
    held = holdings(turn.before)
    for number in range(1, weeks + 1):
        then = after_weeks(campaign, number - 1).with_week(sheets=sheets, closed=True)
        yield "checkpoints", Checkpoint(**{f: getattr(then, f) for f in Checkpoint.model_fields})
        yield "turns", turn.but(before=then.on_map.position, after=turn.after.but(turn=number + 1))
        yield "tallies", Tally(entry=number - 1, published=now, holdings=held)
        yield "weeks", then.week
        yield "news", Post(text=MOVE, at=now, week=number + 1)


def after_weeks(campaign: Campaign, weeks: int) -> Campaign:
    """The campaign as it stands once those weeks are logged."""
    played = {number + 1: number for number in range(weeks)}
    campaign = campaign.with_position(turn=weeks + 1).with_week(number=weeks + 1)
    return campaign.with_war(played=played, logged=weeks)


def _with_orders(campaign: Campaign) -> Campaign:
    """Every force that can step to an open hex is ordered there."""
    board, orders = campaign.on_map.position.board, {}
    for force in campaign.on_map.position.forces:
        if near := [hex for hex in board.around(force.at) if not board.is_barrier(hex)]:
            orders[force.id] = Order(force=force.id, path=(near[0],))
    return campaign.with_war(orders=orders)
