"""Orders typed as text: a preview of how they read, then one commit of exactly that."""

from dataclasses import replace

from club.campaigns.engine.step import Step
from club.campaigns.model import unconfirmed
from club.campaigns.model.campaign import Campaign
from club.campaigns.usecases.moves import hand_ins
from club.campaigns.usecases.on_behalf import command
from club.campaigns.usecases.visit import Visit
from club.campaigns.views import typed_orders as views
from club.campaigns.views.permissions import acts_as_master, check_orders_open
from club.campaigns.views.secrecy import ALL, Viewer, master_knows_all, viewer_of
from club.campaigns.views.typed_orders import OrdersPreview
from club.fields import TEXT_LENGTH, Text
from rules.refusals import Conflict
from rules.value import Value
from rules.words import N_

CHANGED = "preview_changed"
TOO_LATE = N_(
    "The deadline has passed, so these orders are not saved. "
    "The master has your text, marked as unconfirmed, and can still enter it."
)


class TypedOrdersRequest(Value):
    text: Text
    week: int | None = None


class OrdersFound(Value):
    lines: int = 0  # Those that read as orders, legal or not,
    plain: int = 0  # and those of them that an army list could not hold by chance.
    legal: int = 0  # Orders, not lines.
    unread: int = 0
    attempted: bool = False  # What is unread may have been meant as an order.

    @property
    def some(self) -> bool:
        """Whether to take it for orders, though nothing else says that it is a move."""
        return self.plain > 0 or (self.lines > 0 and not self.unread)

    @property
    def most(self) -> bool:
        return self.plain >= max(1, self.unread)


async def count(visit: Visit, text: str) -> OrdersFound:
    """To tell orders from other text. It changes nothing."""
    campaign, viewer = await (await _widest(visit)).open()
    if not campaign.playing:
        return OrdersFound()
    found = views.read(campaign, viewer, text[:TEXT_LENGTH])
    lines, plain = {r.line for r in found.read}, {r.line for r in found.read if r.plain}
    return OrdersFound(
        lines=len(lines),
        plain=len(plain),
        legal=len(found.legal),
        unread=len(found.unread),
        attempted=found.attempted,
    )


async def preview(visit: Visit, typed: TypedOrdersRequest) -> OrdersPreview:
    """Gives no order. A player's text is kept for the master, in case no confirmation comes."""
    visit = await _widest(visit)

    def decide(step: Step) -> Step:
        campaign, viewer = step.campaign, viewer_of(step.campaign, visit.actor.id, visit.eyes)
        check_orders_open(campaign, viewer, typed.week)
        if viewer.master:
            return step
        hand_ins.check_open(step, visit.actor, "move", typed.week)
        forces = [each.force.id for each in views.read(campaign, viewer, typed.text).read]
        at = step.sent_at or step.now
        return step.to(unconfirmed.added(campaign, viewer.person, typed.text, forces, at))

    def shown(campaign: Campaign) -> OrdersPreview:
        viewer = viewer_of(campaign, visit.actor.id, visit.eyes)
        return views.preview(campaign, viewer, typed.text, visit.say)

    # Doing it twice does no harm, so a repeated message gets its preview again.
    return await replace(visit, actor=replace(visit.actor, once=None)).commit(decide, shown)


async def confirm(visit: Visit, typed: TypedOrdersRequest, stamp: str) -> OrdersPreview:
    """Other forces keep their orders. A player's lines that give no order join their note."""
    visit = await _widest(visit)
    shown = views.preview(*await visit.open(), typed.text, visit.say)

    def decide(step: Step, viewer: Viewer) -> Step:
        campaign = step.campaign
        _check_in_time(campaign, viewer, typed)
        found = views.read(campaign, viewer, typed.text)
        if not found.legal or views.stamp(campaign, found) != stamp:
            message = N_("Your forces or their orders have changed since, so nothing was saved.")
            raise Conflict(CHANGED, message)
        step = step.to(campaign.with_war(orders=campaign.on_map.orders | found.legal))
        return step if shown.for_others else _settled(step, visit, typed.text, found.left_over)

    await command(visit, decide)
    return shown


async def keep_as_note(visit: Visit, typed: TypedOrdersRequest) -> hand_ins.Receipt:
    def decide(step: Step) -> Step:
        _check_in_time(step.campaign, viewer_of(step.campaign, visit.actor.id), typed)
        hand_ins.check_open(step, visit.actor, "move", typed.week)
        return _settled(step, visit, typed.text, [typed.text])

    return await visit.commit(decide, hand_ins.receipt_for(visit.club, visit.actor, "move"))


async def discard(visit: Visit, typed: TypedOrdersRequest) -> None:
    def decide(step: Step, viewer: Viewer) -> Step:
        _check_in_time(step.campaign, viewer, typed)
        return step.to(unconfirmed.dropped(step.campaign, viewer.person, typed.text))

    await (await _widest(visit)).change_map(decide)


def _check_in_time(campaign: Campaign, viewer: Viewer, typed: TypedOrdersRequest) -> None:
    """A message counts by its date, but a tap has none."""
    kept = any(each.text == typed.text for each in unconfirmed.waiting(campaign, viewer.person))
    if kept and campaign.week.late and not acts_as_master(viewer):
        raise Conflict("past_deadline", TOO_LATE)
    check_orders_open(campaign, viewer, typed.week)


def _settled(step: Step, visit: Visit, text: str, for_note: list[str]) -> Step:
    step = step.to(unconfirmed.dropped(step.campaign, visit.actor.id, text))
    return hand_ins.add_to_note(step, visit.actor, for_note)


async def _widest(visit: Visit) -> Visit:
    """A master who plays commands the others' forces once their own orders are locked (C37)."""
    campaign, viewer = await visit.open()
    return replace(visit, eyes=ALL if viewer.master and master_knows_all(campaign) else None)
