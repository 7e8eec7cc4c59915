"""Reads a roster from whatever a player has it in."""
