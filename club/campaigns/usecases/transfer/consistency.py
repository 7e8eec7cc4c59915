"""Whether the parts of a campaign's map agree with each other."""

from collections import Counter
from collections.abc import Iterable, Sequence

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.war import War
from club.campaigns.usecases.transfer.file import bad_file
from rules.campaign.board import Board
from rules.campaign.hexes import Hex
from rules.campaign.maps.layout import Layout
from rules.campaign.missions import GARRISON
from rules.campaign.position import Position
from rules.words import N_


def check_position(position: Position) -> None:
    """The present one, or any of the past."""
    forces, battles = position.forces, position.battles
    Layout(board=position.board, finds=position.finds).check()
    _on_board(
        position.board, [*position.flags, *position.missions, *(force.at for force in forces)]
    )
    _once(force.id for force in forces)
    _once(battle.id for battle in battles)
    _once(faction for side in position.alliances for faction in side)
    _once(id for battle in battles for id in (*battle.forces, *battle.waiting))
    for hex, mission in position.missions.items():
        if mission.garrison and (mission.garrison.at, mission.garrison.faction) != (hex, GARRISON):
            raise bad_file(N_("The garrison of hex {hex} is not neutral, or not there."), hex=hex)
    for force in (*forces, *position.garrisons()):
        _once(unit.id for unit in force.units)
        if any(unit.alive < 1 for unit in force.units):
            message = N_("A unit of “{force}” has lost all its models, yet is on the map.")
            raise bad_file(message, force=force.title)
    for battle in battles:
        here = {force.id for force in forces if force.at == battle.at}
        roles = {*battle.defenders, *battle.ambushed, *battle.spies, *battle.assassins}
        roles -= {force.id for force in battle.targets}  # C26: the victims may have left since.
        if not (battle.forces and roles | {*battle.forces, *battle.waiting} <= here):
            message = N_("The battle in hex {hex} names a force that is not there.")
            raise bad_file(message, hex=battle.at)


def check_war(campaign: Campaign) -> None:
    war, position = campaign.on_map, campaign.on_map.position
    levied = [force for levy in war.levies.values() for force in levy.forces]
    allied = [faction for side in position.alliances for faction in side]
    known_factions(campaign, (force.faction for force in (*position.forces, *levied)))
    known_factions(campaign, (*position.flags.values(), *position.found, *position.leaving))
    known_factions(campaign, (*allied, *war.homes, *war.briefings, *war.briefing_photos))
    known_factions(campaign, (faction for offer in war.offers for faction in (offer.by, offer.to)))
    targets = [force for battle in position.battles for force in battle.targets]
    known_factions(campaign, (each.faction for each in targets))
    known_factions(campaign, (*war.musters, *(each.faction for each in war.musters.values())))
    _on_board(position.board, (*war.homes.values(), *(each.at for each in war.musters.values())))
    standing = {force.id for force in position.forces}
    for force, order in war.orders.items():
        if force not in standing or order.force != force:
            raise bad_file(N_("There is an order for “{force}”, but no such force."), force=force)
    if campaign.begun and (war.stage == "ended") != bool(campaign.ended_at):
        raise bad_file(N_("The file says both that the campaign is over and that it goes on."))
    if campaign.begun and position.turn != campaign.week.number:
        message = N_("The file's map is at turn {turn}, but its week is {week}.")
        raise bad_file(message, turn=position.turn, week=campaign.week.number)


def check_history(war: War, logged: Sequence[int]) -> None:
    """`logged` has the number of each turn in the log."""
    for number, index in war.played.items():
        if not (0 <= index < len(logged) and logged[index] == number < war.position.turn):
            raise bad_file(N_("Turn {turn} is missing from the file's history."), turn=number)
    if war.logged != len(logged) or not 0 <= war.resolved <= len(war.events):
        raise bad_file(N_("The file's history is not as long as its campaign says."))


def known_factions(campaign: Campaign, named: Iterable[str | None]) -> None:
    if unknown := set(named) - {None, *(faction.id for faction in campaign.factions)}:
        message = N_("The file names a faction that the campaign does not have: “{faction}”.")
        raise bad_file(message, faction=min(map(str, unknown)))


def _on_board(board: Board, hexes: Iterable[Hex]) -> None:
    if off := [hex for hex in hexes if not board.has(hex)]:
        raise bad_file(N_("Hex {hex} is off the map."), hex=min(off))


def _once(ids: Iterable[str]) -> None:
    for id, count in Counter(ids).items():
        if count > 1:
            raise bad_file(N_("The file has “{field}” twice."), field=id)
