"""When and how a battle is fought: its date, and its dice table or match."""
