"""What the handlers of results share: a page's heading, its photos, and the outcome."""

from bot.campaigns.context import CampaignContext
from bot.campaigns.results.buttons import ShowPhotosButton
from bot.links import Row
from club.campaigns.views.map import MapView
from club.campaigns.views.results import ResultSheet
from rules.words import N_

FORM_PROMPT = "result-form"  # It takes photos, and no text.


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
