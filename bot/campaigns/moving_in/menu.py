"""The /movein menu, which waits for the spreadsheet, and its steps: the map and the first week."""

from dataclasses import replace

from bot.campaigns.context import CampaignContext
from bot.campaigns.forces.buttons import BeginButton
from bot.campaigns.moving_in import preview
from bot.campaigns.moving_in.buttons import ChooseMapButton, ConfirmSheetButton, FirstWeekButton
from bot.links import grid
from club import moving_in
from club.buttons import FieldListButton, MoveInButton, SeatLinksButton
from club.campaigns.usecases.map import maps
from club.campaigns.usecases.moving_in import spreadsheets
from club.campaigns.usecases.moving_in.spreadsheets import SpreadsheetChoicesRequest
from club.campaigns.usecases.terms import TermsRequest, change_terms
from rules.campaign.moving_in.sample import SAMPLE
from rules.refusals import Conflict
from rules.words import N_, Refusal

WEEKS_OFFERED = 12
A_PHOTO = N_(
    "I cannot read a photo of a spreadsheet: send its file. "
    "The map’s picture is set in the app’s map editor: /login."
)


async def move_in(context: CampaignContext, data: MoveInButton) -> None:
    if context.text:
        await read(context, data, context.text.encode(errors="replace"))
    elif context.has_content:
        raise Refusal("not_a_sheet", A_PHOTO)
    elif data.sheet is not None:
        await preview.show(context, await preview.current(context, data.sheet))
    else:
        await show(context)


async def read(context: CampaignContext, data: MoveInButton, content: bytes) -> None:
    await preview.show(context, await moving_in.read(context.visit, content, data.sheet))


async def show(context: CampaignContext, *, done: bool = False) -> None:
    campaign = context.campaign
    setting_up, has_map = campaign.stage in (None, "setup"), campaign.stage is not None
    has_seats = any(player.seat for player in campaign.players)
    week = context.dialog.words(N_("First week: {week}"), week=campaign.first_week)
    offered = (
        (
            setting_up and campaign.week == campaign.first_week,
            context.choice(week, FirstWeekButton()),
        ),
        (has_seats, context.button(N_("Links for the players"), SeatLinksButton())),
        (setting_up and not done, context.button(N_("Choose a map"), ChooseMapButton())),
        (has_map, context.button(N_("Field a list"), FieldListButton())),
    )
    begin = context.button(N_("Begin the campaign"), BeginButton())
    rows = [[begin] if setting_up and has_map else [], *grid([b for on, b in offered if on])]
    html = context.page("move_in", done=done, sample=context.dialog.words(SAMPLE))
    if done and not setting_up:
        await context.dialog.show(html, *rows, context.back)
    else:
        await context.ask(MoveInButton(), html, *rows)


async def confirm(context: CampaignContext, data: ConfirmSheetButton) -> None:
    usual = {each.name: each.usual for each in (await preview.current(context, data.sheet)).untyped}
    once = replace(context, dialog=context.dialog.once(f"sheet-{data.sheet}"))
    campaign = await spreadsheets.confirm(
        once.visit, data.sheet, SpreadsheetChoicesRequest(types=usual)
    )
    await show(replace(context, campaign=campaign), done=True)


async def choose_map(context: CampaignContext, data: ChooseMapButton) -> None:
    _check_setting_up(context)
    if data.ready:
        await _make_map(context, data, maps.MapRequest(ready=data.ready))
    elif context.text:
        await preview.show(context, await moving_in.resize(context.visit, context.text, data.sheet))
    else:
        ready = [
            context.choice(
                "{} · {} × {}".format(each.name, *each.layout.board.size), data.but(ready=each.id)
            )
            for each in (await maps.ready_maps(context.visit)).maps
        ]
        html, back = context.page("choose_map"), MoveInButton(sheet=data.sheet)
        await context.ask(data, html, *grid(ready, 1), back=back)


async def read_map(context: CampaignContext, data: ChooseMapButton, content: bytes) -> None:
    _check_setting_up(context)
    layout = await maps.read_file(context.visit, content)
    await _make_map(context, data, maps.MapRequest(layout=layout))


async def _make_map(context: CampaignContext, data: ChooseMapButton, map: maps.MapRequest) -> None:
    await maps.make(context.visit, map)
    await move_in(await context.renewed(), MoveInButton(sheet=data.sheet))


def _check_setting_up(context: CampaignContext) -> None:
    if context.campaign.stage not in (None, "setup"):
        raise Conflict("already_started", N_("The campaign has already begun."))


async def first_week(context: CampaignContext, data: FirstWeekButton) -> None:
    if context.text and not (context.text.isdecimal() and len(context.text) < 4):
        raise Refusal("bad_week", N_("Write the week’s number, such as 6."))
    if (week := int(context.text) if context.text else data.week) is None:
        weeks = [context.choice(str(n), data.but(week=n)) for n in range(1, WEEKS_OFFERED + 1)]
        html = context.titled(N_("Which week is played next? Pick, or type its number."))
        await context.ask(data, html, *grid(weeks, 6), back=MoveInButton())
        return
    terms = TermsRequest(name=context.campaign.name, first_week=week)
    campaign = await change_terms(context.visit, terms)
    has_sheet = any(player.seat for player in campaign.players)
    await show(CampaignContext(context.dialog, campaign), done=has_sheet and bool(campaign.stage))
