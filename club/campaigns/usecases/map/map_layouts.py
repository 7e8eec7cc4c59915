"""A layout's seats are the campaign's factions, in order."""

import secrets

from club.campaigns.model.campaign import Campaign, Faction
from club.campaigns.model.war import War
from club.campaigns.usecases.people.factions import COLOURS
from club.context import Say
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.campaign.maps.layout import Layout
from rules.campaign.position import Position
from rules.words import N_, Refusal

UNNAMED_FACTION = N_("Faction {number}")


def layout_of(campaign: Campaign) -> Layout:
    war, position = campaign.on_map, campaign.on_map.position
    seats = {faction.id: seat for seat, faction in enumerate(campaign.factions)}
    return Layout(
        board=position.board,
        finds=position.finds,
        flags={hex: seats[owner] for hex, owner in position.flags.items() if owner in seats},
        homes=tuple(war.homes.get(faction) for faction in seats),
    )


def laid(campaign: Campaign, layout: Layout, say: Say) -> Campaign:
    """The campaign on this map. Factions are founded for the seats that have none."""
    layout.check()
    factions = _seated(list(campaign.factions), layout.seats, say)
    war = campaign.war or War(seed=secrets.token_hex(16), position=Position(board=layout.board))
    homes = {f.id: home for f, home in zip(factions, layout.homes, strict=False) if home}

    def placed(forces: tuple[Force, ...], fixed: tuple[str, ...] = ()) -> tuple[Force, ...]:
        return tuple(
            force.but(at=_post(force, war, layout, {} if force.id in fixed else homes))
            for force in forces
        )

    if off := [hex for hex in war.position.missions if not layout.board.has(hex)]:
        message = N_("That would leave the special mission in {hex} off the map.")
        raise Refusal("stranded", message, hex=min(off))
    position = war.position.but(
        board=layout.board,
        finds=layout.finds,
        flags={hex: factions[seat].id for hex, seat in layout.flags.items()},
        forces=placed(war.position.forces),
    )
    levies = war.levies
    if war.stage == "setup":
        levies = {
            player: levy.but(forces=placed(levy.forces, levy.placed))
            for player, levy in levies.items()
        }
    changed = war.but(position=position, homes=homes, levies=levies, edits=war.edits + 1)
    return campaign.but(factions=factions, war=changed)


def carried_over(campaign: Campaign, new: Layout) -> Layout:
    """In play another map brings its ground and its finds. What the factions hold stays theirs."""
    old, board = layout_of(campaign), new.board
    if off := [hex for hex in old.flags if not board.has(hex)]:
        message = N_("That would leave the flag in {hex} off the map.")
        raise Refusal("stranded", message, hex=min(off))
    return Layout(
        board=board,
        finds=new.finds | {hex: find for hex, find in old.finds.items() if board.has(hex)},
        flags=old.flags,
        homes=tuple(
            home if home and board.has(home) and not board.is_barrier(home) else None
            for home in old.homes
        ),
    )


def _post(force: Force, war: War, layout: Layout, homes: dict[str, Hex]) -> Hex:
    """Before play a force follows its home, and goes there if its own ground is gone."""
    board, at = layout.board, force.at
    uprooted = at == war.homes.get(force.faction) or not board.has(at) or board.is_barrier(at)
    if war.stage == "setup" and uprooted:
        at = homes.get(force.faction, at)
    if not board.has(at):
        raise Refusal("stranded", N_("That would leave the force in {hex} off the map."), hex=at)
    return at


def _seated(factions: list[Faction], seats: int, say: Say) -> tuple[Faction, ...]:
    taken, number = {faction.name.casefold() for faction in factions}, len(factions)
    while len(factions) < seats:
        number += 1
        name = say(UNNAMED_FACTION, number=number)
        if name.casefold() not in taken:
            colour = min(COLOURS, key=[faction.colour for faction in factions].count)
            factions.append(Faction(id=secrets.token_hex(4), name=name, colour=colour))
    return tuple(factions)
