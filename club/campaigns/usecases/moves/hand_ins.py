"""This week's move and Saturday's results (C2). Whatever is saved counts."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Annotated, Any

from pydantic import Field

from club.campaigns.engine.commit import require
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.names import Names
from club.campaigns.model.week import HandIn as HandIn
from club.campaigns.model.week import Paper as Paper
from club.campaigns.model.week_checks import VERSIONS_A_WEEK, missed
from club.campaigns.text.receipts import ForceReceipt, receipts
from club.campaigns.usecases.moves import orders
from club.campaigns.usecases.photos.sending import attaching
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView
from club.campaigns.views.permissions import LOCKED
from club.context import Actor, Club, Say
from club.fields import Text
from rules.photos import Photos
from rules.refusals import Conflict
from rules.value import Value
from rules.words import N_, Refusal
from store.pulse import CLOCK_SKEW

SUPERSEDED = N_("Your message reached me late, and what you saved in the app since then stands.")


class HandInRequest(Value):
    """`week` and `version` say what the writer started from. Without them it simply replaces."""

    text: Text = ""
    week: int | None = None
    version: int | None = None


class ResultsRequest(HandInRequest):
    text: Text = Field()
    photos: Photos | None = None  # Without it, those already saved stay.


class MoveRequest(HandInRequest):
    orders: Annotated[list[Any], Field(max_length=2000)] = []


class SavedHandIn(Value):
    text: str
    week: int
    version: int
    saved_at: datetime | None
    photos: Photos = ()


class Receipt(HandIn):
    campaign: str
    paper: Paper
    week: int
    deadline: datetime
    owes: tuple[Paper, ...]
    forces: list[ForceReceipt] = []  # On a map: what each of the player's forces will do.


def check_week_is_open(campaign: CampaignView, week: int) -> None:
    """Before someone is asked to write for it."""
    if campaign.closed or week != campaign.week:
        raise missed(week, campaign.week)


async def read(visit: Visit, paper: Paper) -> SavedHandIn:
    campaign = await visit.club.store.load(Campaign, visit.id)
    require(campaign, visit.actor, "player")
    return _draft(campaign, visit.actor, paper)


async def hand_in(visit: Visit, paper: Paper, draft: HandInRequest) -> Receipt:
    photos = draft.photos if isinstance(draft, ResultsRequest) else None

    def decide(step: Step) -> Step:
        check_open(step, visit.actor, paper, draft.week)
        saved = _draft(step.campaign, visit.actor, paper)
        if draft.version not in (None, saved.version):
            raise Conflict("stale_version", N_("This was changed on another device."))
        if saved.saved_at and saved.saved_at <= step.now and _sent_before(step, saved.saved_at):
            raise Conflict("stale_version", SUPERSEDED)
        if isinstance(draft, MoveRequest):
            step = step.to(
                _with_orders(
                    step.campaign, visit.actor, draft, visit.club.voice(visit.actor.language)
                )
            )
        keeps_note = step.campaign.playing and "text" not in draft.model_fields_set
        text = saved.text if keeps_note else draft.text
        attached = saved.photos if photos is None else photos
        return _save(step, visit.actor, paper, text, saved.version + 1, attached)

    before = () if photos is None else (await read(visit, paper)).photos
    async with attaching(visit, photos or (), before):
        return await visit.commit(decide, receipt_for(visit.club, visit.actor, paper))


async def hold(visit: Visit, week: int | None) -> Receipt:
    """The forces hold (C3). A move or an order already given stays, and the receipt shows it."""

    def decide(step: Step) -> Step:
        check_open(step, visit.actor, "move", week)
        step = step.to(orders.held(step.campaign, step.campaign.unordered(visit.actor.id)))
        move = _draft(step.campaign, visit.actor, "move")
        return step if move.saved_at else _save(step, visit.actor, "move", "", move.version + 1)

    return await visit.commit(decide, receipt_for(visit.club, visit.actor, "move"))


async def receipt(visit: Visit) -> Receipt:
    """Of a move that has been handed in."""
    campaign, _ = await visit.open()
    require(campaign, visit.actor, "player")
    if campaign.sheet(visit.actor.id).move is None:  # A new week has begun since.
        raise missed(campaign.week.number - 1, campaign.week.number)
    return receipt_for(visit.club, visit.actor, "move")(campaign)


def add_to_note(step: Step, actor: Actor, texts: Sequence[str]) -> Step:
    """What the week's note already holds is not added again."""
    saved = _draft(step.campaign, actor, "move")
    new = [text for text in texts if f"\n{text}\n" not in f"\n{saved.text}\n"]
    if saved.saved_at and not new:
        return step
    note = HandInRequest(text="\n".join([saved.text, *new]).strip())
    return _save(step, actor, "move", note.text, saved.version + 1)


def _with_orders(campaign: Campaign, actor: Actor, move: MoveRequest, say: Say) -> Campaign:
    """On a map, text alone is a note to the master, and an empty move has the rest hold."""
    if not campaign.playing:
        if move.orders and campaign.war:
            raise Conflict("not_playing", N_("Orders are given while the campaign is in play."))
        if move.orders:
            raise Refusal("no_map", N_("This campaign’s map is on paper: write the move as text."))
        return campaign
    if "orders" in move.model_fields_set:
        return orders.replaced(campaign, actor.id, move.orders, say)
    if move.text.strip() or move.version is not None:  # With a version, a note is being erased.
        return campaign
    return orders.held(campaign, campaign.unordered(actor.id))


def _draft(campaign: Campaign, actor: Actor, paper: Paper) -> SavedHandIn:
    week = campaign.week.number
    if saved := campaign.sheet(actor.id).handed_in(paper):
        return SavedHandIn(**dict(saved), week=week)
    return SavedHandIn(text="", week=week, version=week * VERSIONS_A_WEEK, saved_at=None)


def check_open(step: Step, actor: Actor, paper: Paper, week: int | None) -> None:
    campaign = step.campaign
    require(campaign, actor, "player")
    if campaign.week.late or week not in (None, campaign.week.number):
        raise missed(week, campaign.week.number)
    if campaign.week.opened_at and _sent_before(step, campaign.week.opened_at):
        raise missed(campaign.week.number - 1, campaign.week.number)
    # On a map the results' text settles nothing, and on paper it is half of the turn.
    if campaign.is_locked(actor.id) and (paper == "move" or not campaign.begun):
        raise Conflict("orders_locked", LOCKED)


def _sent_before(step: Step, moment: datetime) -> bool:
    return step.sent_at is not None and step.sent_at < moment - CLOCK_SKEW


def _save(
    step: Step, actor: Actor, paper: Paper, text: str, version: int, photos: Photos = ()
) -> Step:
    handed_in = HandIn(text=text, version=version, saved_at=step.sent_at or step.now, photos=photos)
    return step.to(step.campaign.with_sheet(actor.id, **{paper: handed_in}))


def receipt_for(club: Club, actor: Actor, paper: Paper) -> Callable[[Campaign], Receipt]:
    def made(campaign: Campaign) -> Receipt:
        handed_in = campaign.sheet(actor.id).handed_in(paper)
        assert handed_in
        forces = campaign.forces_of(actor.id) if paper == "move" else []
        say = club.voice(actor.language)
        return Receipt(
            **dict(handed_in),
            campaign=campaign.name,
            paper=paper,
            week=campaign.week.number,
            deadline=campaign.week.deadline,
            owes=campaign.owed_by(actor.id),
            forces=receipts(campaign.on_map, forces, Names.of(campaign), say) if forces else [],
        )

    return made
