"""A club moves in: the master's spreadsheet becomes factions, seats, forces, places and flags."""
