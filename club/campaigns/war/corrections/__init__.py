"""Changes outside a turn: the master's corrections and rules, and telling those touched."""
