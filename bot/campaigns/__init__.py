"""A campaign's week in chat. None of it needs the app."""
