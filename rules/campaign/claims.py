"""A battle's result from the moment that it is reported until it counts (C5)."""

from datetime import datetime
from hashlib import sha256
from typing import Literal

from rules.campaign.aftermath import Choice, open_choices, settle
from rules.campaign.position import Battle, Position
from rules.campaign.results import Result
from rules.campaign.rulebook import Rulebook
from rules.value import Value
from rules.words import Refusal

State = Literal[
    "unreported",
    "unconfirmed",
    "choosing",  # All agree, and a player has yet to pick a retreat or who stays.
    "stuck",  # All agree, and what is left to choose is the judge's.
    "disputed",
    "outdated",  # The map has changed, and the report no longer fits it.
    "agreed",
]


class Dispute(Value):
    name: str
    reason: str = ""


class Version(Value):
    """A result as one faction reported it."""

    result: Result
    by: str | None
    faction: str | None

    @property
    def stamp(self) -> str:
        return _digest(self.result.needing_consent().model_dump_json())


class Claim(Value):
    result: Result
    by: str | None = None  # A player's name. None is the app itself, as after a match.
    at: datetime  # Since when the opponents have been able to object.
    agreed: tuple[str, ...] = ()  # Factions. Each answers for itself.
    dispute: Dispute | None = None  # A new report does not end it: only everyone's consent does.
    joint: bool = False  # C29: it is for both of two joined battles, and kept under each.
    first_stamp: str | None = None  # Once its notes or a retreat have changed.
    faction: str | None = None  # That reported it.
    replaced: tuple[Version, ...] = ()  # The other factions' last reports, for the judge.

    @property
    def versions(self) -> tuple[Version, ...]:
        return *self.replaced, Version(result=self.result, by=self.by, faction=self.faction)

    @property
    def disputed(self) -> bool:
        return self.dispute is not None

    @property
    def stamp(self) -> str:
        """Names this very report, so that an answer to it cannot land on another."""
        return self.first_stamp or _digest(self.model_dump_json(include={"result", "at"}))

    def with_details(self, result: Result) -> "Claim":
        """With other notes or retreats. It is the same report, so answers to it still hold."""
        return self if result == self.result else self.but(result=result, first_stamp=self.stamp)

    def agrees_with(self, result: Result) -> bool:
        return self.result.needing_consent() == result.needing_consent()

    def replacing(self, earlier: "Claim") -> "Claim":
        """Its dispute lasts, and so do the others' versions that differ from this one."""
        own = self.versions[-1]
        others = (v for v in earlier.versions if v.faction != own.faction and v.stamp != own.stamp)
        return self.but(dispute=earlier.dispute, replaced=tuple(others))

    def fits(self, battle: Battle, position: Position, rules: Rulebook) -> bool:
        return makes_sense(self.result, battle, position, rules)


class Progress(Value):
    state: State
    awaited: frozenset[str] = frozenset()  # The factions whose turn it is.


def progress(claim: Claim | None, battle: Battle, position: Position, rules: Rulebook) -> Progress:
    fighting = frozenset(force.faction for force in position.fighters(battle))
    if claim is None:
        return Progress(state="unreported", awaited=fighting)
    if claim.disputed:
        return Progress(state="disputed")
    try:
        choices = choices_left(claim.result, battle, position, rules)
    except Refusal:
        return Progress(state="outdated", awaited=fighting)
    choosers = frozenset(choice.faction for choice in choices if choice.faction)
    if silent := unheard(claim, battle, position):
        return Progress(state="unconfirmed", awaited=silent | choosers)
    if choosers:
        return Progress(state="choosing", awaited=choosers)
    return Progress(state="stuck" if choices else "agreed")


def choices_left(
    result: Result, battle: Battle, position: Position, rules: Rulebook
) -> list[Choice]:
    """It refuses a result that makes no sense, so one with nothing left can be settled."""
    if not (choices := open_choices(position, battle, result, rules)):
        settle(position, battle, result, rules)
    return choices


def makes_sense(result: Result, battle: Battle, position: Position, rules: Rulebook) -> bool:
    try:
        choices_left(result, battle, position, rules)
    except Refusal:
        return False
    return True


def unheard(claim: Claim, battle: Battle, position: Position) -> frozenset[str]:
    """The factions in the battle that have not confirmed the report. No ally does so for them."""
    return frozenset(force.faction for force in position.fighters(battle)).difference(claim.agreed)


def mark(claim: Claim | None) -> str:
    return _digest(claim.model_dump_json()) if claim else ""


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:8]
