"""The sheet's places, mountains, rivers and flags go onto the map, or make one."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import TypeVar

from club.campaigns.engine import map_edits
from club.campaigns.model.campaign import Campaign
from club.campaigns.usecases.map.map_layouts import laid, layout_of
from club.campaigns.usecases.moving_in.players import faction_called, find_faction
from club.campaigns.usecases.moving_in.progress import MovingIn
from rules.campaign.board import Board, Place
from rules.campaign.hexes import Hex, column_and_row
from rules.campaign.maps.layout import Layout
from rules.campaign.moving_in.cells import hex_of, name_key
from rules.campaign.moving_in.spreadsheet import SheetHex, Terrain
from rules.words import N_, Refusal

T = TypeVar("T")

EMPTY_SIZE = (8, 6)
UNKNOWN_PLACE = N_("“{text}” is neither a hex such as 0308 nor the name of a place on the map.")
NAMESAKES = N_("Several places are called “{text}”. Write the hex.")
OFF_MAP = N_("There is no hex {hex} on this map of {columns} × {rows}.")
REPEATED = N_("An earlier row says otherwise of hex {hex}, and that stands.")
LIKE_FACTION = N_("The flag “{text}” is read as that of “{faction}”.")
NEW_FACTION = N_("“{faction}” has a flag but no players. It is founded all the same.")
BLANK = N_("The map is blank, and just large enough: {columns} × {rows}.")
SIZED = N_("The map is {columns} × {rows}.")
CLEARED = N_("What the last sheet put in these hexes is removed: {hexes}.")


def find_hex(board: Board, text: str) -> Hex:
    """By its number, or by the name of its place."""
    if not (read := hex_of(text)):
        return _named(board.places, text)
    if not board.has(read.hex):
        raise Refusal("off_map", OFF_MAP, hex=read.hex, columns=board.size[0], rows=board.size[1])
    return read.hex


def _named(places: Mapping[Hex, Place], text: str) -> Hex:
    hexes = [hex for hex, place in places.items() if name_key(place.name) == name_key(text)]
    if len(hexes) != 1:
        raise Refusal("bad_hex", NAMESAKES if hexes else UNKNOWN_PLACE, text=text[:100])
    return hexes[0]


def lay(work: MovingIn) -> None:
    sheet, old = work.sheet, work.campaign.war
    fits = old is None or (
        work.last.size == old.position.board.size and not (old.backdrop or work.campaign.begun)
    )
    if not (fits or sheet.hexes or sheet.size):
        return
    board = old.position.board if old else Board(size=EMPTY_SIZE)
    bounds = board.but(size=sheet.size or ((99, 99) if fits else board.size))
    places, terrain, flags = _described(work, bounds)
    ground: dict[Hex, Terrain] = dict.fromkeys(board.mountains, "mountain")
    ground |= dict.fromkeys(board.rivers, "river")
    cleared: set[Hex] = set()
    all_places, place_log = _replaced(work, board.places, work.last.places, places, cleared)
    ground, terrain_log = _replaced(work, ground, work.last.terrain, terrain, cleared)
    old_flags = old.position.flags if old else {}
    all_flags, flag_log = _replaced(work, old_flags, work.last.flags, flags, cleared)
    if cleared := cleared - work.hexes:
        work.warn(CLEARED, hexes=", ".join(sorted(cleared)))

    campaign = work.campaign
    layout = layout_of(campaign) if old else Layout(board=board)
    order = {faction.id: index for index, faction in enumerate(campaign.factions)}
    marked = [*all_places, *ground, *all_flags, *layout.finds, *filter(None, layout.homes)]
    size = sheet.size or (_fitting([*marked, *_in_use(work)]) if fits else board.size)
    layout = layout.but(
        board=Board(
            size=size,
            places=all_places,
            mountains=frozenset(hex for hex in ground if ground[hex] == "mountain"),
            rivers=frozenset(hex for hex in ground if ground[hex] == "river"),
        ),
        flags={hex: order[owner] for hex, owner in all_flags.items() if owner in order},
        homes=tuple(None if home in ground else home for home in layout.homes),
    )
    edited = work.step.to(laid(campaign, layout, work.say))
    work.step = map_edits.record_edit(campaign, edited, map_edits.MAP)
    fitted = size if fits and not sheet.size else None
    work.last = work.last.but(places=place_log, terrain=terrain_log, flags=flag_log, size=fitted)
    if not old or size != board.size:
        work.tell(BLANK if fitted else SIZED, columns=size[0], rows=size[1])


def _described(
    work: MovingIn, bounds: Board
) -> tuple[dict[Hex, Place | None], dict[Hex, Terrain | None], dict[Hex, str | None]]:
    places: dict[Hex, Place | None] = {}
    terrain: dict[Hex, Terrain | None] = {}
    flags: dict[Hex, str | None] = {}
    listed = {each.where: each.place for each in work.sheet.hexes if each.place}
    bounds = bounds.but(places=bounds.places | listed)
    for each in work.sheet.hexes:
        try:
            hex = find_hex(bounds, each.where)
        except Refusal as refusal:
            work.notes.refused(each.row, refusal)
            continue
        work.hexes.add(hex)
        agrees = not each.place or places.setdefault(hex, each.place) == each.place
        agrees &= not each.terrain or terrain.setdefault(hex, each.terrain) == each.terrain
        if each.flag is not None and agrees:
            owner = _owner(work, each)
            flags[hex] = flags.get(hex) or owner
            agrees = owner in (None, flags[hex])
        if not agrees:
            work.notes.leave(each.row, REPEATED, hex=hex)
    return places, terrain, flags


def _owner(work: MovingIn, said: SheetHex) -> str | None:
    """A faction, by its own name or a player's. «Флаг Севера» is that of «Север»."""
    campaign, key = work.campaign, name_key(said.flag or "")
    if not said.flag:
        return None
    players = {name_key(member.name): member.id for member in campaign.members.values()}
    players |= {name_key(name): id for name, id in work.people.items()}
    if owner := find_faction(campaign, said.flag) or campaign.faction_of(players.get(key, 0)):
        return owner
    manned = {name_key(f.name): f for f in campaign.factions if campaign.players(f.id)}
    if len(like := get_close_matches(key, manned, cutoff=0.8)) == 1:
        work.notes.assume(said.row, LIKE_FACTION, text=said.flag, faction=manned[like[0]].name)
        return manned[like[0]].id
    if manned:
        work.notes.assume(said.row, NEW_FACTION, faction=said.flag)
    return faction_called(work, said.flag)


