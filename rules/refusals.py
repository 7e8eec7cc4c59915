"""The kinds of refusal that callers tell apart. A plain `Refusal` is malformed input."""

from rules.words import N_, Refusal


class NotSignedIn(Refusal):
    pass


class Missing(Refusal):
    """Absent, or not yours: the two look the same, so that nothing can be probed for."""

    def __init__(self, message: str = N_("This does not exist, or it is not yours.")) -> None:
        super().__init__("missing", message)


class Conflict(Refusal):
    """Well formed, but things have moved on: a stale version, a passed deadline."""


class TooBig(Refusal):
    pass


class TooFast(Refusal):
    pass
