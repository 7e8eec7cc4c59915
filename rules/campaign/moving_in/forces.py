"""Makes players and forces of the rows, which may come from several tables."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from rules.campaign.moving_in.cells import PADDED, clean_name, hex_of, name_key
from rules.campaign.moving_in.force_rows import NO_UNIT, ForceRow, Owner
from rules.campaign.moving_in.spreadsheet import Notes, RowQuote, SheetForce, SheetUnit
from rules.campaign.moving_in.titles import is_a_name
from rules.grouping import grouped
from rules.rosters.unit import MOST_POINTS, Unit, total
from rules.words import N_

NO_PLAYER = N_("It does not say whose this is. Add a column “Player”.")
NO_HEX = N_("It does not say where this stands. Give the force a hex.")
TWO_FACTIONS = N_("{player} plays for “{faction}” in an earlier row.")
FACTION_ABOVE = N_("{player} has no faction, and takes the one above: “{faction}”.")
TAB_AS_FACTION = N_("The sheet’s name “{tab}” is read as its players’ faction.")
HEX_ABOVE = N_("“{force}” has no hex, and takes the one above: {hex}.")
HEX_ASSUMED = N_("“{text}” is read as hex {hex}.")
TWO_HEXES = N_("“{force}” stands in more than one hex, so it is a force in each.")
DESTROYED = N_("“{unit}” is destroyed, and does not take the field.")
OTHER_TOTAL = N_("The total {stated} differs from what the units above add up to: {sum}.")
AS_ONE_UNIT = N_("A force that has points but lists no units counts as one unit.")


def forces_of(
    rows: Sequence[ForceRow], notes: Notes
) -> tuple[dict[str, str], tuple[SheetForce, ...]]:
    """The players, with their factions, and their forces."""
    rows = _with_hexes(_with_factions(_with_players(rows), notes), notes)
    _give_units_to_bare_forces(rows, notes)
    _check_totals(rows, notes)
    rows = [each for each in rows if not each.is_sum]
    players = _players(rows, notes)
    declared = grouped((r.owner for r in rows if r.owner.where), _force_of)
    forces: dict[tuple[str, str, str], SheetForce] = {}
    placed: set[tuple[str, str]] = set()
    for each in rows:
        owner = each.owner
        if not each.units or not _is_owned(each, players, notes):
            continue
        if not (standing := _standing(each.units, notes)):
            continue
        if not (where := owner.where or _where(each, declared, notes)):
            notes.leave(each.row, NO_HEX)
            continue
        key = (*_force_of(owner), name_key(where))
        if key not in forces and owner.force and _force_of(owner) in placed:
            notes.assume(each.row, TWO_HEXES, force=owner.force)
        placed.add(_force_of(owner))
        empty = SheetForce(player=owner.player, name=owner.force, where=where, units=())
        force = forces.get(key, empty)
        forces[key] = force.but(units=force.units + standing)
    return players, tuple(forces.values())


def _force_of(owner: Owner) -> tuple[str, str]:
    return owner.player, name_key(owner.force)


def _with_players(rows: Sequence[ForceRow]) -> list[ForceRow]:
    """Another table may say whose a force is. With no players at all, a faction is one."""
    named = grouped((r.owner for r in rows if r.owner.player), lambda owner: name_key(owner.force))

    def player(owner: Owner) -> str:
        owners = {each.player for each in named.get(name_key(owner.force), ()) if owner.force}
        return owners.pop() if len(owners) == 1 else owner.faction if owner.by_faction else ""

    return [
        replace(each, owner=replace(each.owner, player=each.owner.player or player(each.owner)))
        for each in rows
    ]


def _with_factions(rows: list[ForceRow], notes: Notes) -> list[ForceRow]:
    """A workbook that names no faction may have a sheet for each."""
    tabs = grouped((each for each in rows if each.units), lambda each: each.row.tab)
    players = {name_key(each.owner.player) for each in rows}
    named = all(is_a_name(tab) and name_key(tab) not in players for tab in tabs)
    if len(tabs) < 2 or not named or any(each.owner.faction for each in rows):
        return rows
    for tab in tabs:
        notes.assume(RowQuote(), TAB_AS_FACTION, tab=tab)
    factions = {tab: clean_name(tab) for tab in tabs}
    return [replace(r, owner=replace(r.owner, faction=factions.get(r.row.tab, ""))) for r in rows]


def _with_hexes(rows: Sequence[ForceRow], notes: Notes) -> list[ForceRow]:
    padded = any(PADDED.fullmatch(each.owner.where) for each in rows)
    read: dict[str, str] = {}

    def where(text: str, row: RowQuote) -> str:
        if text not in read:
            found = hex_of(text, padded=padded)
            read[text] = found.hex if found else text
            if found and found.assumed:
                notes.assume(row, HEX_ASSUMED, text=text, hex=found.hex)
        return read[text]

    def placed(owner: Owner, row: RowQuote) -> Owner:
        return replace(
            owner, where=where(owner.where, row), where_above=where(owner.where_above, row)
        )

    return [replace(each, owner=placed(each.owner, each.row)) for each in rows]


def _give_units_to_bare_forces(rows: Sequence[ForceRow], notes: Notes) -> None:
    listed = {_force_of(each.owner) for each in rows if each.units}
    placed_only = [
        each
        for each in rows
        if 0 < (each.stated or 0) <= MOST_POINTS
        and not each.is_sum
        and (each.owner.force or each.owner.where)
        and _force_of(each.owner) not in listed
    ]
    for each in placed_only:
        notes.assume(each.row, AS_ONE_UNIT)
        unit = Unit(name=each.owner.force or each.owner.player, points=each.stated or 0)
        each.units, each.stated = [SheetUnit(row=each.row, unit=unit)], None


def _players(rows: Sequence[ForceRow], notes: Notes) -> dict[str, str]:
    """A name with neither a faction nor units is more likely a remark than a player."""
    players = {}
    factions = {name_key(each.owner.faction) for each in rows}
    listed = {_force_of(each.owner) for each in rows if each.units}
    for player, own in grouped(rows, lambda each: each.owner.player).items():
        faction = next((each.owner.faction for each in own if each.owner.faction), "")
        if player and (faction or any(each.units for each in own)):
            first = own[0].owner
            players[player] = faction or first.faction_above
            if not faction and first.faction_above and not first.faction_holds:
                notes.assume(own[0].row, FACTION_ABOVE, player=player, faction=first.faction_above)
        elif player and name_key(player) not in factions:
            notes.leave(own[0].row, NO_UNIT)
            continue
        for force, its in grouped(own, lambda each: _force_of(each.owner)).items():
            if force[1] and force not in listed:
                notes.leave(its[0].row, NO_UNIT)
    return players


def _is_owned(row: ForceRow, players: dict[str, str], notes: Notes) -> bool:
    player = row.owner.player
    if not player:
        notes.leave(row.row, NO_PLAYER)
        return False
    if row.owner.faction not in ("", players[player]):
        notes.leave(row.row, TWO_FACTIONS, player=player, faction=players[player])
        return False
    return True


def _standing(units: Sequence[SheetUnit], notes: Notes) -> tuple[SheetUnit, ...]:
    for each in units:
        if each.lost >= each.unit.models:
            notes.assume(each.row, DESTROYED, unit=each.unit.name)
    return tuple(each for each in units if each.lost < each.unit.models)


def _where(row: ForceRow, declared: dict[tuple[str, str], list[Owner]], notes: Notes) -> str:
    """For a row without a hex: that of its force, of its player, or of the force above."""
    owner = row.owner
    for key in (_force_of(owner), (owner.player, ""))[: 1 if owner.where_above else 2]:
        if len(hexes := {each.where for each in declared.get(key, ())}) == 1:
            return hexes.pop()
    if owner.where_above:
        notes.assume(row.row, HEX_ABOVE, force=owner.force, hex=owner.where_above)
    return owner.where_above


def _check_totals(rows: Sequence[ForceRow], notes: Notes) -> None:
    """A total may be of a force, a player, a faction or everyone, with or without the destroyed."""
    groupings: tuple[Callable[[ForceRow], Hashable], ...] = (
        lambda each: (*_force_of(each.owner), each.owner.where),
        lambda each: _force_of(each.owner),
        lambda each: each.owner.player,
        lambda each: each.owner.faction or each.owner.faction_above,
        lambda each: each.row.tab,
        lambda each: None,
    )
    sums = {s for key in groupings for group in grouped(rows, key).values() for s in _sums(group)}
    section: list[ForceRow] = []
    above: int | float = 0
    for each in rows:
        if not each.stated:
            section.append(each)
            continue
        above = _sums(section)[0] or above
        if each.stated not in sums and each.stated not in _sums(section):
            if each.is_sum:
                notes.assume(each.row, OTHER_TOTAL, stated=each.stated, sum=above)
            else:
                notes.leave(each.row, NO_UNIT)
        section = []


def _sums(rows: Sequence[ForceRow]) -> tuple[int | float, int | float]:
    units = [unit for each in rows for unit in each.units]
    standing = (each.unit.points for each in units if each.lost < each.unit.models)
    return total(each.unit.points for each in units), total(standing)
