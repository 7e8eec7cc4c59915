"""What the master has changed in the coming turn's draft, and the turn that comes of it (C4)."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from rules.campaign.actions import action_of
from rules.campaign.checks import Face
from rules.campaign.corrections.apply import Correction, correct
from rules.campaign.dice import seeded
from rules.campaign.events import Event, Kind, Outcome, Phrase
from rules.campaign.forces import Id
from rules.campaign.orders import Muster, Order
from rules.campaign.phases.captures import planted, without_captures
from rules.campaign.phases.upkeep import overstretched
from rules.campaign.position import Position
from rules.campaign.refit_approval import DraftedRefit, refits_in, with_verdicts
from rules.campaign.rulebook import Rulebook
from rules.campaign.spies import Recruit, explained, spies_in, with_approved
from rules.campaign.turn import resolve
from rules.campaign.unit_orders import UnitOrder
from rules.photos import Photos
from rules.value import Value
from rules.words import N_, Refusal

MOST_DICE = 500
ANSWER = N_("The master’s answer: {answer}")
CANCELLED = N_("The master cancelled it.")
ORDER_CHANGED = N_("The force’s order has changed since.")
NOT_ROLLED = N_("This roll is no longer made.")


class SetDice(Value):
    kind: Literal["dice"] = "dice"
    roll: str = Field(max_length=200)
    faces: tuple[Face, ...] = Field(min_length=1, max_length=MOST_DICE)  # Its first ones.


class Cancel(Value):
    kind: Literal["cancel"] = "cancel"
    force: Id


class Correct(Value):
    """Of the position after the turn."""

    kind: Literal["correction"] = "correction"
    correction: Correction


class Edit(Value):
    id: str
    change: Annotated[SetDice | Cancel | Correct, Field(discriminator="kind")]
    order: Order | None = None  # The one that it is about. With another, the edit lapses.
    name: str = ""  # Of that order's force.
    told: tuple[Event, ...] = ()  # What a correction did when it was made.


class Answer(Value):
    text: str
    order: Order | None  # As in an edit.
    name: str


class Rewrite(Value):
    text: str
    drafted: str  # A digest of the text that it replaced.


class DraftEdits(Value):
    edits: tuple[Edit, ...] = ()
    answers: dict[str, Answer] = {}  # By force (C24, C28).
    spies: dict[str, bool] = {}  # By recruit: whether it is approved as a spy (C20).
    refits: dict[str, bool] = {}  # By a refit's order: whether it is approved (C36).
    news: Rewrite | None = None
    news_photos: Photos = ()
    reports: dict[str, Rewrite] = {}  # By faction.
    version: int = 0  # Of the answers, the news and the reports together.


class EditedTurn(NamedTuple):
    after: Position
    events: tuple[Event, ...]
    made: dict[str, tuple[Event, ...]]  # By edit, what each correction did.
    lapsed: dict[str, Phrase]  # By edit, why it no longer applies.
    unheard: list[str]  # The forces whose answer has no action left to go with.
    spies: list[Recruit]  # Those mustered in this turn who ask to be spies.
    refits: list[DraftedRefit]


def resolve_with_edits(
    before: Position,
    orders: Sequence[Order],
    rules: Rulebook,
    seed: str,
    revision: DraftEdits,
    musters: Sequence[Muster] = (),
    unit_orders: Sequence[UnitOrder] = (),
) -> EditedTurn:
    """An edit that no longer applies is left out, and the others still count."""
    given = {order.force: order for order in orders}
    lapsed = {
        edit.id: Phrase(message=ORDER_CHANGED)
        for edit in revision.edits
        if edit.order and given.get(edit.order.force) != edit.order
    }
    changes = {edit.id: edit.change for edit in revision.edits if edit.id not in lapsed}
    cancelled = {c.force for c in changes.values() if isinstance(c, Cancel)}
    fixed = {c.roll: c.faces for c in changes.values() if isinstance(c, SetDice)}
    running = [with_approved(o, revision.spies) for o in orders if o.force not in cancelled]
    raised = [with_approved(muster, revision.spies) for muster in musters]
    dice, judged = seeded(seed, before.turn, fixed), with_verdicts(unit_orders, revision.refits)
    resolved, events = resolve(before, running, rules, dice, raised, judged)
    spies = spies_in(events, [*orders, *musters], revision.spies)
    after, events = resolved, explained(events, spies)
    rolled = {event.roll for event in events if event.dice}
    made: dict[str, tuple[Event, ...]] = {}
    for id, change in changes.items():
        if isinstance(change, SetDice) and change.roll not in rolled:
            lapsed[id] = Phrase(message=NOT_ROLLED)
        elif isinstance(change, Correct):
            try:
                after, made[id] = _corrected(after, change.correction)
            except Refusal as refusal:
                facts = {name: str(fact) for name, fact in refusal.facts.items()}
                lapsed[id] = Phrase.model_validate({"message": refusal.message, "facts": facts})
    asked = questions(events)
    answers = {
        force: answer.text
        for force, answer in revision.answers.items()
        if force in asked and answer.order == given[force]
    }
    told = [*_cancellations(before, cancelled), *_answered(events, answers)]
    if made:
        told = _as_corrected(told, before, resolved, after)
        told += [*(event for each in made.values() for event in each), *overstretched(after)]
    unheard = [force for force in revision.answers if force not in answers]
    return EditedTurn(after, tuple(told), made, lapsed, unheard, spies, refits_in(events, judged))


def questions(events: Sequence[Event]) -> dict[str, Event]:
    """By force, its last action that only the master can judge (C23, C24, C28)."""
    return {event.force: event for event in events if event.force and _needs_ruling(event)}


def _needs_ruling(event: Event) -> bool:
    action = action_of(event)
    return action is not None and action.needs_ruling(event)


def _corrected(position: Position, correction: Correction) -> Outcome:
    outcome = correct(position, [correction])
    if outcome.after == position:
        raise Refusal("no_change", N_("It changes nothing."))
    return outcome


def _as_corrected(
    events: Sequence[Event], before: Position, resolved: Position, after: Position
) -> list[Event]:
    """Captures, alliances and upkeep (C36) are told as the master has left them."""

    def annulled(event: Event) -> bool:
        allied = not set(after.side(event.faction)).isdisjoint(event.others)
        return event.kind is Kind.OVER_UPKEEP or (event.kind is Kind.ALLIANCE_ENDED and allied)

    flags = resolved.flags | after.flags
    changed = [hex for hex in sorted(flags) if resolved.flags.get(hex) != after.flags.get(hex)]
    told = [event for event in without_captures(events, changed) if not annulled(event)]
    for hex in changed:
        if hex in after.board.places and after.flags.get(hex) not in (None, before.flags.get(hex)):
            told += planted(hex, after.flags[hex], before.flags, after.board)
    return told


def _cancellations(before: Position, cancelled: set[str]) -> Iterator[Event]:
    for force in before.forces:
        if force.id in cancelled:
            yield Event.about(force, Kind.REFUSED, "C4", why=Phrase(message=CANCELLED))


def _answered(events: Sequence[Event], answers: dict[str, str]) -> Iterator[Event]:
    asked = questions(events)
    for event in events:
        if event.force in answers and asked[event.force] is event:
            facts: dict[str, int | float | str] = {"answer": answers[event.force].strip()}
            yield event.but(why=Phrase(message=ANSWER, facts=facts))
        else:
            yield event