def _replaced(
    work: MovingIn,
    now: Mapping[Hex, T],
    log: Mapping[Hex, tuple[T | None, T | None]],
    said: Mapping[Hex, T | None],
    cleared: set[Hex],
) -> tuple[dict[Hex, T], dict[Hex, tuple[T | None, T | None]]]:
    """What the master has since edited by hand is no longer the last sheet's to take back."""
    ours = {hex: change for hex, change in log.items() if now.get(hex) == change[1]}
    dropped = work.dropped(set(ours), set(said))
    cleared |= dropped
    after = {**now, **{hex: ours[hex][0] for hex in dropped}, **said}
    changes = {hex: (ours[hex][0] if hex in ours else now.get(hex), said[hex]) for hex in said}
    kept = {hex: change for hex, change in ours.items() if hex not in dropped}
    return {hex: each for hex, each in after.items() if each is not None}, kept | changes


def _in_use(work: MovingIn) -> Iterator[Hex]:
    yield from (read.hex for force in work.sheet.forces if (read := hex_of(force.where)))
    yield from _occupied(work.campaign)


def _occupied(campaign: Campaign) -> Iterator[Hex]:
    if war := campaign.war:
        levied = (force for levy in war.levies.values() for force in levy.forces)
        yield from (force.at for force in (*levied, *war.position.forces))
        yield from war.position.missions


def _fitting(hexes: list[Hex]) -> tuple[int, int]:
    if not hexes:
        return EMPTY_SIZE
    columns, rows = zip(*map(column_and_row, hexes), strict=True)
    return max(columns), max(rows)
