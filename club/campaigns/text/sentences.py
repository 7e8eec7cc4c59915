"""The sentences that tell each kind of event. `wording` fills them in."""

from collections.abc import Iterator

from rules.campaign.actions import action_of
from rules.campaign.events import Event, Kind
from rules.movement import Mode
from rules.words import N_

PLAIN = {
    Kind.REFUSED: N_("The order for “{force}” was not carried out."),
    Kind.PREPARED: N_("“{force}” prepared to leap from hex {at}."),
    Kind.HALTED: N_("“{force}” ran into the enemy and halted in hex {at}."),
    Kind.AMBUSHED: N_("“{force}” was ambushed on the march in hex {at}."),
    Kind.WAITING: N_("“{force}” waits in hex {at} until the battle there is settled."),
    Kind.FLAG_LOST: N_("{faction} lost the flag in hex {at}."),
    Kind.EXPOSED: N_("The spies of “{force}” were exposed in hex {at}."),
    Kind.MUSTERED: N_("“{force}” was mustered in hex {at}: {units}."),
    Kind.FAILED: N_("“{force}” could not act in hex {at}."),
    Kind.RECOVERED: N_("“{force}” made good its losses in hex {at}. Models returned: {count}."),
    Kind.DISBANDED: N_("Disbanded from “{force}” in hex {at}: {gone}."),
    Kind.REFITTED: N_("Refitted in hex {at}: {gone}. {changes}"),
    Kind.UNCHANGED: N_("Left unchanged in “{force}” in hex {at}: {units}."),
    Kind.OVER_UPKEEP: N_("{faction} is over upkeep, {fielded} of {limit}, and cannot muster."),
    Kind.ALLIANCE_ENDED: N_("{faction} is no longer allied with {others}."),
    Kind.ALLIANCE_REVEALED: N_("{faction} has turned out to be allied with {others}."),
    Kind.DEPLOYED: N_("“{force}” took the field in hex {at}: {units}."),
    Kind.CASUALTIES: N_("“{force}” took casualties. Models lost: {count}."),
    Kind.WIPED: N_("Wiped out in “{force}”: {units}."),
    Kind.RETREATED: N_("“{force}” fell back from hex {start} to {at}."),
    Kind.RELEASED: N_("The battle at {at} is over, and your forces there are free to move."),
    Kind.UPSET: N_("The order for “{force}” no longer fits, and counts as none."),
    Kind.CORRECTED: N_("A correction by the master."),
}
ENDINGS = {
    True: N_("{faction} won the battle in hex {at} against {others}."),
    False: N_("{faction} lost the battle in hex {at} against {others}."),
    None: N_("{faction} drew the battle in hex {at} with {others}."),
}
ASSASSINATIONS = {
    True: N_("Assassins of {others} have got through to the HQ of {faction} in hex {at}."),
    False: N_("{faction} has an assassination to play in hex {at}, against {others}."),
}
TAILS = {
    True: N_("The tail reports: the forces of {others} ended the turn in hex {at}."),
    False: N_("The tail has lost track of the forces of {others}."),
}
MOVES = {
    Mode.MARCH: N_("“{force}” marched from hex {start} to {at}."),
    Mode.LEAP: N_("“{force}” leapt from hex {start} to {at}."),
}


def sentences(event: Event, at_a_place: bool) -> Iterator[str]:
    if event.rule == "C39":  # Any other event of a mission has its words in `why`.
        if event.kind is Kind.HALTED:
            yield N_("“{force}” came upon a special mission and halted in hex {at}.")
        return
    yield _main(event, at_a_place)
    if event.kind is not Kind.SETTLED and any(contact.units for contact in event.seen):
        yield N_("Enemy forces: {seen}.")
    if event.text:
        noted = event.kind in (Kind.SETTLED, Kind.CORRECTED)
        yield N_("Noted: “{text}”") if noted else N_("The order said: “{text}”")


def _main(event: Event, at_a_place: bool) -> str:
    if event.kind is Kind.FAILED and event.action:
        return N_("“{force}” could not try “{action}” in hex {at}.")
    if event.kind in PLAIN:
        return PLAIN[event.kind]
    if action := action_of(event):
        return action.sentence(event)
    if event.kind is Kind.MOVED:
        return MOVES.get(event.mode or Mode.NORMAL, N_("“{force}” moved from hex {start} to {at}."))
    if event.kind is Kind.CAPTURED:
        return _capture(event, at_a_place)
    if event.kind is Kind.TAILED:
        return TAILS[bool(event.at)]
    if event.kind is Kind.SETTLED:
        return ENDINGS[event.success]
    if event.rule == "C26":
        return ASSASSINATIONS[bool(event.success)]
    if event.success:
        return N_("{faction} defends hex {at} against {others}.")
    return N_("{faction} attacks {others} in hex {at}.")


def _capture(event: Event, at_a_place: bool) -> str:
    if not at_a_place:
        return N_("{faction} raised the flag in hex {at}.")
    if event.others:
        return N_("{faction} took {place} from {others}.")
    return N_("{faction} took {place}.")
