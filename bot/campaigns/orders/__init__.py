"""Orders on a map, by buttons: the list of forces, then a force's hex, then its action."""
