"""Making and changing the map, and its pictures."""
