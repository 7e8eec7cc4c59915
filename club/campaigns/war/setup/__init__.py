"""Before the first turn: starting forces, their approval, and the start of play (C1)."""
