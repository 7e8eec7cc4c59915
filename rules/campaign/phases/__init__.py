"""The phases of a turn (C13). Each takes the `Theatre` as the one before has left it."""
