"""Rivers and mountain ranges, laid around roads that must stay open."""

from heapq import heappop, heappush
from random import Random

from rules.campaign.board import Board
from rules.campaign.hexes import Hex, distance, hex_at, toward
from rules.campaign.maps.layout import walks

HEXES_A_RIVER = 300
MOUNTAIN_SHARE = 0.15
BRIDGE_EVERY = 6


def landscaped(board: Board, roads: set[Hex], chance: Random) -> Board:
    """A road crosses a river by a bridge and a range by a pass: both are open hexes (C7)."""
    courses = _courses(board, roads, chance)
    bridges = {hex for course in courses for hex in _bridges(course, roads)}
    valley = {hex for course in courses for hex in course}
    banks = {near for bridge in bridges for near in board.around(bridge)}
    board = board.but(rivers=frozenset(valley - bridges))
    board = _with_ranges(board, roads | valley | banks, min(roads), chance)
    # Ground that nobody could walk to is raised too.
    reached = walks(board, min(roads))
    return board.but(mountains=frozenset(board.hexes()) - set(reached) - board.rivers)


def _courses(board: Board, roads: set[Hex], chance: Random) -> list[list[Hex]]:
    """Rivers run from edge to edge over uneven ground, and cross a road rather than follow it."""
    columns, rows = board.size
    effort = {
        hex: 1 + 9 * chance.random() ** 2 + 8 * (hex in roads) + 14 * _remoteness(board, hex) ** 2
        for hex in board.hexes()
        if hex not in board.places
    }
    crossings = [
        (hex_at(_midway(columns, chance), 1), hex_at(_midway(columns, chance), rows)),
        (hex_at(1, _midway(rows, chance)), hex_at(columns, _midway(rows, chance))),
    ]
    chance.shuffle(crossings)
    count = 1 + (columns * rows > HEXES_A_RIVER)
    return [_easiest_way(board, *ends, effort) for ends in crossings[:count]]


def _remoteness(board: Board, hex: Hex) -> float:
    """0 in the middle and about 1 at an edge. Barriers are wanted where armies will meet."""
    columns, rows = board.size
    return distance(hex, hex_at(columns // 2 + 1, rows // 2 + 1)) / (columns // 2)


def _midway(side: int, chance: Random) -> int:
    return chance.randint(side // 4 + 1, side - side // 4)


def _easiest_way(board: Board, source: Hex, mouth: Hex, effort: dict[Hex, float]) -> list[Hex]:
    ways, seen = [(0.0, [source])], {source}
    while ways[0][1][-1] != mouth:
        spent, way = heappop(ways)
        for near in board.around(way[-1]):
            if near in effort and near not in seen:
                seen.add(near)
                heappush(ways, (spent + effort[near], [*way, near]))
    return ways[0][1]


def _bridges(course: list[Hex], roads: set[Hex]) -> set[Hex]:
    bridges = roads.intersection(course)
    for hex in course[2:-2]:
        if all(distance(hex, bridge) >= BRIDGE_EVERY for bridge in bridges):
            bridges.add(hex)
    return bridges


def _with_ranges(board: Board, lowland: set[Hex], road: Hex, chance: Random) -> Board:
    """Each ridge begins apart from the others, and none may wall off a part of the map."""
    free = [hex for hex in board.hexes() if hex not in lowland]
    reached = set(walks(board, road))
    for peak in sorted(free, key=lambda hex: _remoteness(board, hex) + chance.random() / 2):
        if len(board.mountains) >= MOUNTAIN_SHARE * board.size[0] * board.size[1]:
            break
        if board.mountains.isdisjoint([peak, *board.around(peak)]):
            ridge = set(_ridge(peak, set(free), chance))
            raised = board.but(mountains=board.mountains | ridge)
            if len(ridge) > 2 and len(reached - ridge - (left := set(walks(raised, road)))) < 3:
                board, reached = raised, left
    return board


def _ridge(peak: Hex, free: set[Hex], chance: Random) -> list[Hex]:
    """It keeps its heading, but for a bend to either side."""
    ridge, heading = [peak], chance.randrange(6)
    for _ in range(chance.randint(4, 7)):
        ahead = [toward(ridge[-1], heading + bend) for bend in (-1, 0, 0, 1)]
        if onward := [hex for hex in ahead if hex and hex in free]:
            ridge.append(chance.choice(onward))
    return ridge
