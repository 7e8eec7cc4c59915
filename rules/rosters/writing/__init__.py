"""Writes a roster so that it reads back the same."""
