"""What an army's menus share: the labels of units, forces and hexes."""

from collections.abc import Sequence

from bot.campaigns.context import CampaignContext
from bot.campaigns.labels import clipped
from club.campaigns.views.map import MapView
from rules.campaign.board import PLACE_NAMES
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.words import N_

MOST_UNITS_SHOWN = 30  # In one message.


def unit_label(name: str, models: int, points: float) -> str:
    size = f" ×{models}" if models > 1 else ""
    return f"{clipped(name or '?')}{size} · {points}"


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
