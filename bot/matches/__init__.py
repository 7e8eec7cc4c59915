"""Mech Battalion matches in chat. They are arranged here, and played in the app."""
