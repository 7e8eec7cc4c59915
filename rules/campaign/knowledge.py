"""The one place that says what may be known of the map (C37).

Routes, pictures and messages are made from a `Known`, never from a position.
"""

from collections.abc import Iterable, Sequence

from rules.campaign.board import Board
from rules.campaign.events import Event
from rules.campaign.forces import Contact, Fielded, Force, contacts_of
from rules.campaign.hexes import Hex, neighbours
from rules.campaign.position import Battle, Find, Position, Upkeep
from rules.campaign.rulebook import Rulebook
from rules.value import Value


class KnownBattle(Battle):
    """Its lists name only the forces that the viewer knows by id."""

    factions: tuple[str, ...]
    defending: tuple[str, ...]
    in_ambush: tuple[str, ...]  # The factions that have an ambushed column.


class Known(Value):
    turn: int
    board: Board
    flags: dict[Hex, str]
    alliances: tuple[tuple[str, ...], ...]
    leaving: tuple[str, ...]
    sight: tuple[Hex, ...] | None  # Where enemies would be seen. None is everywhere.
    forces: tuple[Force, ...] = ()  # The viewer's side's.
    contacts: tuple[Contact, ...] = ()
    battles: tuple[KnownBattle, ...] = ()
    finds: dict[Hex, Find] = {}
    found: dict[str, tuple[Find, ...]] = {}
    upkeep: dict[str, Upkeep] = {}
    events: tuple[Event, ...] = ()  # Of the last turn.


def known_to(
    faction: str | None, position: Position, events: Sequence[Event], rules: Rulebook
) -> Known:
    """With no faction, what is public."""
    side = position.side(faction) if faction else ()
    ours = tuple(force for force in position.forces if force.faction in side)
    ids = {force.id for force in ours}
    battles = [battle for battle in position.battles if ids.intersection(battle.forces)]
    told = tuple(event for event in events if event.public or event.faction == faction)
    places = position.board.places
    posts = [hex for hex in places if position.flags.get(hex) in side]
    sight = _sight(position.board, [*posts, *(force.at for force in ours)])
    return Known(
        turn=position.turn,
        board=position.board,
        flags={
            hex: owner
            for hex, owner in sorted(position.flags.items())
            if hex in places or hex in sight or owner in side
        },
        alliances=position.alliances,
        leaving=position.leaving,
        sight=None if rules.open_forces else tuple(sorted(sight)),
        forces=ours,
        contacts=_contacts(position, side, sight, battles, told, rules),
        battles=tuple(_battle(battle, position, ids) for battle in battles),
        found={owner: finds for owner, finds in position.found.items() if owner == faction},
        upkeep={owner: upkeep for owner, upkeep in position.upkeep().items() if owner in side},
        events=told,
    )


def everything(position: Position, events: Sequence[Event]) -> Known:
    """For the master."""
    ids = {force.id for force in position.forces}
    battles = tuple(_battle(battle, position, ids) for battle in position.battles)
    fields = dict(position) | {"battles": battles}
    return Known(**fields, sight=None, upkeep=position.upkeep(), events=tuple(events))


def _sight(board: Board, posts: Iterable[Hex]) -> set[Hex]:
    return {hex for post in set(posts) for hex in (post, *neighbours(post)) if board.has(hex)}


def _contacts(
    position: Position,
    side: Sequence[str],
    sight: set[Hex],
    battles: Sequence[Battle],
    told: Sequence[Event],
    rules: Rulebook,
) -> tuple[Contact, ...]:
    fighting = {id for battle in battles for id in battle.forces}

    def shown(force: Force) -> Sequence[Fielded]:
        if force.id in fighting:
            return force.units
        return [unit for unit in force.units if rules.open_forces and not unit.spy]

    def noticed(force: Force) -> bool:
        return not force.hidden and (force.at in sight or bool(shown(force)))

    enemies = [force for force in position.forces if force.faction not in side and noticed(force)]
    spied = {(seen.at, seen.faction): seen for event in told for seen in event.seen}
    return tuple(
        contact if contact.units else spied.get((contact.at, contact.faction), contact)
        for contact in contacts_of(enemies, shown)
    )


def _battle(battle: Battle, position: Position, known: set[str]) -> KnownBattle:
    factions = {force.id: force.faction for force in position.forces if force.at == battle.at}

    def ours(ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(id for id in ids if id in known)

    def whose(ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted({factions[id] for id in ids}))

    return KnownBattle(
        id=battle.id,
        turn=battle.turn,
        at=battle.at,
        forces=ours(battle.forces),
        defenders=ours(battle.defenders),
        ambushed=ours(battle.ambushed),
        spies=ours(battle.spies),
        assassins={id: units for id, units in battle.assassins.items() if id in known},
        waiting=ours(battle.waiting),
        factions=whose(battle.forces),
        defending=whose(battle.defenders),
        in_ambush=whose(battle.ambushed),
    )
