"""Lays out the hexes that a force can be sent to, so that even an aircraft's fit a phone."""

from collections.abc import Mapping, Sequence
from math import ceil

from aiogram.types import InlineKeyboardButton

from bot.campaigns.context import CampaignContext
from bot.campaigns.labels import ticked
from bot.campaigns.orders.buttons import GoToButton, HexesButton
from bot.links import Row, grid
from club.buttons import short_id
from club.campaigns.usecases.moves.order_menu import ForceMenu
from rules.campaign.hexes import Hex, column_and_row, distance
from rules.campaign.reach import OfferedPath
from rules.grouping import grouped
from rules.movement import Mode
from rules.words import N_

MOST_HEXES = 24  # On one screen. More are offered by ranges of their numbers.
MOST_NOTABLE = 6
ROW_LENGTH = 33  # Characters that a phone shows in a row of buttons.
MOST_IN_A_ROW = 4
MODES = {Mode.MARCH: N_("{hex} march"), Mode.LEAP: N_("{hex} leap")}


def reach_rows(context: CampaignContext, force: ForceMenu, asked: HexesButton) -> list[Row]:
    routes = {h: way for h, way in force.reach.routes.items() if asked.first <= h <= asked.last}
    if len(routes) <= MOST_HEXES:
        return _rows(context, force, routes)
    notable = sorted(
        (hex for hex in routes if hex == force.end or hex in force.enemies or hex in force.places),
        key=lambda hex: (hex != force.end, hex not in force.enemies, distance(force.at, hex)),
    )
    ranges = [
        context.choice(f"{part[0]}–{part[-1]}", asked.but(first=part[0], last=part[-1]))
        if len(part) > 1
        else _button(context, force, part[0], routes[part[0]])
        for part in split(sorted(routes))
    ]
    nearest = {hex: routes[hex] for hex in notable[:MOST_NOTABLE]}
    return [*_rows(context, force, nearest), *grid(ranges, 3)]


def detour_rows(context: CampaignContext, force: ForceMenu) -> list[Row]:
    return _rows(context, force, force.detours, via=True)


def split(hexes: list[Hex]) -> list[list[Hex]]:
    """By column, which is how a hex's number begins, or else evenly."""
    columns = list(grouped(hexes, lambda hex: column_and_row(hex)[0]).values())
    if 1 < len(columns) <= MOST_HEXES:
        return columns
    size = max(MOST_HEXES, ceil(len(hexes) / MOST_HEXES))
    return [hexes[start : start + size] for start in range(0, len(hexes), size)]


def _rows(
    context: CampaignContext,
    force: ForceMenu,
    routes: Mapping[Hex, OfferedPath],
    *,
    via: bool = False,
) -> list[Row]:
    """A march comes last, as it costs the action."""
    rows = []
    for mode in (Mode.NORMAL, Mode.LEAP, Mode.MARCH):
        hexes = sorted(hex for hex, way in routes.items() if way.mode is mode)
        rows += _wrapped([_button(context, force, hex, routes[hex], via=via) for hex in hexes])
    return rows


def _wrapped(buttons: Sequence[InlineKeyboardButton]) -> list[Row]:
    """The buttons of a row are equally wide, so the longest label says how many it takes."""
    rows: list[Row] = []
    for button in buttons:
        row = [*(rows[-1] if rows else ()), button]
        width = len(row) * max(len(each.text) for each in row)
        if rows and len(row) <= MOST_IN_A_ROW and width <= ROW_LENGTH:
            rows[-1] = row
        else:
            rows.append([button])
    return rows


def _button(
    context: CampaignContext, force: ForceMenu, hex: Hex, way: OfferedPath, *, via: bool = False
) -> InlineKeyboardButton:
    words = context.dialog.words
    parts = [
        words(MODES[way.mode], hex=hex) if way.mode in MODES else hex,
        words(N_("enemy")) if hex in force.enemies else "",
        force.places.get(hex, ""),
    ]
    label = ticked(" · ".join(filter(None, parts)), hex == force.end)
    week, short = context.campaign.week, short_id(force.receipt.force)
    go = GoToButton(week=week, force=short, to=way.path[-1], via=hex if via else None)
    return context.choice(label, go)
