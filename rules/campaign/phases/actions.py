"""What forces do once they have moved (C21-C28). One that cannot be tried raises a `Refusal`."""

from collections.abc import Callable
from itertools import islice

from rules.campaign.dice import Dice
from rules.campaign.events import Kind, Phrase
from rules.campaign.forces import Force
from rules.campaign.orders import Action, Order
from rules.campaign.phases.scene import Attempt, Scene, attempts
from rules.campaign.phases.theatre import LAST, Piece, Theatre
from rules.campaign.position import Upkeep
from rules.rosters.unit import total
from rules.words import N_, Refusal


def act(theatre: Theatre, dice: Dice) -> None:
    scene = Scene(theatre, dice)
    for attempt in attempts(theatre):
        if attempt.action in ACTIONS:
            rule, perform = ACTIONS[attempt.action]
            try:
                perform(scene, attempt)
            except Refusal as refusal:
                theatre.tell(attempt.piece, Kind.FAILED, rule, why=Phrase.of(refusal))


def _search(scene: Scene, attempt: Attempt) -> None:
    theatre, force, roll = scene.theatre, attempt.piece.force, scene.roll(attempt)
    find = theatre.finds.pop(force.at, None) if roll.success else None
    if find:
        theatre.found[force.faction] = (*theatre.found.get(force.faction, ()), find)
    theatre.tell(attempt.piece, Kind.SEARCHED, "C21", **roll.told(), find=find)


def _spy(scene: Scene, attempt: Attempt) -> None:
    roll = scene.roll(attempt)
    seen = scene.visible.seen_by(attempt.piece) if roll.success else ()
    scene.theatre.tell(attempt.piece, Kind.SPIED, "C22", **roll.told(), seen=seen)


def _counter(scene: Scene, attempt: Attempt) -> None:
    piece, roll = attempt.piece, scene.roll(attempt)
    seen = scene.hidden.seen_by(piece) if roll.success else ()
    scene.theatre.tell(
        piece, Kind.COUNTERED, "C23", **roll.told(), seen=seen, text=piece.order.text
    )
    if seen:
        _expose(scene, piece)


def _expose(scene: Scene, finder: Piece) -> None:
    """A finder who was hidden comes out to fight. Nobody takes over a battle already begun."""
    last = scene.theatre.has_battle(finder.at)
    finder.reveal(last=last)
    if (finder.at, finder.side) in scene.swept:
        return
    scene.swept.add((finder.at, finder.side))
    for spy in scene.hidden.at(finder.at):
        if spy.side != finder.side and not spy.spying:
            spy.spying = True
            spy.reveal(last=last)
            scene.theatre.tell(spy, Kind.EXPOSED, "C23")


def _desecrate(scene: Scene, attempt: Attempt) -> None:
    piece, roll = attempt.piece, scene.roll(attempt)
    scene.theatre.tell(piece, Kind.DESECRATED, "C24", **roll.told(), text=piece.order.text)


def _assassinate(scene: Scene, attempt: Attempt) -> None:
    piece, units = attempt.piece, attempt.piece.force.units
    if not scene.headquarters.get(piece.at, set()) - {piece.side}:
        raise Refusal("no_victim", N_("No enemy HQ is to be seen in this hex (C26)."))
    outside = {unit.id: unit.alive - piece.got_in.get(unit.id, 0) for unit in units}
    roll = scene.roll(attempt, dice=sum(outside[unit.id] for unit in units if not unit.direct))
    passed, count = iter(roll.passed), 0
    for unit in units:
        if models := outside[unit.id] if unit.direct else sum(islice(passed, outside[unit.id])):
            piece.got_in[unit.id] = piece.got_in.get(unit.id, 0) + models
            count += models
    if count:
        piece.reveal()
        piece.arrived = LAST  # They attack, even if they are also caught as spies.
    told = roll.told() | {"success": count > 0}
    scene.theatre.tell(piece, Kind.INFILTRATED, "C26", **told, count=count)


def _muster(scene: Scene, attempt: Attempt) -> None:
    """That the place suits the recruits was checked with the order."""
    theatre, piece = scene.theatre, attempt.piece
    force, recruits = piece.force, piece.order.recruits
    if not recruits:
        raise Refusal("no_recruits", N_("The order names no recruits (C27)."))
    if theatre.flags.get(force.at) != force.faction:
        raise Refusal("not_ours", N_("Muster takes a hex under your faction’s own flag (C27)."))
    if theatre.has_battle(force.at) or scene.visible.seen_by(piece):
        raise Refusal("occupied", N_("Nobody can be mustered with an enemy in the hex (C27)."))
    new = Force(
        id=recruits[0].id, faction=force.faction, player=force.player, at=force.at, units=recruits
    )
    scene.upkeep[force.faction] = _keep(new, scene.upkeep[force.faction])
    mustered = Piece(new, piece.side, Order(force=new.id), arrived=LAST)
    theatre.pieces.append(mustered)
    theatre.tell(mustered, Kind.MUSTERED, "C27", units=recruits)


def _keep(recruits: Force, upkeep: Upkeep) -> Upkeep:
    after = upkeep.but(fielded=total([upkeep.fielded, recruits.points]))
    if after.over:
        message = N_("With these recruits you would field {fielded} of {limit} points (C36).")
        raise Refusal("upkeep", message, fielded=after.fielded, limit=after.limit)
    return after


def _other(scene: Scene, attempt: Attempt) -> None:
    scene.theatre.tell(attempt.piece, Kind.ACTED, "C28", text=attempt.piece.order.text)


# Attack does nothing by itself (C16), and seize is over by the end of movement (C20).
ACTIONS: dict[Action, tuple[str, Callable[[Scene, Attempt], None]]] = {
    Action.SEARCH: ("C21", _search),
    Action.ESPIONAGE: ("C22", _spy),
    Action.COUNTER_ESPIONAGE: ("C23", _counter),
    Action.DESECRATION: ("C24", _desecrate),
    Action.ASSASSINATION: ("C26", _assassinate),
    Action.MUSTER: ("C27", _muster),
    Action.OTHER: ("C28", _other),
}
