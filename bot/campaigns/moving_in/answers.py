"""What the master says about a preview: movement types, who is who, and what is replaced."""

from bot.campaigns.callbacks import old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.labels import clipped
from bot.campaigns.moving_in import preview
from bot.campaigns.moving_in.buttons import (
    KeepEarlierButton,
    SheetPeopleButton,
    SheetPersonButton,
    SheetTypesButton,
)
from bot.campaigns.paging import paged
from bot.links import grid
from club.campaigns.usecases.moving_in import spreadsheets
from club.campaigns.usecases.moving_in.preview import PlayerPreview, SpreadsheetPreview
from club.campaigns.usecases.moving_in.spreadsheets import SpreadsheetChoicesRequest
from rules.movement import Movement
from rules.words import N_

NAMES_A_PAGE = 30


async def types(context: CampaignContext, data: SheetTypesButton) -> None:
    """A type is picked once, and then each of its units takes one tap."""
    names = await spreadsheets.names_without_types(context.visit, data.sheet)
    if data.name is not None and data.name >= len(names):
        raise old_button()
    said = Movement.INFANTRY if data.untick else data.type
    answer = {} if data.name is None else {names[data.name]: said}
    shown = await spreadsheets.choose(
        context.visit, data.sheet, SpreadsheetChoicesRequest(types=answer)
    )
    given, menu = (
        {each.name: each.type for each in shown.found_types},
        data.but(name=None, untick=False),
    )
    on_page, turns = paged(
        context, list(enumerate(names)), data.page, lambda page: menu.but(page=page), NAMES_A_PAGE
    )

    def label(name: str) -> str:
        if (type := given.get(name)) is None:
            return clipped(name or "?")
        said = shown.type_names[type].lower()
        return f"✓ {clipped(name)}" if type is data.type else f"{clipped(name)} · {said}"

    units = [
        context.choice(label(name), menu.but(name=index, untick=given.get(name) is data.type))
        for index, name in on_page
    ]
    kinds = [
        context.choice(f"• {name}" if type is data.type else f"→ {name}", menu.but(type=type))
        for type, name in shown.type_names.items()
    ]
    line = N_(
        "Tap each unit whose type is “{type}”, then pick the next type below. "
        "Whatever is left counts as infantry."
    )
    html = context.titled(line, type=shown.type_names[data.type])
    await preview.show_step(context, shown, html, *grid(units), turns, *grid(kinds, 3))


async def people(context: CampaignContext, data: SheetPeopleButton) -> None:
    shown = await preview.current(context, data.sheet)
    if data.name is not None:
        await _ask_who(context, shown, data, data.name)
        return
    players = list(enumerate(shown.players))
    on_page, turns = paged(context, players, data.page, lambda page: data.but(page=page), 20)
    seat = context.dialog.words(N_("a seat"))
    names = [
        context.choice(
            f"{clipped(player.name)} — {clipped(player.joined_as or seat)}",
            data.but(page=0, name=index),
        )
        for index, player in on_page
    ]
    line = N_("Whoever has not joined gets a seat with a link. Tap a name to say who it is.")
    await preview.show_step(context, shown, context.titled(line), *grid(names), turns)


async def _ask_who(
    context: CampaignContext, shown: SpreadsheetPreview, data: SheetPeopleButton, index: int
) -> None:
    player, answer = _player(shown, index), SheetPersonButton(sheet=shown.id, name=index)
    taken = {each.person for each in shown.players}
    free = [each for each in shown.people if each.id not in taken]
    on_page, turns = paged(context, free, data.page, lambda page: data.but(page=page), 20)
    me, words = context.dialog.actor.id, context.dialog.words
    choices = [
        context.choice(
            words(N_("That is me")) if each.id == me else clipped(each.name),
            answer.but(person=each.id),
        )
        for each in on_page
    ]
    new = [context.button(N_("A new seat"), answer)] if player.joined_as else []
    html = context.titled(N_("Who is “{name}”?"), name=player.name)
    await preview.show_step(context, shown, html, *grid(choices), turns, new)


async def person(context: CampaignContext, data: SheetPersonButton) -> None:
    name = _player(await preview.current(context, data.sheet), data.name).name
    choices = SpreadsheetChoicesRequest(people={name: data.person})
    await preview.show(context, await spreadsheets.choose(context.visit, data.sheet, choices))


async def keep_earlier(context: CampaignContext, data: KeepEarlierButton) -> None:
    choices = SpreadsheetChoicesRequest(keep_earlier=data.keep)
    await preview.show(context, await spreadsheets.choose(context.visit, data.sheet, choices))


def _player(shown: SpreadsheetPreview, index: int) -> PlayerPreview:
    if index >= len(shown.players):
        raise old_button()
    return shown.players[index]
