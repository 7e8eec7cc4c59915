"""A campaign file at the stated limits: of players, factions, forces, places and the map's size."""

import random
from itertools import count, cycle
from typing import Any

from benchmarks.imported import campaign_file
from club.campaigns.model.campaign import MOST_PLAYERS
from club.campaigns.usecases.people.factions import MOST_FACTIONS
from rules.campaign.board import Board
from rules.campaign.hexes import LONGEST_SIDE
from rules.campaign.maps.layout import MOST_PLACES
from rules.campaign.regrouping import MOST_FORCES

UNITS = 2  # In each force.


def crowded_file() -> dict[str, Any]:
    """Two hexes in five hold a force, and the factions are mixed, so that all have contacts."""
    file = campaign_file("usual")
    campaign = file["campaign"]
    position = campaign["war"]["position"]
    hexes = list(Board(size=(LONGEST_SIDE, LONGEST_SIDE)).hexes())
    random.Random(0).shuffle(hexes)
    factions = [f"f{number}" for number in range(MOST_FACTIONS)]
    players = dict(zip(range(100, 100 + MOST_PLAYERS), cycle(factions)))
    campaign["factions"] = [
        like | {"id": id, "name": f"Фракция {id}"}
        for id, like in zip(factions, cycle(campaign["factions"]))
    ]
    campaign["awaited"] = {
        str(id): {"id": id, "name": f"Игрок {id}", "faction": own} for id, own in players.items()
    }
    places = {hexes.pop(): {"name": f"Посёлок {n}", "points": 2000} for n in range(MOST_PLACES)}
    position["board"] = {"size": [LONGEST_SIDE, LONGEST_SIDE], "places": places}
    position["flags"] = dict(zip(places, cycle(factions)))
    like, ids = position["forces"][0], (f"{number:012x}" for number in count())
    position["forces"] = []
    for faction in factions:
        commanders = cycle(id for id, own in players.items() if own == faction)
        for _ in range(MOST_FORCES):
            units = [unit | {"id": next(ids)} for unit in like["units"][:UNITS]]
            own = {"id": next(ids), "faction": faction, "player": next(commanders)}
            position["forces"].append(like | own | {"at": hexes.pop(), "units": units})
    return file
