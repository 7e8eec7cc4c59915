"""What an army's menus share: labels, and finding what a button names."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from bot.campaigns.context import CampaignContext
from bot.links import Row
from club.buttons import CampaignButton, short_id
from club.campaigns.views.map import MapView
from rules.campaign.board import PLACE_NAMES
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.refusals import Conflict
from rules.words import N_, excerpt

MOST_UNITS_SHOWN = 30  # In one message.
NAME_LENGTH = 28  # On a button.


class HasId(Protocol):
    @property
    def id(self) -> str: ...


Found = TypeVar("Found", bound=HasId)


def outdated() -> Conflict:
    return Conflict("old_button", N_("This button is too old: things have changed. See /forces."))


def find(among: Iterable[Found], short: str) -> Found:
    for each in among:
        if short_id(each.id) == short:
            return each
    raise outdated()


def check_week(context: CampaignContext, week: int) -> None:
    if week != context.campaign.week:
        raise outdated()


def back_to(context: CampaignContext, data: CampaignButton) -> Row:
    return [context.button(N_("Back"), data)]


def clipped(name: str) -> str:
    return excerpt(name, NAME_LENGTH)


def unit_label(name: str, models: int, points: float, *, ticked: bool = False) -> str:
    size = f" ×{models}" if models > 1 else ""
    return f"{'✓ ' if ticked else ''}{clipped(name or '?')}{size} · {points}"


def force_label(force: Force) -> str:
    return f"{clipped(force.title)} · {force.at}"


def hex_name(context: CampaignContext, seen: MapView, hex: Hex) -> str:
    place = seen.known.board.places.get(hex)
    title = place and (place.name or context.dialog.words(PLACE_NAMES[place.kind]))
    return f"{hex} ({title})" if title else hex


def numbered_name(context: CampaignContext, forces: Sequence[Force]) -> str:
    """For a new force beside these."""
    taken = {force.name for force in forces}
    numbers = range(len(forces) + 1, 2 * len(forces) + 2)
    names = (context.dialog.words(N_("Force {number}"), number=number) for number in numbers)
    return next(name for name in names if name not in taken)


def player_in(seen: MapView, faction: str) -> int | None:
    """Whose army stands for this faction's: the viewer's own, if it can."""
    if faction == seen.viewer.faction:
        return seen.viewer.person
    return next((player.id for player in seen.players if player.faction == faction), None)
