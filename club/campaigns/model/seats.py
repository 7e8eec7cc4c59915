"""A seat is a player whom the master made by name. It is a member like any other, with no chat."""

from rules.value import Value

FIRST_SEAT = 2**52  # Telegram's ids lie below it, and JavaScript's whole numbers end at twice this.


def is_seat(player: int) -> bool:
    return player >= FIRST_SEAT


class SeatLink(Value):
    """It outlives its seat, as the logs go on naming the seat."""

    token: str = ""  # Empty if it leads nowhere.
    claimed_by: int | None = None
    name: str = ""  # The seat's, when it was claimed.
