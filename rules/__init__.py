"""The games. No I/O, clock or randomness of its own."""
