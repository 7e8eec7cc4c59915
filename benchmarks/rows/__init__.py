"""A module per benchmark, named as on the command line: `async def measure() -> list[Row]`."""
