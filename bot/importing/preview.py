"""The preview in chat, and its buttons: the movement types, and keeping it."""

from textwrap import shorten
from typing import Literal

from aiogram import Router
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, InlineKeyboardButton

from bot.campaigns.forces import lists
from bot.campaigns.hand_in.unasked_text import ask_what_it_is
from bot.dialog import Dialog, button
from bot.links import Row, grid
from bot.splitting import MESSAGE_LENGTH, length
from club import importing
from club.importing import PendingImport
from club.rosters import KeptRoster
from rules.movement import MOVEMENT_NAMES, Movement
from rules.words import N_
from store.records import Replayed
from templates.importing import ImportPreview, PreviewLine, preview

Verb = Literal["show", "type", "undo", "keep", "rest", "other"]
MendVerb = Literal["lines", "line", "kind", "roles", "role", "types", "type", "reset"]

# The preview is edited in place, so it has to fit one message.
MOST_LINES = (60, 30, 15, 5, 1)
DOUBT_BUTTONS = 3
LABEL_LENGTH = 40


class ImportButton(CallbackData, prefix="import"):
    verb: Verb
    id: int
    messages: int
    about: int = 0
    type: Movement | None = None


class MendButton(CallbackData, prefix="mend"):
    """It names a line and its new value outright, so a second tap changes nothing."""

    verb: MendVerb
    id: int
    messages: int
    line: int = 0  # For "lines", the page.
    value: str | None = None


def mend(
    pending: PendingImport, verb: MendVerb, line: int = 0, value: str | None = None
) -> MendButton:
    return MendButton(verb=verb, id=pending.id, messages=pending.messages, line=line, value=value)


def choice(
    pending: PendingImport, verb: Verb, about: int = 0, type: Movement | None = None
) -> ImportButton:
    return ImportButton(verb=verb, id=pending.id, messages=pending.messages, about=about, type=type)


async def show(dialog: Dialog, pending: PendingImport) -> None:
    shown = preview(pending, dialog.language)
    asked = next(iter(pending.unanswered.values()), None)
    for most in MOST_LINES:
        html = dialog.page(
            "import", preview=shown, asked=asked, messages=pending.messages, most=most
        )
        if length(html) <= MESSAGE_LENGTH:
            break
    await dialog.show(
        html,
        *_type_buttons(dialog, pending),
        *_closing_buttons(dialog, pending),
        *_mending_buttons(dialog, pending, shown),
    )


async def on_tap(query: CallbackQuery, callback_data: ImportButton, dialog: Dialog) -> None:
    tap, pending = callback_data, await importing.held(dialog.club, dialog.actor, callback_data.id)
    if pending.kept:
        await keep(dialog, pending)
    elif tap.verb == "show" or tap.messages != pending.messages:  # More of the list has come.
        await show(dialog, pending)
    elif tap.verb == "other":
        await ask_what_it_is(dialog, pending.text)
    elif tap.verb == "keep":
        await keep(dialog, pending)
    elif tap.verb == "rest":
        usual = {each.name: each.usual for each in pending.unanswered.values()}
        await keep(dialog, pending.answering(usual))
    else:
        answers = {index: type for index, type in pending.answers.items() if index != tap.about}
        pending = pending.but(answers=answers | ({tap.about: tap.type} if tap.type else {}))
        await importing.hold(dialog.club, dialog.actor, pending)
        await show(dialog, pending)


async def keep(dialog: Dialog, pending: PendingImport) -> None:
    """Once: after that it only shows the roster that was kept."""
    try:
        actor = dialog.once(f"import-{pending.id}-{pending.messages}").actor
        kept = await importing.keep(dialog.club, actor, pending, lambda kept: kept)
    except Replayed as first:
        kept = KeptRoster.model_validate_json(first.reply)
    await importing.hold(dialog.club, dialog.actor, pending.but(kept=True))
    await dialog.show(
        dialog.page("imported", roster=kept.content),
        *await lists.offers(dialog, kept.id),
        dialog.app_button(N_("Open the roster"), f"/lists/rosters/{kept.id}"),
    )


def _type_buttons(dialog: Dialog, pending: PendingImport) -> list[Row]:
    about = next(iter(pending.unanswered), None)
    if about is None:
        return []
    names = MOVEMENT_NAMES.items()
    return grid([dialog.button(name, choice(pending, "type", about, type)) for type, name in names])


def _closing_buttons(dialog: Dialog, pending: PendingImport) -> list[Row]:
    usual = {each.usual for each in pending.unanswered.values()}
    offered: dict[Verb, str] = {"keep": N_("Keep the roster")}
    if usual:
        rest = N_("Keep: the rest are infantry")
        if Movement.VEHICLE in usual:
            rest = N_("Keep: transports are vehicles, the rest infantry")
        offered = {"rest": rest, "keep": N_("Keep, and set the types later")}
    if pending.text and not (pending.answers or pending.corrections):
        offered["other"] = N_("This is not an army list")
    rows = [[dialog.button(label, choice(pending, verb))] for verb, label in offered.items()]
    if pending.answers:
        undo = choice(pending, "undo", next(reversed(pending.answers)))
        rows.append([dialog.button(N_("Undo the last answer"), undo)])
    return rows


def _mending_buttons(dialog: Dialog, pending: PendingImport, shown: ImportPreview) -> list[Row]:
    """They go last, where a second tap on any "Back" lands."""
    doubtful = [line for line in shown.lines[:DOUBT_BUTTONS] if line.doubtful]
    return [
        *([line_button(pending, line)] for line in doubtful),
        [dialog.button(N_("Mend a line"), mend(pending, "lines"))],
    ]


def line_button(pending: PendingImport, line: PreviewLine) -> InlineKeyboardButton:
    label = shorten(f"{line.line}: {line.text}", LABEL_LENGTH, placeholder="…")
    return button(label, mend(pending, "line", line.line))


def router() -> Router:
    router = Router(name="import preview")
    router.callback_query.register(on_tap, ImportButton.filter())
    return router
