"""Rechecks a closed log: rolls every entry again from the seed, and names the first fault."""

from collections.abc import Sequence
from typing import Literal

from rules.dice import chain
from rules.dice.log import Entry, Export
from rules.dice.notation import MAX_LENGTH, parse
from rules.value import Value
from rules.words import N_, Refusal

Kind = Literal["seed", "changed", "dropped", "added", "reordered", "ending"]

LONGEST_SPELLED_OUT = 4 * MAX_LENGTH
SOUND = N_("Every roll follows from the seed. None is changed, missing or out of place.")
FAULTS: dict[Kind, str] = {
    "seed": N_("The seed does not match the hash that was shown on opening."),
    "changed": N_("Roll #{number} has been changed."),
    "dropped": N_("Roll #{number} is missing."),
    "added": N_("A roll has been added in place #{number}."),
    "reordered": N_("Roll #{number} is out of order."),
    "ending": N_("The last hash does not match: the log has been cut short or rewritten."),
}


class Fault(Value):
    kind: Kind
    number: int | None = None


def first_fault(log: Export) -> Fault | None:
    previous = chain.commitment(log.seed)
    if previous != log.commitment:
        return Fault(kind="seed")
    for number, entry in enumerate(log.rolls[: log.count], 1):
        if entry != _rolled_again(entry, log.seed, number, previous):
            return Fault(kind=_what_befell(log, number, previous), number=number)
        previous = entry.hash
    if len(log.rolls) < log.count:
        return Fault(kind="dropped", number=len(log.rolls) + 1)
    if len(log.rolls) > log.count:
        return Fault(kind="added", number=log.count + 1)
    return None if previous == log.last_hash else Fault(kind="ending")


def _what_befell(log: Export, number: int, previous: str) -> Kind:
    """Goes by the hashes first, since whoever moved the rolls may have renumbered them."""
    found, *later = log.rolls[number - 1 :]
    if _holds_link([found], log.seed, number, previous):
        return "changed"
    if _holds_link(later, log.seed, number, previous):
        came_early = found.number > number and all(e.number != found.number for e in later)
        return "reordered" if came_early or len(log.rolls) == log.count else "added"
    if _holds_link(later[:1], log.seed, number + 1, found.hash):
        return "changed"
    return "dropped" if found.number > number or len(log.rolls) < log.count else "changed"


def _holds_link(entries: Sequence[Entry], seed: str, number: int, previous: str) -> bool:
    """Whether one of these bears the hash that it would have at this place in the chain."""
    remade = ((entry, _rolled_again(entry, seed, number, previous)) for entry in entries)
    return any(again and again.hash == entry.hash for entry, again in remade)


def _rolled_again(entry: Entry, seed: str, number: int, previous: str) -> Entry | None:
    try:
        expression = parse(entry.expression, LONGEST_SPELLED_OUT)
    except Refusal:
        return None
    return Entry.rolled(
        expression,
        seed=seed,
        number=number,
        previous=previous,
        nonce=entry.nonce,
        player=entry.player,
        at=entry.at,
    )
