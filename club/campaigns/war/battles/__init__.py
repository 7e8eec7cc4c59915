"""A battle before it is fought: who takes part, what they arrange, and their brief."""
