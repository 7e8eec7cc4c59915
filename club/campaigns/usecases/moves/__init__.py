"""What a player does before the deadline: a written move, or orders on the map."""
