"""What the handlers of results share: the judge's eyes, a page's heading, and finding by id."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from bot.campaigns.callbacks import old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.results.buttons import ShowPhotosButton
from bot.links import Row
from club.buttons import short_id
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.results import ResultSheet
from club.campaigns.views.secrecy import ALL
from rules.words import N_

T = TypeVar("T")

FORM_PROMPT = "result-form"  # It takes photos, and no text.


def visit_of(context: CampaignContext) -> Visit:
    """A master who plays judges the others' battles once their own orders are locked (C37)."""
    desk = context.campaign.desk
    return replace(context.visit, eyes=ALL) if desk and not desk.sealed else context.visit


def named(short: str, items: Iterable[T], id_of: Callable[[T], str]) -> T:
    for item in items:
        if short_id(id_of(item)) == short:
            return item
    raise old_button()


def titled(context: CampaignContext, sheet: ResultSheet, *lines: str) -> str:
    return context.page("result_lines", sheet=sheet, lines=lines)


def photos_row(context: CampaignContext, sheet: ResultSheet, battle: str) -> Row:
    show = context.button(N_("Show the photos"), ShowPhotosButton(battle=battle), replaces=False)
    return [show] if sheet.photos else []


def is_settled(after: MapView, battle: str) -> bool:
    return all(line.id != battle for line in after.battles)


async def show_outcome(context: CampaignContext, sheet: ResultSheet, lines: list[str]) -> None:
    counts = context.dialog.words(N_("The result counts."))
    await context.dialog.show(titled(context, sheet, counts, "", *lines))
