"""Units on their way from a roster to the field, and a player's army."""
