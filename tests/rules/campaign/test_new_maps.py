from collections import Counter

import pytest

from rules.campaign.hexes import neighbours
from rules.campaign.maps.generator import generate
from rules.campaign.maps.layout import walks
from rules.campaign.maps.ready import READY, ready


def assert_fair(layout):
    layout.check()
    board, homes = layout.board, layout.homes
    ground = {hex for hex in board.hexes() if not board.is_barrier(hex)}
    outlooks = set()
    for seat, home in enumerate(homes):
        steps = walks(board, home)
        assert steps.keys() == ground >= {*board.places, *layout.finds}
        own = [hex for hex, owner in layout.flags.items() if owner == seat]
        assert sorted(board.places[hex].kind for hex in own) == ["district", "factory"]
        nearest = {}
        for hex in sorted(board.places.keys() - set(own), key=steps.get):
            if hex not in layout.flags:
                nearest.setdefault(board.places[hex].kind, steps[hex])
        upkeep = sum(board.places[hex].points for hex in own)
        rival = min(steps[other] for other in homes if other != home)
        find = min(steps[hex] for hex in layout.finds)
        outlooks.add((upkeep, rival, find, *sorted(nearest.items())))
    assert len(outlooks) == 1
    assert max(Counter(place.name for place in board.places.values()).values()) == 1


@pytest.mark.parametrize("factions", range(2, 9))
def test_every_seat_of_a_generated_map_has_the_same_upkeep_and_the_same_walks(factions):
    for seed in range(8):
        layout = generate(factions, str(seed))
        assert len(layout.homes) == factions
        assert_fair(layout)


@pytest.mark.parametrize("factions", range(2, 9))
def test_a_generated_map_has_ranges_and_a_bridged_river(factions):
    board = generate(factions, "scenery").board
    in_ranges = [hex for hex in board.mountains if board.mountains & set(neighbours(hex))]
    assert len(in_ranges) > 0.8 * len(board.mountains) > 10
    ground = [hex for hex in board.hexes() if not board.is_barrier(hex)]
    assert any(len(board.rivers & set(neighbours(hex))) == 2 for hex in ground)


def test_the_seed_decides_the_map():
    assert generate(4, "a") == generate(4, "a") != generate(4, "b")


@pytest.mark.parametrize("id", READY)
def test_a_ready_map_is_fair(id):
    assert_fair(ready(id))
