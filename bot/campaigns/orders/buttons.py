"""The buttons of the menu of orders. `OrdersButton`, which opens it, is in `club/buttons.py`."""

from club.buttons import Number, ToggleButton, WeekButton
from rules.campaign.hexes import Hex
from rules.campaign.orders import ActionId


class ForceOrderButton(WeekButton):
    force: str  # Its `short_id`.


class HexesButton(ForceOrderButton, verb="hexes"):
    """Offers the hexes in a force's reach: all, or those with numbers from `first` to `last`."""

    first: Hex = "0000"
    last: Hex = "9999"


class GoToButton(ForceOrderButton, verb="goto"):
    to: Hex
    via: Hex | None = None


class DetoursButton(ForceOrderButton, verb="detours"): ...


class PrepareButton(ForceOrderButton, verb="prepare"): ...


class ClearOrderButton(ForceOrderButton, verb="unorder"): ...


class ActionsButton(ForceOrderButton, verb="actions"): ...


class ActButton(ToggleButton, verb="use"):
    """Names the hex that the action was offered for. With no action, it drops them all."""

    week: Number | None = None
    force: str
    at: Hex
    action: ActionId | None = None


class TailButton(ForceOrderButton, verb="tail"):
    at: Hex
    target: str  # The faction's `short_id`.


class HoldRestButton(WeekButton, verb="hold_rest"):
    player: Number


class RivalsButton(WeekButton, verb="rivals"):
    """A master who plays gives up their own orders, to give the others'."""

    confirmed: bool = False


class OrdersReadyButton(ToggleButton, verb="orders_ready"):
    week: Number | None = None
