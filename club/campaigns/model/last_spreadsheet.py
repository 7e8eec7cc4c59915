"""What the master's spreadsheet has made, so that a corrected one can take its place."""

from rules.campaign.board import Place
from rules.campaign.hexes import Hex
from rules.campaign.moving_in.spreadsheet import Terrain
from rules.value import Value


class LastSpreadsheet(Value):
    """Each hex has what it held before the sheet, and then what the sheet put there."""

    played: int = 0  # Turns that were published by then. After another, it is all history.
    units: tuple[str, ...] = ()
    seats: tuple[int, ...] = ()
    factions: tuple[str, ...] = ()
    places: dict[Hex, tuple[Place | None, Place | None]] = {}
    terrain: dict[Hex, tuple[Terrain | None, Terrain | None]] = {}
    flags: dict[Hex, tuple[str | None, str | None]] = {}
    size: tuple[int, int] | None = None  # Of a blank map that was made to fit.
