"""Mech Battalion matches: from the challenge to the players' records."""
