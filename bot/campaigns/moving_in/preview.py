"""A sheet's preview in chat: one message, with the rest behind buttons."""

from bot.campaigns.context import CampaignContext
from bot.campaigns.moving_in.buttons import (
    ChooseMapButton,
    ConfirmSheetButton,
    KeepEarlierButton,
    SheetDetailsButton,
    SheetPeopleButton,
    SheetTypesButton,
)
from bot.campaigns.text_pages import text_page
from bot.links import Row, grid
from bot.splitting import MESSAGE_LENGTH, length, split
from club.buttons import CampaignButton, FieldListButton, MoveInButton
from club.campaigns.usecases.moving_in import spreadsheets
from club.campaigns.usecases.moving_in.preview import SpreadsheetPreview
from club.campaigns.usecases.moving_in.spreadsheets import SpreadsheetChoicesRequest
from rules.movement import Movement
from rules.words import N_

# How many players, and how many remarks of each kind. The first that fits one message is shown.
DETAIL = ((40, 8), (40, 3), (12, 2), (5, 1), (0, 0))


async def current(context: CampaignContext, sheet: int) -> SpreadsheetPreview:
    return await spreadsheets.choose(context.visit, sheet, SpreadsheetChoicesRequest())


async def show(context: CampaignContext, shown: SpreadsheetPreview) -> None:
    for most_players, most in DETAIL:
        html = context.page("spreadsheet", sheet=shown, most_players=most_players, most=most)
        if length(html) <= MESSAGE_LENGTH:
            break
    rows = [_confirming(context, shown), *grid(_menu(context, shown)), _earlier(context, shown)]
    if shown.is_list:
        await context.dialog.show(html, *rows, context.back_to(FieldListButton()))
    else:
        await context.ask(MoveInButton(sheet=shown.id), html, *rows, back=MoveInButton())


async def details(context: CampaignContext, data: SheetDetailsButton) -> None:
    shown = await current(context, data.sheet)
    pages = split(context.page("spreadsheet_details", sheet=shown, part=data.part))
    html, turns = text_page(context, pages, data.page, lambda page: data.but(page=page))
    await show_step(context, shown, html, turns)


async def show_step(
    context: CampaignContext, shown: SpreadsheetPreview, html: str, *rows: Row
) -> None:
    """A master who sees a mistake here can send the corrected sheet at once."""
    again = MoveInButton(sheet=shown.id)
    if shown.is_list:
        await context.dialog.show(html, *rows, context.back_to(again))
    else:
        await context.ask(again, html, *rows, back=again)


def _confirming(context: CampaignContext, shown: SpreadsheetPreview) -> Row:
    usual = {each.usual for each in shown.untyped}
    label = N_("Confirm: the rest are infantry") if usual else N_("Confirm")
    if Movement.VEHICLE in usual:
        label = N_("Confirm: transports are vehicles, the rest infantry")
    return [] if shown.empty else [context.button(label, ConfirmSheetButton(sheet=shown.id))]


def _menu(context: CampaignContext, shown: SpreadsheetPreview) -> Row:
    id, of_sheet = shown.id, not shown.is_list
    offered: list[tuple[object, str, CampaignButton]] = [
        (shown.untyped or shown.found_types, N_("Movement types"), SheetTypesButton(sheet=id)),
        (shown.units, N_("All units"), SheetDetailsButton(sheet=id, part="units")),
        (
            shown.places or shown.mountains or shown.rivers,
            N_("Places and flags"),
            SheetDetailsButton(sheet=id, part="places"),
        ),
        (
            shown.unread or shown.assumed or shown.warnings,
            N_("All remarks"),
            SheetDetailsButton(sheet=id, part="notes"),
        ),
        (of_sheet and shown.players, N_("Who is who"), SheetPeopleButton(sheet=id)),
        (
            of_sheet and context.campaign.stage != "playing",
            N_("Another map"),
            ChooseMapButton(sheet=id),
        ),
    ]
    return [context.button(label, data) for wanted, label, data in offered if wanted]


def _earlier(context: CampaignContext, shown: SpreadsheetPreview) -> Row:
    if (keeps := shown.keep_earlier) is None:
        return []
    label = N_("Remove what is not in this sheet") if keeps else N_("Keep the last sheet’s too")
    return [context.button(label, KeepEarlierButton(sheet=shown.id, keep=not keeps))]
